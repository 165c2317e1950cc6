// Reads the `.d.ts` files that the build makes, and follows a name to where it is declared.
import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { parseAst } from "rolldown/parseAst";

export interface Declaration {
  readonly file: string;
  readonly name: string;
  /** The text of its doc comment, or "" if it has none. */
  readonly doc: string;
  /** A name has several when it is overloaded, or is both a value and a type. */
  readonly parts: { readonly node: object; readonly source: string }[];
}

/** A name in a file. One that comes from another package has no file. */
export interface Reference {
  readonly file: string | undefined;
  readonly name: string;
}

interface Module {
  readonly declared: Map<string, Declaration>;
  readonly imported: Map<string, Reference>;
  readonly exported: Map<string, Reference>;
}

/** The little that is read from a node of the syntax tree. */
interface Statement {
  readonly type: string;
  readonly start: number;
  readonly end: number;
  readonly id?: { readonly name: string };
  readonly source?: { readonly value: string } | null;
  readonly specifiers?: readonly Partial<Record<"imported" | "exported" | "local", { readonly name: string }>>[];
  readonly declaration?: Statement | null;
  readonly declarations?: readonly Statement[];
}

const modules = new Map<string, Module>();

export function moduleAt(file: string): Module {
  const module = modules.get(file) ?? parseModule(file, readFileSync(file, "utf8"));
  modules.set(file, module);
  return module;
}

export function parseModule(file: string, source: string): Module {
  const module: Module = { declared: new Map(), imported: new Map(), exported: new Map() };
  for (const statement of parseAst(source, { lang: "dts" }).body as readonly Statement[]) {
    const from = statement.source ? declarationFile(file, statement.source.value) : file;
    if (statement.type === "ExportAllDeclaration" && from) {
      for (const [name, origin] of moduleAt(from).exported) module.exported.set(name, origin);
    }
    for (const { imported, exported, local } of statement.specifiers ?? []) {
      if (local && imported) module.imported.set(local.name, { file: from, name: imported.name });
      if (local && exported) module.exported.set(exported.name, { file: from, name: local.name });
    }
    const node = statement.declaration ?? statement;
    for (const { name } of (node.declarations ?? [node]).flatMap(({ id }) => id ?? [])) {
      const doc = docEnding(source.slice(0, statement.start).trimEnd());
      const declaration = module.declared.get(name) ?? { file, name, doc, parts: [] };
      declaration.parts.push({ node, source: source.slice(node.start, node.end) });
      module.declared.set(name, declaration);
      if (statement.declaration) module.exported.set(name, { file, name });
    }
  }
  return module;
}

function docEnding(text: string): string {
  if (!text.endsWith("*/")) return "";
  const comment = text.slice(text.lastIndexOf("/**") + "/**".length, -"*/".length);
  return comment.replace(/^ *\* ?/gm, "").trim();
}

export function declarationFile(from: string, specifier: string): string | undefined {
  return specifier.startsWith(".") ? resolve(dirname(from), specifier.replace(/\.[jt]s$/, ".d.ts")) : undefined;
}

export function declarationOf({ file, name }: Reference): Declaration | undefined {
  if (!file) return undefined;
  const { declared, imported, exported } = moduleAt(file);
  const origin = imported.get(name) ?? exported.get(name);
  return declared.get(name) ?? (origin && declarationOf(origin));
}
