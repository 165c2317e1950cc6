// Larger than Life, and the higher-range outer-totalistic (HROT) rules that extend it with lists of counts.

import { SHAPES, UNSUPPORTED_SHAPES, weigh } from "./range-shapes.ts";
import type { CountRange } from "./transition.ts";
import { badRule, checkedStates, steadyRule, type UnboundedRule, unsupportedRule } from "./unbounded.ts";

const MAX_RANGE = 500;
const FULL_FORM = /^R(\d+),(?:C(\d+),)?(?:M([01]),)?S([\d.,-]*),B([\d.,-]*)(?:,N(.+))?$/;
const EVANS_FORM = /^(\d+),(\d+),(\d+),(\d+),(\d+)$/;
const CATAGOLUE_FORM = /^(?:G(\d+))?R(\d+)B(\d+)T(\d+)S(\d+)T(\d+)$/;

interface RangeRule {
  readonly range: number;
  readonly states: number;
  /** What the centre adds to the count. HROT does not say, and never counts it. */
  readonly middle: number | undefined;
  readonly survival: readonly CountRange[];
  readonly birth: readonly CountRange[];
  readonly shape: string;
}

export function parseRange(text: string): UnboundedRule | undefined {
  const full = text
    .toUpperCase()
    .replace(EVANS_FORM, "R$1,M1,S$4..$5,B$2..$3")
    .replace(CATAGOLUE_FORM, "R$2,C0$1,M1,S$5..$6,B$3..$4");
  if (!/^R\d+,/.test(full)) return undefined;
  const [, range, states = 0, middle, survival = "", birth = "", shape = "M"] = FULL_FORM.exec(full) ?? [];
  if (!range) throw badRule(text, "write it like R5,C0,M1,S34..58,B34..45,NM or R2,C2,S6-9,12,B7-8,NN");
  return checked(text, {
    range: Number(range),
    states: checkedStates(text, Math.max(2, Number(states))),
    middle: middle === undefined ? undefined : Number(middle),
    survival: parseCounts(survival, text),
    birth: parseCounts(birth, text),
    shape,
  });
}

/** A list of counts and ranges, sorted, with those that touch joined. */
function parseCounts(list: string, rule: string): CountRange[] {
  const items = list.split(",").filter(Boolean);
  const joined: [number, number][] = [];
  for (const [low, high] of items.map((item) => parseCount(item, rule)).sort(([a], [b]) => a - b)) {
    const last = joined.at(-1);
    if (last && low <= last[1] + 1) last[1] = Math.max(last[1], high);
    else joined.push([low, high]);
  }
  return joined;
}

function parseCount(item: string, rule: string): CountRange {
  const [, low, high = low] = /^(\d+)(?:(?:-|\.\.)(\d+))?$/.exec(item) ?? [];
  if (!(Number(low) <= Number(high))) throw badRule(rule, `${item} is neither a count nor a range from low to high`);
  return [Number(low), Number(high)];
}

function checked(text: string, rule: RangeRule): UnboundedRule {
  const { range, birth, survival } = rule;
  if (range < 1 || range > MAX_RANGE) throw badRule(text, `the range must be from 1 to ${MAX_RANGE}`);
  const refused = UNSUPPORTED_SHAPES[rule.shape.charAt(0)];
  if (refused) throw unsupportedRule(text, `Parlour lacks the ${refused} neighbourhood (N${rule.shape.charAt(0)})`);
  const shape = SHAPES[rule.shape];
  if (!shape) throw badRule(text, `N must be followed by one of ${Object.keys(SHAPES).join(" ")}`);
  const { weights, total } = weigh(shape, range, rule.middle ?? 0);
  if ([...birth, ...survival].some(([, high]) => high > total)) throw badRule(text, `no count can be above ${total}`);
  return steadyRule(nameOf(rule), rule.states, { kind: "range", lifecycle: "decay", range, weights, birth, survival });
}

/** The Larger than Life spelling where there is one, since every version of Golly reads it, and otherwise HROT. */
function nameOf({ range, states, middle, survival, birth, shape }: RangeRule): string {
  if (survival.length === 1 && birth.length === 1 && "MNC".includes(shape)) {
    const stays = shifted(survival, middle === undefined ? 1 : 0);
    const limits = `S${stays.flat().join("..")},B${birth.flat().join("..")}`;
    return `R${range},C${states > 2 ? states : 0},M${middle ?? 1},${limits},N${shape}`;
  }
  const lists = `S${formatCounts(shifted(survival, -(middle ?? 0)))},B${formatCounts(birth)}`;
  return `R${range},C${states},${lists}${shape === "M" ? "" : `,N${shape}`}`;
}

function shifted(counts: readonly CountRange[], by: number): CountRange[] {
  return counts.filter(([, high]) => high + by >= 0).map(([low, high]) => [Math.max(0, low + by), high + by]);
}

function formatCounts(counts: readonly CountRange[]): string {
  return counts.map(([low, high]) => (low === high ? low : `${low}-${high}`)).join(",");
}
