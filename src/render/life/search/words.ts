import {
  type Find,
  ParlourError,
  type Pattern,
  parsePattern,
  type Rule,
  type SearchIdentity,
  soupName,
} from "../../../life/index.ts";
import { describeRarity } from "../identity.ts";

const KINDS: readonly (readonly [code: RegExp, words: string])[] = [
  [/^xs(\d+)_.*/, "$1-cell still life"],
  [/^xp(\d+)_.*/, "period-$1 oscillator"],
  [/^xq(\d+)_.*/, "period-$1 spaceship"],
  [/^yl(\d+)_.*/, "period-$1 gun or puffer"],
  [/^ov_s.*/, "very large still life"],
  [/^ov_p(\d+)/, "very large period-$1 oscillator"],
  [/^ov_q(\d+)/, "very large period-$1 spaceship"],
  [/^zz_(EXPLOSIVE|QUADRATIC)$/, "explosive growth"],
  [/^zz_.*/, "irregular growth"],
  [/^PATHOLOGICAL$/, "did not settle"],
];

export function counted(count: number, noun = ""): string {
  const figure = String(count).replace(/\B(?=(\d{3})+$)/g, ",");
  return noun ? `${figure} ${noun}${count === 1 ? "" : "s"}` : figure;
}

/** Its common name, or else what kind of thing it is. */
export function titleOf({ name, apgcode }: Find): string {
  const kind = KINDS.find(([code]) => code.test(apgcode));
  return name ?? (kind ? apgcode.replace(...kind) : apgcode);
}

/** Such as "30.4%", or "1 in 21,211" below a thousandth. */
export function shareOf({ share }: Find): string {
  return share >= 0.001 ? `${(100 * share).toPrecision(3)}%` : `1 in ${counted(Math.round(1 / share))}`;
}

/** How often Catagolue's census of Life has it, if that is known. */
export function rarityOf({ rarity }: Find): string {
  return rarity ? describeRarity(rarity) : "";
}

export function nameOfSoup({ root, symmetry, rule }: SearchIdentity, soup: number): string {
  return soupName({ seed: root + soup, symmetry, rule });
}

/** The object itself, if its code holds its cells. */
export function objectOf({ apgcode, name }: Find, rule: Rule): Pattern | undefined {
  if (!apgcode.startsWith("x")) return undefined;
  try {
    return parsePattern(apgcode, {
      rule: { ...rule, grid: undefined, name: rule.name.replace(/:.*/, "") },
    }).pattern.with({ name: name ?? apgcode });
  } catch (error) {
    // A census from a file may hold a code that stands for no cells under its rule.
    if (error instanceof ParlourError) return undefined;
    throw error;
  }
}
