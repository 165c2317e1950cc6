import { limitError, type Problem } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";

export type Path = readonly (string | number)[];

/** One YAML or JSON document. */
export interface Document {
  /** Lists, mappings and strings: YAML's guesses would turn a frame of `09` into a number and a team "No" into false. */
  readonly value: unknown;
  readonly problems: readonly Problem[];
  lineOf(path: Path): number | undefined;
}

/** The YAML library is slow, and takes some hundred times a file's size in memory. */
const MOST_YAML_CHARACTERS = 1_000_000;

export const DEEPEST = 20;

export async function parseDocuments(source: string): Promise<Document[]> {
  if (source.length > MOST_YAML_CHARACTERS) throw limitError("The YAML file", MOST_YAML_CHARACTERS, "characters");
  checkNesting(source);
  const { parseYaml } = await import("./yaml.ts");
  return parseYaml(source);
}

/** The parser would find this out too, but only after a long time. */
function checkNesting(source: string): void {
  let depth = 0;
  for (const [bracket] of source.matchAll(/[[\]{}]/g)) {
    depth = "[{".includes(bracket) ? depth + 1 : Math.max(0, depth - 1);
    if (depth > 50 * DEEPEST) throw limitError("The nesting", DEEPEST, "levels");
  }
  if (/(?:[-?] ){1000}/.test(source)) throw limitError("The nesting", DEEPEST, "levels");
}

export function repeatedKey(key: string, line: number | undefined): Problem {
  return {
    code: "repeated-key",
    message: `${quote(key)} is given twice, and only one can count. Merge them, or remove one.`,
    line,
  };
}
