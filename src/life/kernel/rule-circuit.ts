import { CENTRE, E, N, NE, NW, SE } from "../rules/neighbourhood.ts";
import type { TableTransition } from "../rules/transition.ts";
import { Circuit, type Wire } from "./circuit.ts";
import { lifecycleOutputs } from "./lifecycle-circuit.ts";

/** A rule as logic, with an output for each plane of the next state. */
export interface RuleCircuit {
  readonly circuit: Circuit;
  readonly outputs: readonly Wire[];
  /** Whether the rule is the same with rows and columns exchanged. */
  readonly isSymmetric: boolean;
}

export function ruleCircuit(transition: TableTransition, states: number): RuleCircuit {
  const circuit = new Circuit();
  const { verdicts, touching } = transition;
  const isSymmetric =
    touching === transposed(touching) && verdicts.every((verdict, block) => verdict === verdicts[transposed(block)]);
  return { circuit, outputs: lifecycleOutputs(circuit, transition, states), isSymmetric };
}

function transposed(block: number): number {
  const [near, far] = [N | E, NE];
  return (
    (block & (NW | CENTRE | SE)) |
    ((block & near) >> 2) |
    ((block << 2) & near) |
    ((block & far) >> 4) |
    ((block << 4) & far)
  );
}
