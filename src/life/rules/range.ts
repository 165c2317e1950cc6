// Larger than Life, and the higher-range outer-totalistic (HROT) rules that extend it with lists of counts.

import { clipped, countLimits, fromCountingRule, includes, joined, shifted } from "./counting.ts";
import { parseShape } from "./range-shapes.ts";
import type { CountRange } from "./transition.ts";
import { badRule, checkedStates, type UnboundedRule } from "./unbounded.ts";

/** Ends the name of a B0 rule whose pattern holds the true states, as in Golly 3.3, and not those that differ from the background. */
export const LITERAL = "Literal";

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

export function parseRange(text: string, literalB0: boolean): UnboundedRule | undefined {
  const isMarked = text.toUpperCase().endsWith(LITERAL.toUpperCase());
  const full = (isMarked ? text.slice(0, -LITERAL.length) : text)
    .toUpperCase()
    .replace(EVANS_FORM, "R$1,M1,S$4..$5,B$2..$3")
    .replace(CATAGOLUE_FORM, "R$2,C0$1,M1,S$5..$6,B$3..$4");
  if (!/^R\d+,/.test(full)) return undefined;
  const [, range, states = 0, middle, survival = "", birth = "", shape = "M"] = FULL_FORM.exec(full) ?? [];
  if (!range) throw badRule(text, "write it like R5,C0,M1,S34..58,B34..45,NM or R2,C2,S6-9,12,B7-8,NN");
  const rule = {
    range: Number(range),
    states: checkedStates(text, Math.max(2, Number(states))),
    middle: middle === undefined ? undefined : Number(middle),
    survival: parseCounts(survival, text),
    birth: parseCounts(birth, text),
    shape,
  };
  return checked(text, rule, literalB0 || isMarked);
}

function parseCounts(list: string, rule: string): CountRange[] {
  return joined(
    list
      .split(",")
      .filter(Boolean)
      .map((item) => parseCount(item, rule)),
  );
}

function parseCount(item: string, rule: string): CountRange {
  const [, low, high = low] = /^(\d+)(?:(?:-|\.\.)(\d+))?$/.exec(item) ?? [];
  if (!(Number(low) <= Number(high))) throw badRule(rule, `${item} is neither a count nor a range from low to high`);
  return [Number(low), Number(high)];
}

function checked(text: string, rule: RangeRule, literalB0: boolean): UnboundedRule {
  const { survival, states } = rule;
  const shape = parseShape(rule.shape, rule.range, states, text);
  // A list of weights says for itself what the centre adds.
  const middle = rule.shape.startsWith("W") ? undefined : rule.middle;
  const most = countLimits(shape)[1] + (middle ?? 0);
  if ([...rule.birth, ...survival].some(([, high]) => high > most))
    throw badRule(text, `no count can be above ${most}`);
  // A dead centre adds nothing, and a name in HROT must not say that it could.
  const birth = includes(rule.birth, 0) ? clipped(rule.birth, 0, most - (middle ?? 0)) : rule.birth;
  const isLiteral = literalB0 && states === 2 && includes(birth, 0);
  const name = nameOf({ ...rule, birth, middle }, isLiteral) + (isLiteral ? LITERAL : "");
  const stays = shifted(survival, -(middle ?? 0));
  if (!middle || rule.shape === "G")
    return fromCountingRule(name, { ...shape, states, birth, survival: stays }, isLiteral);
  // A whole square or diamond is quicker to add up than one with a hole.
  const weights = shape.weights.with(shape.weights.length >> 1, 1);
  return fromCountingRule(name, { ...shape, weights, states, birth, survival }, isLiteral);
}

/**
 * The Larger than Life spelling where there is one, since every version of Golly reads it, and otherwise HROT. With two
 * states and B0, only HROT means to Golly 5 what it says.
 */
function nameOf({ range, states, middle, survival, birth, shape }: RangeRule, isLiteral: boolean): string {
  const isInverted = states === 2 && includes(birth, 0) && !isLiteral;
  if (survival.length === 1 && birth.length === 1 && "MNC".includes(shape) && !isInverted) {
    const stays = shifted(survival, middle === undefined ? 1 : 0);
    const limits = `S${stays.flat().join("..")},B${birth.flat().join("..")}`;
    return `R${range},C${states > 2 ? states : 0},M${middle ?? 1},${limits},N${shape}`;
  }
  const stays = clipped(shifted(survival, -(middle ?? 0)), 0, Number.POSITIVE_INFINITY);
  const lists = `S${formatCounts(stays)},B${formatCounts(birth)}`;
  const spelt = shape.replace(/(?<=^[@W])[\dA-F,]+/, (digits) => digits.toLowerCase());
  return `R${range},C${states},${lists}${shape === "M" ? "" : `,N${spelt}`}`;
}

function formatCounts(counts: readonly CountRange[]): string {
  return counts.map(([low, high]) => (low === high ? low : `${low}-${high}`)).join(",");
}
