import { countBits } from "../cells/population.ts";
import { MOORE, tabulate } from "./neighbourhood.ts";
import { steadyRule, type UnboundedRule } from "./unbounded.ts";

const COLOURS = [0x000000, 0x3b9dff, 0xffffff, 0xe8821e];

/** Brian Silverman's WireWorld: wire beside one or two electron heads becomes a head. */
export function wireWorld(): UnboundedRule {
  const { touching } = MOORE;
  const verdicts = tabulate((block) => [1, 2].includes(countBits(block & touching)));
  return {
    ...steadyRule("WireWorld", 4, { kind: "table", lifecycle: "wireworld", verdicts, touching }),
    colours: COLOURS,
  };
}
