import {
  isMap,
  isNode,
  isSeq,
  LineCounter,
  type Pair,
  parseAllDocuments,
  visit,
  type YAMLMap,
  type Document as Yaml,
} from "yaml";
import { limitError, type Problem } from "../../core/errors.ts";
import { headingKey } from "../../core/sheet/headings.ts";
import { type Document, type Path, repeatedKey } from "./documents.ts";

const MOST_PROBLEMS = 20;
const MOST_ALIAS_USES = 100;

export function parseYaml(source: string): Document[] {
  const lineCounter = new LineCounter();
  // The library's own check for repeated keys takes time by the square of their number.
  const options = {
    schema: "failsafe",
    lineCounter,
    prettyErrors: false,
    logLevel: "silent",
    uniqueKeys: false,
  } as const;
  return Array.from(parseAllDocuments(tidied(source), options), (yaml) => documentOf(yaml, lineCounter));
}

/** Undoes what editors and chat programs do to YAML, and keeps every line where it was. */
function tidied(source: string): string {
  return source
    .replace(/\r\n?/g, "\n")
    .replaceAll("\u00A0", " ")
    .replace(/^[ \t]+/gm, (indent) => indent.replaceAll("\t", "  "))
    .replace(/^```\w*$/gm, "");
}

function documentOf(yaml: Yaml, lines: LineCounter): Document {
  const lineAt = (node: unknown): number | undefined =>
    isNode(node) && node.range ? lines.linePos(node.range[0]).line : undefined;
  const problems = yaml.errors
    .slice(0, MOST_PROBLEMS)
    .map(({ message, pos }) => badYaml(message, lines.linePos(pos[0]).line));
  const pairsByKey = new Map<YAMLMap, Map<string, Pair>>();
  const indexKeys = (_: unknown, map: YAMLMap): void => {
    const pairs = new Map<string, Pair>();
    for (const pair of map.items) {
      const key = String(pair.key);
      if (pairs.has(key) && problems.length < MOST_PROBLEMS) problems.push(repeatedKey(key, lineAt(pair.key)));
      pairs.set(key, pair);
    }
    pairsByKey.set(map, pairs);
  };
  const pairIn = (map: YAMLMap, step: string | number): Pair | undefined => {
    if (typeof step === "number") return map.items[step];
    return pairsByKey.get(map)?.get(step) ?? map.items.find(({ key }) => headingKey(String(key)) === headingKey(step));
  };
  // The line of the last step that exists, so that a missing setting is placed at its section.
  const lineOf = (path: Path): number | undefined => {
    let [node, start]: unknown[] = [yaml.contents, yaml.contents];
    for (const step of path) {
      const pair = isMap(node) ? pairIn(node, step) : undefined;
      const item = isSeq(node) ? node.items[Number(step)] : undefined;
      if (!pair && !item) break;
      [node, start] = pair ? [pair.value, pair.key] : [item, item];
    }
    return lineAt(start);
  };
  try {
    visit(yaml, { Map: indexKeys });
    return { value: yaml.toJS({ maxAliasCount: MOST_ALIAS_USES }), problems, lineOf };
  } catch (error) {
    const [{ message }, line] = [error as Error, lineOf([])];
    const problem = message.startsWith("Excessive alias")
      ? limitError("An anchor", MOST_ALIAS_USES, "uses by aliases", { line }).toProblem()
      : badYaml(message, line);
    return { value: null, problems: [...problems, problem], lineOf };
  }
}

function badYaml(reason: string, line: number | undefined): Problem {
  const advice = "Check the indentation, and put quotes around text that holds a colon or starts with a dash";
  return { code: "bad-yaml", message: `This is not valid YAML (${reason.split("\n")[0]}). ${advice}.`, line };
}
