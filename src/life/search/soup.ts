import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { ParlourError } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import { CellsBuilder } from "../cells/builder.ts";
import { Pattern } from "../pattern.ts";
import { parseRule } from "../rules/parse.ts";
import type { Rule } from "../rules/rule.ts";
import { cellsOfBits, type Place, symmetryNamed } from "./symmetries.ts";

export const LIFE = "B3/S23";
export const NO_SYMMETRY = "C1";

/** What kind of soup to make. */
export interface SoupOptions {
  /** One of `soupSymmetries()`. The default is C1, which is 16 by 16 cells with no symmetry. */
  readonly symmetry?: string | undefined;
  /** The default is Life. */
  readonly rule?: Rule | undefined;
}

/** All that a soup's name says. The seed is a search's root followed by the soup's number. */
export interface SoupId {
  readonly seed: string;
  readonly symmetry: string;
  readonly rule: string;
}

/** Visits the soup's cells, some of them more than once. */
export function eachSoupCell(seed: string, bits: readonly Place[][], visit: (x: number, y: number) => void): void {
  const hash = sha256(utf8ToBytes(seed));
  for (let bit = 0; bit < bits.length; bit++) {
    if (((hash[bit >> 3] as number) << (bit & 7)) & 128)
      for (const cell of bits[bit] as Place[]) visit(cell[0], cell[1]);
  }
}

/** The soup that apgsearch makes from a seed, such as "parlour76". On a bounded grid it lies in the middle. */
export function makeSoup(seed: string, options: SoupOptions = {}): Pattern {
  const { rule = parseRule(LIFE) } = options;
  const symmetry = symmetryNamed(options.symmetry ?? NO_SYMMETRY);
  const bits = cellsOfBits(symmetry);
  const builder = new CellsBuilder(rule.states);
  eachSoupCell(seed, bits, (x, y) => builder.run(x, y, 1, 1));
  const toMiddle = (axis: 0 | 1): bigint => {
    const places = bits.flat().map((cell) => cell[axis]);
    const [least, most] = [places.reduce((a, b) => Math.min(a, b)), places.reduce((a, b) => Math.max(a, b))];
    return BigInt(-Math.ceil((least + most) / 2));
  };
  const cells = rule.grid ? builder.build(toMiddle(0), toMiddle(1)) : builder.build();
  return Pattern.of(cells, { rule, name: soupName({ seed, symmetry, rule: rule.name }) });
}

/** Such as "soup:parlour76", or "soup:D8_1/parlour5/B36/S23" where the symmetry or the rule is not the usual one. */
export function soupName({ seed, symmetry, rule }: SoupId): string {
  const text = encodeURIComponent(seed);
  if (rule !== LIFE) return `soup:${symmetry}/${text}/${rule}`;
  return symmetry === NO_SYMMETRY ? `soup:${text}` : `soup:${symmetry}/${text}`;
}

/** Reads what `soupName` writes, or the address of a soup on Catagolue. */
export function parseSoupName(name: string): SoupId {
  const [, path = ""] = /^(?:soup:|\S*\/hashsoup\/)(.*)$/is.exec(name.trim()) ?? [];
  const [symmetry = "", seed, ...rule] = path.includes("/") ? path.split("/") : [NO_SYMMETRY, path];
  try {
    if (seed) {
      const id = { seed: decodeURIComponent(seed), rule: rule.join("/") || LIFE };
      return { ...id, symmetry: symmetryNamed(decodeURIComponent(symmetry)) };
    }
  } catch (error) {
    if (!(error instanceof URIError)) throw error;
  }
  const forms = "soup:parlour76, soup:D8_1/parlour76 or soup:C1/parlour76/B36/S23";
  throw new ParlourError("bad-soup-name", `${quote(name)} is not a soup's name, which is like ${forms}.`);
}
