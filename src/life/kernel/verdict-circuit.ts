// The logic that says whether a cell will be alive. Most rules depend wholly or mainly on the count of live
// neighbours, so the search branches on that first. Where the count leaves it open, the search turns to the shape of the
// edge and corner neighbours, which isotropic rules depend on, and only then to single cells.
import { BLOCKS, bitAt, N } from "../rules/neighbourhood.ts";
import type { Circuit, GateName, Offset, Wire } from "./circuit.ts";
import { everyRow, gateOn, type Signal, Synthesiser, truthOf, truthOfBit } from "./synthesis.ts";

type Sum = readonly [low: Signal, high: Signal];

/** Four neighbours, as two opposite pairs. */
type Cross = readonly [Place, Place, Place, Place];
type Place = readonly [dx: Offset, dy: Offset];

const EDGES: Cross = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
];
const CORNERS: Cross = [
  [-1, -1],
  [1, 1],
  [1, -1],
  [-1, 1],
];
const RING = [...EDGES, ...CORNERS];

export function verdictOn(circuit: Circuit, alive: Wire, verdicts: Uint8Array): Wire {
  const block = new Block(circuit, alive);
  const centre = block.cell(0, 0);
  const matters = (bit: number): boolean => verdicts.some((verdict, index) => verdict !== verdicts[index ^ bit]);
  const ring = RING.filter(([dx, dy]) => matters(bitAt(dx, dy))).map(([dx, dy]) => block.cell(dx, dy));
  const target = truthOf(BLOCKS, (index) => verdicts[index] === 1);
  const solve = (...order: Signal[]): Wire => new Synthesiser(circuit, order).build(target, everyRow(BLOCKS)).wire;
  // A count of all eight is no help to a rule that looks at fewer.
  if (ring.length < RING.length) return solve(centre, ...ring);
  const { ones, twos, pairs, halves, eight } = block.count();
  if (onlyCounts(verdicts)) return solve(centre, ones, twos, pairs, halves, eight, ...ring);
  const [edges, corners] = [block.shape(EDGES), block.shape(CORNERS)];
  // Of the orders tried on well-known isotropic rules, this one gave the fewest gates.
  const coarse = [centre, ones, edges.bend, corners.bend, twos, pairs, halves, edges.odd, edges.twos];
  return solve(...coarse, ...edges.lopsided, ...corners.lopsided, ...ring, eight);
}

/** Exchanging any neighbour with the northern one changes nothing. */
function onlyCounts(verdicts: Uint8Array): boolean {
  return RING.every(([dx, dy]) => {
    const both = N ^ bitAt(dx, dy);
    return verdicts.every((verdict, block) => (block & both) !== N || verdict === verdicts[block ^ both]);
  });
}

interface Shape {
  /** For each opposite pair, whether just one of the two is alive. */
  readonly lopsided: readonly Signal[];
  /** Whether just two are alive, at a right angle. */
  readonly bend: Signal;
  /** The low two bits of how many are alive. */
  readonly odd: Signal;
  readonly twos: Signal;
}

/** The 3 x 3 block around a cell, as signals over all 512 ways to fill it. */
class Block {
  readonly #circuit: Circuit;
  readonly #alive: Wire;

  constructor(circuit: Circuit, alive: Wire) {
    this.#circuit = circuit;
    this.#alive = alive;
  }

  cell(dx: Offset, dy: Offset): Signal {
    return this.#fromRow(this.#inRow(dx, dy), dy);
  }

  /**
   * The count of live neighbours, half added up: the ones are done, and four twos are added only in pairs. Few rules
   * need the whole sum, and what is not used costs nothing.
   */
  count(): Record<"ones" | "twos" | "pairs" | "halves" | "eight", Signal> {
    const [above, beside, below] = [this.#rowSum(-1), this.#rowSum(0), this.#rowSum(1)];
    const [ones, carry] = this.#addThree(above[0], below[0], beside[0]);
    const [outerOdd, outerPair] = this.#addTwo(above[1], below[1]);
    const [innerOdd, innerPair] = this.#addTwo(beside[1], carry);
    const [twos, halves] = this.#addTwo(outerOdd, innerOdd);
    const pairs = this.#gate("or", outerPair, innerPair);
    const eight = this.#gate("and", outerPair, innerPair);
    return { ones, twos, pairs, halves, eight };
  }

  shape([a, oppositeA, b, oppositeB]: Cross): Shape {
    const [oneOfA, bothOfA] = this.#addTwo(this.cell(...a), this.cell(...oppositeA));
    const [oneOfB, bothOfB] = this.#addTwo(this.cell(...b), this.cell(...oppositeB));
    const [odd, bend] = this.#addTwo(oneOfA, oneOfB);
    return { lopsided: [oneOfA, oneOfB], bend, odd, twos: this.#gate("or", this.#gate("xor", bothOfA, bothOfB), bend) };
  }

  /** The neighbours in one row. The wires are the same for every row, so each is added up only once. */
  #rowSum(dy: Offset): Sum {
    const [left, middle, right] = [this.#inRow(-1, dy), this.#inRow(0, dy), this.#inRow(1, dy)];
    const [low, high] = dy === 0 ? this.#addTwo(left, right) : this.#addThree(left, right, middle);
    return [this.#fromRow(low, dy), this.#fromRow(high, dy)];
  }

  #inRow(dx: Offset, dy: Offset): Signal {
    return { wire: this.#circuit.across(this.#alive, dx), truth: truthOfBit(BLOCKS, bitAt(dx, dy)) };
  }

  #fromRow({ wire, truth }: Signal, dy: Offset): Signal {
    return { wire: this.#circuit.down(wire, dy), truth };
  }

  #addTwo(a: Signal, b: Signal): Sum {
    return [this.#gate("xor", a, b), this.#gate("and", a, b)];
  }

  #addThree(a: Signal, b: Signal, c: Signal): Sum {
    const [odd, pair] = this.#addTwo(a, b);
    const [low, secondPair] = this.#addTwo(odd, c);
    return [low, this.#gate("or", pair, secondPair)];
  }

  #gate(name: GateName, a: Signal, b: Signal): Signal {
    return gateOn(this.#circuit, name, a, b);
  }
}
