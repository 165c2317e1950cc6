// The logic from the verdict to the next state. It is synthesised from the plain statement in rules/lifecycle.ts, as a
// function of the state, the verdict and a few clues about the neighbours.
import { planesFor } from "../cells/store.ts";
import { INVESTIGATOR, isAlive, maskOf, nextState, SIGNALS, type StateMask, WALL } from "../rules/lifecycle.ts";
import { bitAt } from "../rules/neighbourhood.ts";
import type { TableTransition } from "../rules/transition.ts";
import { type Circuit, OFFSETS, type Wire } from "./circuit.ts";
import { Synthesiser, truthOf, truthOfBit } from "./synthesis.ts";
import { verdictOn } from "./verdict-circuit.ts";

/** A fact about the neighbours, and some states that would make it, and no other clue, true. */
type Clue = readonly [wire: Wire, example: StateMask];

/** A wire for each plane of the next state. */
export function lifecycleOutputs(circuit: Circuit, transition: TableTransition, states: number): Wire[] {
  const { lifecycle, verdicts } = transition;
  const cells = new CellLogic(circuit, transition, states);
  const verdictFor = (centre: number): Wire =>
    verdictOn(
      circuit,
      cells.stateIs((state) => isAlive(lifecycle, state, centre)),
      verdicts,
    );
  if (lifecycle === "investigator") {
    const isOn = circuit.down(circuit.plane(0), 0);
    const verdict = cells.any(circuit.gate("andNot", verdictFor(0), isOn), circuit.gate("and", verdictFor(1), isOn));
    return cells.next(verdict, [
      [cells.beside(INVESTIGATOR.kill), maskOf(2)],
      [cells.beside(INVESTIGATOR.giveBirth), maskOf(8)],
      [circuit.gate("andNot", cells.beside(INVESTIGATOR.onlyHelp), cells.beside(maskOf(1))), maskOf(15)],
    ]);
  }
  if (lifecycle === "super") return superOutputs(circuit, cells, verdictFor(0));
  return cells.next(verdictFor(0), lifecycle === "history" ? [[cells.beside(maskOf(WALL)), maskOf(WALL)]] : []);
}

/** Too many facts decide a newborn's state for them to be clues. It is born in state 1, and its higher bits are added. */
function superOutputs(circuit: Circuit, cells: CellLogic, verdict: Wire): Wire[] {
  const signals = SIGNALS.map(([from, , beside]) => circuit.gate("and", cells.own(maskOf(from)), cells.beside(beside)));
  const [lowest, ...higher] = cells.next(verdict, [
    [cells.beside(maskOf(WALL)), maskOf(WALL)],
    [cells.any(...signals), maskOf(14, 18, 20, 22)],
  ]) as [Wire, ...Wire[]];
  const isInOne = circuit.gate("andNot", lowest, cells.any(...higher));
  const isNewborn = circuit.gate("andNot", isInOne, circuit.down(circuit.plane(0), 0));
  const heir = inheritedBits(circuit, cells);
  return [lowest, ...higher.map((wire, index) => cells.any(wire, circuit.gate("and", isNewborn, heir[index] as Wire)))];
}

/** Bits 1 to 4 of the state that Super's live neighbours hand on. */
function inheritedBits(circuit: Circuit, cells: CellLogic): Wire[] {
  const heritable = [9, 11, 13, 15, 17, 19, 21, 23, 25];
  const bits = [2, 4, 8, 16];
  const besideBit = (bit: number, value: number): Wire =>
    cells.beside(maskOf(...heritable.filter((state) => (state & bit) === value)));
  // Heritable states differ if some bit is both set in one and clear in another.
  const differ = cells.any(...bits.map((bit) => circuit.gate("and", besideBit(bit, bit), besideBit(bit, 0))));
  const [plain, three, seven] = [cells.beside(maskOf(1, 5)), cells.beside(maskOf(3)), cells.beside(maskOf(7))];
  const [low, high] = [cells.beside(maskOf(9, 11)), cells.beside(maskOf(...heritable.slice(2)))];
  const isMixed = cells.any(
    differ,
    plain,
    circuit.gate("and", three, cells.any(low, seven)),
    circuit.gate("and", seven, high),
  );
  const isPure = circuit.gate("andNot", cells.any(low, high), isMixed);
  const isThirteen = circuit.gate("andNot", cells.any(seven, high), cells.any(isPure, plain, three, low));
  return bits.map((bit) =>
    cells.any(circuit.gate("and", isPure, besideBit(bit, bit)), ...(13 & bit ? [isThirteen] : [])),
  );
}

class CellLogic {
  readonly #circuit: Circuit;
  readonly #transition: TableTransition;
  readonly #states: number;
  readonly #planes: Wire[];

  constructor(circuit: Circuit, transition: TableTransition, states: number) {
    this.#circuit = circuit;
    this.#transition = transition;
    this.#states = states;
    this.#planes = Array.from({ length: planesFor(states) }, (_, plane) => circuit.plane(plane));
  }

  /** For any cell of a row, before it is looked at from beside, above or below. */
  stateIs(wanted: (state: number) => boolean): Wire {
    return this.#functionsOf(
      this.#planes,
      (state) => (state < this.#states ? Number(wanted(state)) : undefined),
      1,
    )[0] as Wire;
  }

  own(states: StateMask): Wire {
    return this.#circuit.down(this.#stateIn(states), 0);
  }

  /** Whether any cell that touches this one is in one of the states. */
  beside(states: StateMask): Wire {
    const source = this.#stateIn(states);
    const rows = OFFSETS.map((dy) => {
      const touching = OFFSETS.filter((dx) => this.#transition.touching & bitAt(dx, dy));
      // With the middle last, the three rows share the gate for their two sides.
      const row = touching.toSorted((a, b) => Math.abs(b) - Math.abs(a)).map((dx) => this.#circuit.across(source, dx));
      return row.length === 0 ? [] : [this.#circuit.down(this.any(...row), dy)];
    });
    return this.any(...rows.flat());
  }

  any(...wires: readonly Wire[]): Wire {
    return wires.reduce((a, b) => this.#circuit.gate("or", a, b));
  }

  next(verdict: Wire, clues: readonly Clue[]): Wire[] {
    const { length: planes } = this.#planes;
    const inputs = [
      ...this.#planes.map((plane) => this.#circuit.down(plane, 0)),
      verdict,
      ...clues.map(([wire]) => wire),
    ];
    const successor = (row: number): number | undefined => {
      const [state, states] = [row % 2 ** planes, this.#states];
      const isAliveNext = (row >> planes) % 2 === 1;
      const beside = clues.reduce(
        (all, [, example], index) => ((row >> (planes + 1 + index)) & 1 ? all | example : all),
        0,
      );
      return state < states ? nextState(this.#transition.lifecycle, { state, states, isAliveNext, beside }) : undefined;
    };
    return this.#functionsOf(inputs, successor, planes);
  }

  #stateIn(states: StateMask): Wire {
    return this.stateIs((state) => (states & maskOf(state)) !== 0);
  }

  /** The bits of a function of the number that `inputs` spell, lowest first. Where it is undefined, anything will do. */
  #functionsOf(inputs: Wire[], value: (row: number) => number | undefined, bits: number): Wire[] {
    const rows = 2 ** inputs.length;
    const signals = inputs.map((wire, bit) => ({ wire, truth: truthOfBit(rows, 2 ** bit) }));
    const synthesiser = new Synthesiser(this.#circuit, signals.toReversed());
    const care = truthOf(rows, (row) => value(row) !== undefined);
    return Array.from({ length: bits }, (_, bit) => {
      const target = truthOf(rows, (row) => ((value(row) ?? 0) >> bit) % 2 === 1);
      return synthesiser.build(target, care).wire;
    });
  }
}
