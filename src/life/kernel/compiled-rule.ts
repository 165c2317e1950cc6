import { planesFor } from "../cells/store.ts";
import type { Rule } from "../rules/rule.ts";
import { reachOf } from "../rules/traits.ts";
import type { TableTransition } from "../rules/transition.ts";
import { blockKernel } from "./block-kernel.ts";
import { type ByteProgram, byteProgram } from "./byte-program.ts";
import { ruleCircuit } from "./rule-circuit.ts";
import { tileKernel } from "./tile-kernel.ts";

/** What each node of a circuit costs for a vector of cells, in rough nanoseconds. */
const NODE_WORK = 0.1;

type ByParity<T> = readonly [even: T, odd: T];

export interface RowKernels {
  readonly vectorWork: number;
  tile(isShared: boolean): WebAssembly.Module;
  block(isShared: boolean): WebAssembly.Module;
}

/** A rule in the form that the engines run: circuits over bit planes, or programs over bytes. */
export type CompiledRule = { readonly planes: number; readonly range: number; readonly alternates: boolean } & (
  | { readonly layout: "bits"; readonly kernels: ByParity<RowKernels> }
  | { readonly layout: "bytes"; readonly programs: ByParity<ByteProgram> }
);

const compiled = new WeakMap<Rule, CompiledRule>();

export function compiledRule(rule: Rule): CompiledRule {
  const result = compiled.get(rule) ?? compile(rule);
  compiled.set(rule, result);
  return result;
}

function compile({ states, grid, transitions: [even, odd] }: Rule): CompiledRule {
  const shared = { planes: planesFor(states), range: reachOf(even), alternates: even !== odd };
  if (even.kind === "table" && odd.kind === "table") {
    const kernels = rowKernels(even, states, grid !== undefined);
    return {
      ...shared,
      layout: "bits",
      kernels: [kernels, shared.alternates ? rowKernels(odd, states, grid !== undefined) : kernels],
    };
  }
  if (even.kind === "table" || odd.kind === "table") throw new Error("A rule's two transitions must share a layout");
  const program = byteProgram(even, states);
  return { ...shared, layout: "bytes", programs: [program, shared.alternates ? byteProgram(odd, states) : program] };
}

function rowKernels(transition: TableTransition, states: number, isBounded: boolean): RowKernels {
  const rule = ruleCircuit(transition, states);
  return {
    vectorWork: NODE_WORK * rule.circuit.needed(rule.outputs).length,
    tile: onceEachWay((isShared) => tileKernel(rule, { isBounded, isShared })),
    block: onceEachWay((isShared) => blockKernel(rule, isShared)),
  };
}

/** Remembers a module for plain memory, and one for shared memory. */
export function onceEachWay<T>(make: (isShared: boolean) => T): (isShared: boolean) => T {
  const [plain, shared] = [once(() => make(false)), once(() => make(true))];
  return (isShared) => (isShared ? shared() : plain());
}

export function once<T>(make: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= make());
}
