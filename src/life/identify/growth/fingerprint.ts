// A pattern's fingerprint is the sum of state * X^x * Y^y over its cells, modulo a 61-bit prime. Fingerprints add as
// patterns do, and a move multiplies one by a constant, so a formula for huge pictures can be followed without them.

import { DeepWalk } from "../../cells/deep-walk.ts";
import { LEAF_LEVEL, LEAF_SIDE } from "../../cells/store.ts";
import type { Pattern } from "../../pattern.ts";
import type { Motion } from "../motion.ts";

const PRIME = 2305843009213693951n;
const X = 1414213562373095048n;
const Y = 1732050807568877293n;

function modulo(value: bigint, modulus = PRIME): bigint {
  return ((value % modulus) + modulus) % modulus;
}

/** The exponent may be negative. */
function power(base: bigint, exponent: bigint): bigint {
  let result = 1n;
  let square = modulo(base);
  for (let rest = modulo(exponent, PRIME - 1n); rest > 0n; rest >>= 1n) {
    if (rest & 1n) result = (result * square) % PRIME;
    square = (square * square) % PRIME;
  }
  return result;
}

function factorOfMove(dx: bigint | number, dy: bigint | number): bigint {
  return (power(X, BigInt(dx)) * power(Y, BigInt(dy))) % PRIME;
}

export function fingerprint({ cells: { store, root, level: rootLevel, left, top } }: Pattern): bigint {
  const columns = Array.from({ length: LEAF_SIDE }, (_, x) => power(X, BigInt(x)));
  const halves = Array.from({ length: rootLevel }, (_, level) =>
    [X, Y].map((base) => power(base, 1n << BigInt(level))),
  );
  const rows = new Map<number, bigint>();
  const known = new Map<number, bigint>();
  const walk = new DeepWalk();

  const ofRow = (bits: number): bigint => {
    const sum = rows.get(bits) ?? columns.reduce((total, column, x) => ((bits >> x) & 1 ? total + column : total), 0n);
    rows.set(bits, sum);
    return sum;
  };
  const ofLeaf = (leaf: number): bigint => {
    let sum = 0n;
    for (let y = LEAF_SIDE - 1; y >= 0; y--) {
      sum = (sum * Y) % PRIME;
      for (let plane = 0; plane < store.planes; plane++) sum += ofRow(store.row(leaf, plane, y)) << BigInt(plane);
    }
    return sum;
  };
  const ofBranch = (node: number, level: number): bigint => {
    const [across = 0n, down = 0n] = halves[level - 1] ?? [];
    const part = (quadrant: number): bigint => ofNode(store.child(node, quadrant), level - 1);
    return part(0) + across * part(1) + down * (part(2) + across * part(3));
  };
  const ofNode = (node: number, level: number): bigint => {
    if (node === 0) return 0n;
    const key = level === LEAF_LEVEL ? -node : node;
    if (level === walk.floor && !known.has(key)) walk.putOff(ofNode, node, level);
    const sum = known.get(key) ?? (level === LEAF_LEVEL ? ofLeaf(node) : ofBranch(node, level)) % PRIME;
    known.set(key, sum);
    return sum;
  };
  return (walk.run(rootLevel, () => ofNode(root, rootLevel)) * factorOfMove(left, top)) % PRIME;
}

/** The fingerprints of all the pictures that some steps cancel: a sum of powers, with one term for each step. */
export class Formula {
  /** The steps that the pictures turn out to need. */
  readonly steps: readonly Motion[];
  readonly #terms: readonly { ratio: bigint; size: bigint }[];

  constructor(firstFew: readonly bigint[], candidates: readonly Motion[]) {
    const ratios = candidates.map(({ dx, dy }) => factorOfMove(dx, dy));
    this.#terms = ratios.map((ratio, index) => {
      // Cancelling every other term leaves this one, scaled.
      const others = ratios.filter((_, other) => other !== index);
      const [scaled = 0n] = others.reduce(cancelled, firstFew);
      const scale = others.reduce((product, other) => (product * (ratio - other)) % PRIME, 1n);
      return { ratio, size: modulo(scaled * power(scale, -1n)) };
    });
    this.steps = candidates.filter((_, index) => this.#terms[index]?.size !== 0n);
  }

  at(laps: number): bigint {
    return this.#terms.reduce((sum, { ratio, size }) => (sum + size * power(ratio, BigInt(laps))) % PRIME, 0n);
  }
}

function cancelled(series: readonly bigint[], ratio: bigint): readonly bigint[] {
  return series.slice(1).map((value, index) => modulo(value - ratio * (series[index] ?? 0n)));
}
