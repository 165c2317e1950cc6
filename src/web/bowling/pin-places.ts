import { RULES, type RulesName } from "../../bowling/index.ts";

export interface PinPlace {
  readonly pin: number;
  /** In half pins from the left, of seven, and in rows from the back. */
  readonly across: number;
  readonly row: number;
  /** Ten-pin's pins go by number, and five-pin's by worth. */
  readonly label: number;
}

const TRIANGLE = [
  [3, 3],
  [2, 2],
  [4, 2],
  [1, 1],
  [3, 1],
  [5, 1],
  [0, 0],
  [2, 0],
  [4, 0],
  [6, 0],
] as const;
const VEE = [
  [0, 0.5],
  [1.5, 1.5],
  [3, 2.5],
  [4.5, 1.5],
  [6, 0.5],
] as const;

export function pinPlaces(rules: RulesName): PinPlace[] {
  const { pinValues } = RULES[rules];
  const isVee = pinValues.length === VEE.length;
  return (isVee ? VEE : TRIANGLE).map(([across, row], index) => ({
    pin: index + 1,
    across,
    row,
    label: isVee ? (pinValues[index] ?? 0) : index + 1,
  }));
}
