import { planesFor } from "../cells/store.ts";
import { isAlive, nextState, WALL } from "../rules/lifecycle.ts";
import { bitAt, CENTRE, E, N, NE, NW, SE } from "../rules/neighbourhood.ts";
import type { TableTransition } from "../rules/transition.ts";
import { Circuit, OFFSETS, type Wire } from "./circuit.ts";
import { Synthesiser, truthOf, truthOfBit } from "./synthesis.ts";
import { verdictOn } from "./verdict-circuit.ts";

/** A rule as logic, with an output for each plane of the next state. */
export interface RuleCircuit {
  readonly circuit: Circuit;
  readonly outputs: readonly Wire[];
  /** Whether the rule is the same with rows and columns exchanged. */
  readonly isSymmetric: boolean;
}

export function ruleCircuit(transition: TableTransition, states: number): RuleCircuit {
  const circuit = new Circuit();
  const planes = Array.from({ length: planesFor(states) }, (_, plane) => circuit.plane(plane));
  const stateIs = (wanted: (state: number) => boolean): Wire =>
    functionsOf(circuit, planes, (state) => (state < states ? Number(wanted(state)) : undefined), 1)[0] as Wire;

  const { lifecycle, verdicts, touching } = transition;
  const alive = stateIs((state) => isAlive(lifecycle, state));
  const inputs = [...planes.map((plane) => circuit.down(plane, 0)), verdictOn(circuit, alive, verdicts)];
  if (lifecycle === "history")
    inputs.push(
      anyAround(
        circuit,
        stateIs((state) => state === WALL),
        touching,
      ),
    );

  const next = (row: number): number | undefined => {
    const state = row % 2 ** planes.length;
    const [isAliveNext, touchesWall] = [(row >> planes.length) % 2 === 1, row >> planes.length > 1];
    return state < states ? nextState(lifecycle, { state, states, isAliveNext, touchesWall }) : undefined;
  };
  const isSymmetric =
    touching === transposed(touching) && verdicts.every((verdict, block) => verdict === verdicts[transposed(block)]);
  return { circuit, outputs: functionsOf(circuit, inputs, next, planes.length), isSymmetric };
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

/** The bits of a function of the number that `inputs` spell, lowest first. Where it is undefined, anything will do. */
function functionsOf(
  circuit: Circuit,
  inputs: Wire[],
  value: (row: number) => number | undefined,
  bits: number,
): Wire[] {
  const rows = 2 ** inputs.length;
  const signals = inputs.map((wire, bit) => ({ wire, truth: truthOfBit(rows, 2 ** bit) }));
  const synthesiser = new Synthesiser(circuit, signals.toReversed());
  const care = truthOf(rows, (row) => value(row) !== undefined);
  return Array.from({ length: bits }, (_, bit) => {
    const target = truthOf(rows, (row) => ((value(row) ?? 0) >> bit) % 2 === 1);
    return synthesiser.build(target, care).wire;
  });
}

function anyAround(circuit: Circuit, source: Wire, touching: number): Wire {
  const around = OFFSETS.flatMap((dy) =>
    OFFSETS.filter((dx) => touching & bitAt(dx, dy)).map((dx) => circuit.down(circuit.across(source, dx), dy)),
  );
  return around.reduce((a, b) => circuit.gate("or", a, b));
}
