// Reads what a `.d.ts` entry promises: its exports, and every type that can be reached from them.
import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { parseAst } from "rolldown/parseAst";

const modules = new Map();

/** A file's own declarations by name, and the names that it imports or passes on. */
function moduleAt(file: string) {
  if (modules.has(file)) return modules.get(file);
  const source = readFileSync(file, "utf8");
  const module = { declared: new Map(), imported: new Map(), exported: new Map() };
  for (const statement of parseAst(source, { lang: "dts" }).body) {
    if (statement.type === "ExportAllDeclaration") throw new Error(`${file} must export by name.`);
    const from = statement.source ? declarationFile(file, statement.source.value) : file;
    for (const { imported, exported, local } of statement.specifiers ?? []) {
      if (imported) module.imported.set(local.name, { file: from, name: imported.name });
      if (exported) module.exported.set(exported.name, { file: from, name: local.name });
    }
    const node = statement.declaration ?? statement;
    for (const { id } of node.declarations ?? (node.id ? [node] : [])) {
      const documented = source.slice(0, statement.start).trimEnd().endsWith("*/");
      const declaration = module.declared.get(id.name) ?? { file, name: id.name, documented, nodes: [], text: "" };
      declaration.nodes.push(node);
      declaration.text += `${signature(source.slice(node.start, node.end))}\n`;
      module.declared.set(id.name, declaration);
      if (statement.declaration) module.exported.set(id.name, { file, name: id.name });
    }
  }
  modules.set(file, module);
  return module;
}

function declarationFile(from: string, specifier: string): string | undefined {
  return specifier.startsWith(".") ? resolve(dirname(from), specifier.replace(/\.[jt]s$/, ".d.ts")) : undefined;
}

/** Comments and private members can change freely. */
function signature(text: string): string {
  return text
    .replace(/^ *\/\*\*[\s\S]*?\*\/\n|^ *(#private|private (?!constructor)).*\n/gm, "")
    .replace(/^declare |import\("\.[^"]*"\)\./g, "");
}

function find({ file, name }) {
  if (!file) return undefined;
  const { declared, imported, exported } = moduleAt(file);
  const origin = imported.get(name) ?? exported.get(name);
  return declared.get(name) ?? (origin && find(origin));
}

function* mentions(node, file: string) {
  if (node === null || typeof node !== "object") return;
  const home = node.type === "TSImportType" ? declarationFile(file, node.source.value) : file;
  const name = (node.typeName ?? node.exprName ?? node.superClass ?? node.expression ?? node.qualifier)?.name;
  if (name) yield find({ file: home, name });
  for (const child of Object.values(node)) yield* mentions(child, file);
}

export function surfaceOf(entry: string) {
  const byName = ([a], [b]) => a.localeCompare(b, "en");
  const exports = [...moduleAt(resolve(entry)).exported].map(([name, origin]) => [name, find(origin)]).sort(byName);
  const reached = new Set(exports.map(([, declaration]) => declaration));
  const exportedCount = reached.size;
  for (const { nodes, file } of reached) for (const other of mentions(nodes, file)) if (other) reached.add(other);
  const unnamed = [...reached].slice(exportedCount).map((declaration) => [declaration.name, declaration]);
  return {
    names: exports.map(([name]) => name),
    undocumented: exports.filter(([, { documented }]) => !documented).map(([name]) => name),
    text: [
      ...exports.map(([name, declaration]) => `${name === declaration.name ? "" : `(as ${name}) `}${declaration.text}`),
      ...unnamed.sort(byName).map(([, { text }]) => `(not exported) ${text}`),
    ].join("\n"),
  };
}
