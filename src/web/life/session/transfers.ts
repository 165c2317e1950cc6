// The worker's commands that bring patterns in and take them out.
import { locate, ParlourError } from "../../../core/errors.ts";
import { decodeText } from "../../../core/text.ts";
import { changeRule, formatPattern, type Pattern, parsePattern } from "../../../life/index.ts";
import type { OpenedFile } from "../../kit/files.tsx";
import type { Cell } from "../shapes.ts";
import { newDraft } from "./draft.ts";
import { pasted, selectedCells } from "./floating.ts";
import { type Origin, patternFrom } from "./origins.ts";
import type { Arrival } from "./protocol.ts";
import { knownRules, learnRule, learnRuleOf, withoutGrid } from "./rules.ts";
import { session } from "./workbench.ts";

const RULE_FILE_NAME = /\.rule(\.txt)?$/i;

/** A pattern that was refused for want of its rule. It opens when that rule is loaded. */
let awaitingRule: Origin | undefined;

export async function open(origin: Origin): Promise<Arrival> {
  try {
    const { pattern, warnings = [], zip } = await patternFrom(origin, session.draft.pattern.rule);
    awaitingRule = undefined;
    session.open({ ...newDraft(pattern), isSample: origin.kind === "bundled" || origin.kind === "empty" });
    learnRuleOf(pattern);
    return { bounds: pattern.bounds, warnings, zip };
  } catch (error) {
    if (error instanceof ParlourError && error.code === "unknown-rule") awaitingRule = origin;
    throw origin.kind === "file" ? locate(error, { file: origin.file.name }) : error;
  }
}

export interface Opened {
  /** The name of the rule, if that is what the file held. */
  readonly rule?: string;
  readonly arrival?: Arrival | undefined;
}

/** A file is a pattern or a rule. */
export async function openFile(file: OpenedFile): Promise<Opened> {
  if (RULE_FILE_NAME.test(file.name)) return openRule(decodeText(file.bytes));
  return { arrival: await open({ kind: "file", file }) };
}

/** So is a paste. A pattern may begin with its rule, so it is a rule alone only if it is no pattern. */
export async function openText(text: string): Promise<Opened> {
  return isRuleAlone(text) ? openRule(text) : { arrival: await open({ kind: "text", text }) };
}

export function isRuleAlone(text: string): boolean {
  if (!/^\s*@RULE\s/i.test(text)) return false;
  try {
    parsePattern(text, knownRules());
    return false;
  } catch (error) {
    return error instanceof ParlourError && error.code === "not-a-pattern";
  }
}

async function openRule(text: string): Promise<Opened> {
  return { rule: learnRule(text), arrival: awaitingRule && (await open(awaitingRule).catch(unlessStillWaiting)) };
}

function unlessStillWaiting(error: unknown): undefined {
  if (error instanceof ParlourError && error.code === "unknown-rule") return undefined;
  awaitingRule = undefined;
  throw error;
}

export function paste(text: string, middle: Cell): Arrival {
  const { rule } = session.draft.pattern;
  const read = parsePattern(text, { ...knownRules(rule), defaultRule: withoutGrid(rule) });
  if (!read.pattern.bounds) throw new ParlourError("empty-paste", "That pattern has no cells to paste.");
  const { pattern, warnings } = changeRule(read.pattern, withoutGrid(rule));
  session.change((draft) => pasted(draft, pattern, middle, read.pattern.rule.downParity), "Paste");
  learnRuleOf(read.pattern);
  const [own, here] = [withoutGrid(read.pattern.rule).name, pattern.rule.name];
  const otherRule = {
    code: "other-rule",
    message: `The pasted cells were made for ${own}, and are now under ${here}.`,
  };
  return {
    bounds: session.draft.selection ?? null,
    warnings: [...read.warnings, ...warnings, ...(own === here ? [] : [otherRule])],
  };
}

/** The selected cells, or all of them, as they are at this moment. */
export function chosenCells(): Pattern {
  const draft = session.draft.floating ? session.draft : session.outcome;
  // The generation says what empty space is under B0, and which of two alternating rules comes next.
  const { background, name } = draft.pattern.rule;
  const generation = background === "alternating" || name.includes("|") ? draft.pattern.generation % 2n : 0n;
  return selectedCells(draft)?.with({ generation }) ?? draft.pattern;
}

export function copy(): string {
  const cells = chosenCells();
  const { left = 0n, top = 0n } = (session.draft.selection && cells.bounds) ?? {};
  // A triangle must point the same way in the copy.
  const indent =
    session.draft.selection && cells.rule.tiling === "triangular"
      ? (left + top + BigInt(cells.rule.downParity)) & 1n
      : 0n;
  return formatPattern(cells.moved(indent - left, -top), "rle").text;
}
