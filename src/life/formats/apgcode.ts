import { ParlourError } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import { countsDown, stateOfValue } from "../apgcode/states.ts";
import { type Cell, decodeWechsler, isWechsler } from "../apgcode/wechsler.ts";
import { CellsBuilder } from "../cells/builder.ts";
import type { Cells } from "../cells/cells.ts";
import { motionBetween } from "../identify/motion.ts";
import { Pattern } from "../pattern.ts";
import type { Rule } from "../rules/rule.ts";
import { inTheOpen } from "../rules/traits.ts";
import { Universe } from "../universe.ts";
import { PATTERN_LIMITS } from "./limits.ts";
import type { Reading } from "./reading.ts";
import { HASH } from "./source.ts";

const CODE = /^(?:\S+?\/object\/)?x([spq])(\d+)_([^/]*)(?:\/(.+?))?\/?$/i;
const LONGEST_TRIAL = 1_000_000n;
/** In about milliseconds. */
const TRIAL_BUDGET = 200;

/** Reads a code such as `xq4_153`, which a rule may follow after a slash, or the address of its page on Catagolue. */
export function readApgcode(reading: Reading): Cells {
  const { source } = reading;
  while (source.skipBlanks() === HASH) reading.noteTagged(reading.readRemark());
  const { text, at } = source.readLine();
  if (text.length > PATTERN_LIMITS.apgcodeLength) {
    throw source.pastLimit("The apgcode", PATTERN_LIMITS.apgcodeLength, "characters", at);
  }
  const [, kind, figure, body = "", rule] = CODE.exec(text) ?? [];
  if (!kind) {
    const message = `${quote(text)} holds no cells. Only codes that start with xs, xp or xq do.`;
    throw new ParlourError("not-a-pattern", message, source.placeOf(at));
  }
  if (!isWechsler(body.toLowerCase())) throw source.fault(`${quote(body)} is not the body of an apgcode.`, at);
  if (rule) reading.declareRule({ text: rule, at });
  if (source.skipBlanks() !== undefined) reading.ignore(source.readLine());

  const cells = decodeWechsler(body.toLowerCase());
  if (kind.toLowerCase() === "s" && Number(figure) !== cells.length) {
    reading.warn("wrong-population", `The code claims ${figure} cells, but holds ${cells.length}.`, at);
  }
  if (!countsDown(reading.rule)) return built(cells, reading, at);
  return underGenerations(cells, kind.toLowerCase() === "s" ? 1n : BigInt(figure ?? 1), reading, at);
}

function built(cells: readonly Cell[], reading: Reading, at: number): Cells {
  const builder = new CellsBuilder(reading.states);
  for (const [x, y, state] of cells) {
    if (state >= reading.states) throw reading.badState(state, at);
    builder.run(x, y, 1, state);
  }
  return builder.build();
}

/** Parlour 1.0 wrote the states themselves. Such a code is told by numbers that Catagolue's lack, or by which reading repeats. */
function underGenerations(cells: readonly Cell[], period: bigint, reading: Reading, at: number): Cells {
  const { rule } = reading;
  const converted = cells.map(([x, y, value]): Cell => [x, y, stateOfValue(value, rule) ?? 0]);
  const standard = converted.every(([, , state]) => state > 0) ? built(converted, reading, at) : undefined;
  if (standard && cells.some(([, , value]) => value >= rule.states)) return standard;
  const plain = built(cells, reading, at);
  if (standard && (repeats(standard, rule, period) || !repeats(plain, rule, period))) return standard;
  reading.warn(
    "old-apgcode",
    "This code holds its states as Parlour 1.0 wrote them. Catagolue's code for the object is another.",
    at,
  );
  return plain;
}

function repeats(cells: Cells, rule: Rule, period: bigint): boolean {
  const open = inTheOpen(rule);
  if (!open || period > LONGEST_TRIAL) return false;
  const start = Pattern.of(cells, { rule: open });
  const universe = new Universe(start);
  try {
    return universe.advance(period, { budget: TRIAL_BUDGET }) === period && !!motionBetween(start, universe.snapshot());
  } finally {
    universe.dispose();
  }
}
