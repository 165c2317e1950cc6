import { boundsOf } from "../cells/bounds.ts";
import { type Cells, foldTree } from "../cells/cells.ts";
import { framedAround } from "../cells/reframe.ts";
import { LEAF_LEVEL, NodeStore } from "../cells/store.ts";
import { compiledRule } from "../kernel/compiled-rule.ts";
import type { Threads } from "../kernel/helpers.ts";
import { Machine, OutOfMemory } from "../kernel/machine.ts";
import type { Rule } from "../rules/rule.ts";
import { type HashLifeExports, Roots } from "./roots.ts";

export type JumpResult = "done" | "out-of-work" | "too-long";

/** Vectors computed in a block's eight generations, and the cost of hashing its result. */
const BLOCK_VECTORS = 52;
const LEAF_WORK = 120;
/** A collection that leaves the memory fuller than this would soon be needed again. */
const ROOMY = 0.7;
/** Forgetting can make a jump redo its work without end, where shorter ones would get through. */
const MOST_LOSSES = 8;
const MANY_COLLECTIONS = 4;
/** Merging two layers recurses on the call stack, so a deeper tree runs as one. */
const LAST_LAYERED_LEVEL = 256;

/** Drives the HashLife machine. What it has learnt outlives any one pattern. */
export class HashLife {
  /** Whether the rule allows the two layers of streams. */
  readonly hasStreams: boolean;
  /** Whether any jump has filled the memory so often that it must have been redoing its work. */
  isShortOfMemory = false;
  readonly #machine: Machine<HashLifeExports>;
  readonly #roots: Roots;
  readonly #planes: number;
  /** A node of level k looks 2^(k - lag) generations ahead. */
  readonly #lag: number;
  readonly #leastLevel: number;
  /** How often the jump under way has filled the memory, and how often it has then had to forget futures. */
  #collections = 0;
  #losses = 0;

  constructor(rule: Rule, mostBytes: number, threads?: Threads) {
    const compiled = compiledRule(rule);
    const { planes, range, alternates } = compiled;
    const machine = new Machine<HashLifeExports>("hashlife", compiled, threads);
    [this.#machine, this.#roots, this.#planes] = [machine, new Roots(machine), planes];
    this.#lag = 2 + Math.ceil(Math.log2(range));
    this.#leastLevel = Math.max(LEAF_LEVEL + 2, this.#lag + 2);
    this.hasStreams = compiled.layout === "bits" && planes === 1 && !alternates;
    if (compiled.layout === "bits") {
      machine.prepare("useCircuit", planes, LEAF_WORK + BLOCK_VECTORS * compiled.kernels[0].vectorWork, alternates);
    } else {
      const blockLevel = this.#lag + 1;
      const blockWork = LEAF_WORK + 4 ** blockLevel * (compiled.programs[0].cellWork + 0.5);
      machine.prepare("usePrograms", planes, blockWork, ...machine.install(compiled.programs), range, blockLevel);
    }
    machine.exports.clearPages(mostBytes);
  }

  get work(): number {
    return this.#machine.exports.work.value;
  }

  get bytes(): number {
    return this.#machine.buffer.byteLength;
  }

  /** After a plain jump has run out of work: whether it was then working on nothing but ships that pass each other. */
  get stoppedAmongPassingShips(): boolean {
    return this.hasStreams && this.#withRoom(() => Boolean(this.#machine.exports.stoppedAmongPassingShips()));
  }

  limit(mostBytes: number): void {
    this.#machine.exports.limitPages(mostBytes);
  }

  load(cells: Cells): void {
    const { exports } = this.#machine;
    const bounds = boundsOf(cells) ?? { left: 0n, top: 0n, right: 0n, bottom: 0n };
    const framed = framedAround(cells, bounds, this.#leastLevel);
    const putLeaf = (leaf: number): number => {
      this.#machine.offerLeaf(framed.store.rows, leaf);
      return exports.putLeaf();
    };
    this.#roots.reset(0, framed);
    this.#roots.reset(
      this.#withRoom(() => foldTree(framed, putLeaf, exports.join)),
      framed,
    );
    this.#losses = 0;
  }

  /** Tries to advance 2^log generations. After "out-of-work", the same call goes on from where this one stopped. */
  jump(log: number, generation: bigint, budget: number, onStreams: boolean): JumpResult {
    const workLimit = this.work + budget;
    this.#machine.recruit(this.work);
    for (;;) {
      try {
        if (!this.#tryJump(log, Number(generation & 1n), workLimit - this.work, onStreams)) return "out-of-work";
        [this.#collections, this.#losses] = [0, 0];
        return "done";
      } catch (error) {
        if (!(error instanceof OutOfMemory)) throw error;
      }
      if (!this.#makeRoom()) return "too-long";
    }
  }

  cells(): Cells {
    const store = new NodeStore(this.#planes);
    const { level, left, top } = this.#roots;
    return { store, root: this.#roots.copyTo(store), level, left, top };
  }

  dispose(): void {
    this.#machine.dispose();
  }

  #tryJump(log: number, parity: number, budget: number, onStreams: boolean): boolean {
    const { exports } = this.#machine;
    const roots = this.#roots;
    const leastLevel = Math.max(this.#leastLevel, log + this.#lag);
    const isLayered = onStreams && this.hasStreams && Math.max(leastLevel, roots.level) < LAST_LAYERED_LEVEL;
    if (!isLayered) roots.merge();
    // The cells are then in the middle half of the root, and cannot leave the root within the jump.
    roots.centre(leastLevel);
    const [first, second] = roots.doubled();
    return isLayered
      ? exports.jumpLayers(first, second, roots.level + 1, log, budget)
      : exports.jump(first, roots.level + 1, log, parity, budget);
  }

  /** Frees ever more until there is room, and says whether the jump is still worth going on with. */
  #makeRoom(): boolean {
    const { exports } = this.#machine;
    this.isShortOfMemory ||= ++this.#collections >= MANY_COLLECTIONS;
    exports.collect(true, true);
    if (exports.fullness() < ROOMY) return true;
    exports.collect(false, true);
    if (exports.fullness() < ROOMY && ++this.#losses < MOST_LOSSES) return true;
    exports.collect(false, false);
    this.#losses = 0;
    return false;
  }

  /** Work that has no way to give up is tried once more with nothing kept but the roots. */
  #withRoom<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof OutOfMemory)) throw error;
      this.#machine.exports.collect(false, false);
      return work();
    }
  }
}
