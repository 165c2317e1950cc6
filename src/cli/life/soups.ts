// Loaded only for a soup's name, since it brings the hash function.
import { makeSoup, type Pattern, parseRule, parseSoupName, type ReadOptions } from "../../life/index.ts";

/** A rule in the options takes the place of the one in the name. */
export function soupNamed(name: string, { rule: chosen, ...options }: ReadOptions): Pattern {
  const { seed, symmetry, rule } = parseSoupName(name);
  return makeSoup(seed, { symmetry, rule: typeof chosen === "object" ? chosen : parseRule(chosen ?? rule, options) });
}
