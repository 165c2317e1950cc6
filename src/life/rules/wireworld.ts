import { countBits } from "../../core/bits.ts";
import { MOORE, tabulate } from "./neighbourhood.ts";
import { type Palette, paletted, steadyRule, type UnboundedRule } from "./unbounded.ts";

const PALETTE: Palette = [
  [0x000000, "empty"],
  [0x3b9dff, "electron head"],
  [0xffffff, "electron tail"],
  [0xe8821e, "wire"],
];

/** Brian Silverman's WireWorld: wire beside one or two electron heads becomes a head. */
export function wireWorld(name: string): UnboundedRule {
  const { touching } = MOORE;
  const verdicts = tabulate((block) => [1, 2].includes(countBits(block & touching)));
  return {
    ...steadyRule(name, 4, { kind: "table", lifecycle: "wireworld", verdicts, touching }),
    ...paletted(PALETTE),
  };
}
