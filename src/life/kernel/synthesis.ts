// Finds a small circuit for a truth table, in the manner of Matthew Kwan's search for bit-sliced S-boxes: reuse a wire,
// or one gate on two wires, if that agrees wherever it matters; otherwise solve for one value of a signal, and correct
// the answer for the other. Each half then has "don't care" rows, which make the next reuse more likely.
import type { Circuit, GateName, Wire } from "./circuit.ts";

/** A wire, and its value in each row of a truth table as the bits of a number. */
export interface Signal {
  readonly wire: Wire;
  readonly truth: bigint;
}

export function truthOf(rows: number, isTrue: (row: number) => boolean): bigint {
  let truth = 0n;
  for (let start = 0; start < rows; start += 16) {
    let bits = 0;
    for (let row = Math.min(rows, start + 16) - 1; row >= start; row--) bits = 2 * bits + Number(isTrue(row));
    truth |= BigInt(bits) << BigInt(start);
  }
  return truth;
}

/** The truth table of one bit of the row's number, given by its value: 1, 2, 4 and so on. */
export function truthOfBit(rows: number, bit: number): bigint {
  const run = BigInt(bit);
  return (everyRow(rows) / ((1n << run) + 1n)) << run;
}

export function everyRow(rows: number): bigint {
  return (1n << BigInt(rows)) - 1n;
}

export function gateOn(circuit: Circuit, gate: GateName, a: Signal, b: Signal): Signal {
  return { wire: circuit.gate(gate, a.wire, b.wire), truth: apply(gate, a.truth, b.truth) };
}

function apply(gate: GateName, a: bigint, b: bigint): bigint {
  if (gate === "and") return a & b;
  if (gate === "or") return a | b;
  return gate === "xor" ? a ^ b : a & ~b;
}

/** There is no NOT gate, so a target must be false in a row where every signal is. */
export class Synthesiser {
  readonly #circuit: Circuit;
  readonly #order: readonly Signal[];
  readonly #known: Signal[];

  /** `order` lists the signals to branch on, which between them must determine any target. */
  constructor(circuit: Circuit, order: readonly Signal[]) {
    this.#circuit = circuit;
    this.#order = order;
    this.#known = [...order];
  }

  /** A signal that equals `target` in the rows of `care`. */
  build(target: bigint, care: bigint): Signal {
    return this.#solve(target & care, ~target & care, 0);
  }

  #solve(on: bigint, off: bigint, depth: number): Signal {
    const found = this.#reuse(on, off);
    if (found) return found;
    const signal = this.#order[depth];
    if (!signal) throw new Error("The signals do not determine the target");
    const care = on | off;
    const [high, low] = [care & signal.truth, care & ~signal.truth];
    if (high === 0n || low === 0n) return this.#solve(on, off, depth + 1);

    const within = (rows: bigint, wanted: bigint): Signal => this.#solve(wanted & rows, ~wanted & rows, depth + 1);
    if ((on & low) === 0n) return this.#add("and", within(high, on), signal);
    if ((on & high) === 0n) return this.#add("andNot", within(low, on), signal);
    if ((off & high) === 0n) return this.#add("or", within(low, on), signal);

    const first = within(low, on);
    const [missed, extra] = [on & ~first.truth, off & first.truth];
    // The correction must be false in the rows already solved, unless they leave it free.
    const correction = (wanted: bigint, free: bigint): Signal =>
      this.#reuse(wanted, care & ~wanted & ~free) ?? this.#add("and", within(high & ~free, wanted), signal);
    if ((missed | extra) === 0n) return first;
    if (extra === 0n) return this.#add("or", first, correction(missed, on & first.truth));
    if (missed === 0n) return this.#add("andNot", first, correction(extra, off & ~first.truth));
    return this.#add("xor", first, correction(missed | extra, 0n));
  }

  /** A known signal, or one gate on two of them, that is true in `on` and false in `off`. */
  #reuse(on: bigint, off: bigint): Signal | undefined {
    const care = on | off;
    const byValue = new Map<bigint, Signal>();
    const covering: Signal[] = [];
    const inside: Signal[] = [];
    const clear: Signal[] = [];
    for (const signal of this.#known) {
      const value = signal.truth & care;
      if (value === on) return signal;
      if (byValue.has(value)) continue;
      byValue.set(value, signal);
      const shared = value & on;
      if (shared === on) covering.push(signal);
      if (shared === value) inside.push(signal);
      if (shared === 0n) clear.push(signal);
    }
    for (const [value, signal] of byValue) {
      const other = byValue.get(value ^ on);
      if (other) return this.#add("xor", signal, other);
    }
    const pair = (gate: GateName, firsts: Signal[], seconds: Signal[]): Signal | undefined => {
      for (const a of firsts) {
        const b = seconds.find((second) => (apply(gate, a.truth, second.truth) & care) === on);
        if (b) return this.#add(gate, a, b);
      }
      return undefined;
    };
    return pair("and", covering, covering) ?? pair("andNot", covering, clear) ?? pair("or", inside, inside);
  }

  #add(gate: GateName, a: Signal, b: Signal): Signal {
    const signal = gateOn(this.#circuit, gate, a, b);
    this.#known.push(signal);
    return signal;
  }
}
