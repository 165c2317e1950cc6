import { limitError, type Problem } from "../../core/errors.ts";
import { headingKey } from "../../core/table.ts";

export type Path = readonly (string | number)[];

/** One YAML or JSON document. */
export interface Document {
  /** Lists, mappings and strings: YAML's guesses would turn a frame of `09` into a number and a team "No" into false. */
  readonly value: unknown;
  readonly problems: readonly Problem[];
  lineOf(path: Path): number | undefined;
}

/** The YAML library reads about a megabyte a second. */
export const MOST_YAML_CHARACTERS = 2_000_000;

export async function parseDocuments(source: string): Promise<Document[]> {
  if (source.length > MOST_YAML_CHARACTERS) throw limitError("The YAML file", MOST_YAML_CHARACTERS, "characters");
  const { parseAllDocuments, LineCounter, isMap, isSeq, isNode } = await import("yaml");
  const lineCounter = new LineCounter();
  const text = source.replace(/\r\n?/g, "\n").replace(/^[ \u00A0]+/gm, (indent) => " ".repeat(indent.length));
  const options = { schema: "failsafe", lineCounter, prettyErrors: false, logLevel: "silent" } as const;
  return Array.from(parseAllDocuments(text, options), (document) => {
    const problems = document.errors
      .slice(0, 20)
      .map(({ message, pos }) => badYaml(message, lineCounter.linePos(pos[0]).line));
    // The line of the last step that exists, so that a missing setting is placed at its section.
    const lineOf = (path: Path): number | undefined => {
      let [node, start]: unknown[] = [document.contents, document.contents];
      for (const step of path) {
        const pairs = isMap(node) ? node.items : [];
        const pair = typeof step === "number" ? pairs[step] : pairs.find(({ key }) => sameKey(String(key), step));
        const item = isSeq(node) ? node.items[Number(step)] : undefined;
        if (!pair && !item) break;
        [node, start] = pair ? [pair.value, pair.key] : [item, item];
      }
      return isNode(start) && start.range ? lineCounter.linePos(start.range[0]).line : undefined;
    };
    try {
      return { value: document.toJS(), problems, lineOf };
    } catch (error) {
      return { value: null, problems: [...problems, badYaml((error as Error).message, lineOf([]))], lineOf };
    }
  });
}

function sameKey(a: string, b: string): boolean {
  return a === b || headingKey(a) === headingKey(b);
}

function badYaml(reason: string, line: number | undefined): Problem {
  const advice = "Check the indentation, and put quotes around text that holds a colon or starts with a dash";
  return { code: "bad-yaml", message: `This is not valid YAML (${reason.split("\n")[0]}). ${advice}.`, line };
}

export function isMapping(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
