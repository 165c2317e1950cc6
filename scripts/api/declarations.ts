// What a `.d.ts` entry promises: its exports, and every declaration that can be reached from them.
import { resolve } from "node:path";
import manifest from "../../package.json" with { type: "json" };
import { type Declaration, declarationFile, declarationOf, moduleAt } from "./modules.ts";

export interface Surface {
  /** By the name under which each is exported, in order. */
  readonly exported: ReadonlyMap<string, Declaration>;
  /** Named in the signature of an export, directly or not, and yet impossible to import. */
  readonly hidden: readonly Declaration[];
}

/** The name of each engine, such as `life`, and its declarations in the built package. */
export const ENTRIES: readonly (readonly [string, string])[] = Object.entries(manifest.exports).flatMap(
  ([path, target]) =>
    typeof target === "object" && target.types.endsWith("/index.d.ts")
      ? [[path.slice("./".length), target.types] as const]
      : [],
);

export function surfaceOf(entry: string): Surface {
  const exported = new Map<string, Declaration>();
  for (const [name, origin] of [...moduleAt(resolve(entry)).exported].sort(([a], [b]) => a.localeCompare(b, "en"))) {
    const declaration = declarationOf(origin);
    if (!declaration) throw new Error(`${entry} exports ${name}, which is declared nowhere.`);
    exported.set(name, declaration);
  }
  const reached = new Set(exported.values());
  const exportedCount = reached.size;
  for (const declaration of reached) for (const other of mentionedBy(declaration)) reached.add(other);
  return { exported, hidden: [...reached].slice(exportedCount).sort((a, b) => a.name.localeCompare(b.name, "en")) };
}

export function mentionedBy({ parts, file }: Declaration): Declaration[] {
  return parts.flatMap(({ node }) => [...mentions(node, file)]);
}

type Mention = Partial<Record<"typeName" | "exprName" | "superClass" | "expression" | "qualifier", { name?: string }>>;

function* mentions(node: unknown, file: string): Generator<Declaration> {
  if (node === null || typeof node !== "object") return;
  const { type, source, ...rest } = node as Mention & { type?: string; source: { value: string } };
  const home = type === "TSImportType" ? declarationFile(file, source.value) : file;
  const name = (rest.typeName ?? rest.exprName ?? rest.superClass ?? rest.expression ?? rest.qualifier)?.name;
  const declaration = name && declarationOf({ file: home, name });
  if (declaration) yield declaration;
  for (const child of Object.values(rest)) yield* mentions(child, file);
}

/** The declaration with the comments on its members, and without the members that are private. */
export function publicText({ parts }: Declaration): string {
  return parts
    .map(({ source }) => `${source}\n`)
    .join("")
    .replace(/^( *\/\*\*((?!\*\/)[\s\S])*\*\/\n)? *(#private|private (?!constructor)).*\n/gm, "")
    .replace(/^declare |import\("\.[^"]*"\)\./gm, "");
}

/** The same without comments, which can change freely. */
export function signatureOf(declaration: Declaration): string {
  return publicText(declaration).replace(/^ *\/\*\*[\s\S]*?\*\/\n/gm, "");
}
