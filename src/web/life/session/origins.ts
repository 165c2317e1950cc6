import type { Problem } from "../../../core/errors.ts";
import {
  bundledPattern,
  elementaryDiagram,
  type ParsedPattern,
  Pattern,
  parsePattern,
  parseRule,
  type ReadOptions,
  type Rule,
  readPattern,
} from "../../../life/index.ts";
import type { OpenedFile } from "../../kit/files.tsx";
import { boundsAround } from "../shapes.ts";
import { newDraft } from "./draft.ts";
import { applyEdit } from "./edits.ts";
import { knownRules } from "./rules.ts";

export interface Diagram {
  readonly rule: number;
  readonly generations: number;
  readonly start: string;
  /** How many columns to keep, around the middle of the start. */
  readonly width: number;
}

/** What the user has settled about a reading that was in doubt. */
export type Choices = Pick<ReadOptions, "entry" | "literalB0"> & { readonly rule?: string | undefined };

export type ReadOrigin = { readonly choices?: Choices } & (
  | { readonly kind: "text"; readonly text: string }
  | { readonly kind: "file"; readonly file: OpenedFile }
);

/** Where a pattern comes from. */
export type Origin =
  | ReadOrigin
  | { readonly kind: "bundled"; readonly name: string }
  | { readonly kind: "empty"; readonly rule: string }
  | {
      readonly kind: "soup";
      readonly rule: string;
      readonly side: number;
      readonly density: number;
      readonly seed: number;
    }
  | ({ readonly kind: "diagram" } & Diagram);

interface Made {
  readonly pattern: Pattern;
  readonly warnings?: readonly Problem[];
  readonly zip?: ParsedPattern["zip"];
}

export async function patternFrom(origin: Origin, ruleInUse?: Rule): Promise<Made> {
  const rules = knownRules(ruleInUse);
  switch (origin.kind) {
    case "text":
      return parsePattern(origin.text, { ...rules, defaultRule: ruleInUse, ...origin.choices });
    case "file":
      return namedAfter(origin.file, await readPattern(origin.file.bytes, { ...rules, ...origin.choices }));
    case "bundled":
      return { pattern: bundledPattern(origin.name) };
    case "empty":
      return { pattern: Pattern.empty(parseRule(origin.rule, rules)) };
    case "soup":
      return { pattern: soup(parseRule(origin.rule, rules), origin) };
    case "diagram":
      return { pattern: diagram(origin), warnings: origin.rule % 2 === 0 ? [] : [frozenDiagram(origin.rule)] };
  }
}

function namedAfter(file: OpenedFile, made: Made): Made {
  const name = (made.zip?.entry ?? file.name).replace(/^.*\/|(\.\w+)?(\.gz)?$/gi, "");
  return made.pattern.name ? made : { ...made, pattern: made.pattern.with({ name }) };
}

function soup(rule: Rule, { side, density, seed }: Extract<Origin, { kind: "soup" }>): Pattern {
  const selection = boundsAround({ x: 0n, y: 0n }, BigInt(side), BigInt(side));
  const blank = { ...newDraft(Pattern.empty(rule)), selection };
  return applyEdit(blank, { kind: "fill", density, state: 1, seed }).pattern.with({ name: "Random soup" });
}

function diagram({ rule, generations, start, width }: Diagram): Pattern {
  const left = Math.floor((start.length - width) / 2);
  return elementaryDiagram(rule, generations, { start }).cropped({
    left,
    top: 0,
    right: left + width - 1,
    bottom: generations,
  });
}

function frozenDiagram(rule: number): Problem {
  return {
    code: "frozen-diagram",
    message: `Running will not change this picture. Rule ${rule} brings all empty space to life, which no rule of the board can carry on. For more rows, raise Generations under Elementary.`,
  };
}
