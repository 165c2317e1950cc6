import { boundsOf } from "../cells/bounds.ts";
import { type Cells, checkLevel, foldTree } from "../cells/cells.ts";
import { framedAround } from "../cells/reframe.ts";
import { LEAF_LEVEL, NodeStore } from "../cells/store.ts";
import { compiledRule } from "../kernel/compiled-rule.ts";
import { Machine, OutOfMemory } from "../kernel/machine.ts";
import type { Rule } from "../rules/rule.ts";

/** See kernel/assembly/hashlife/main.ts. Addresses past 2 GB arrive as negative numbers. */
interface HashLifeExports {
  readonly work: WebAssembly.Global;
  readonly nextSlot: WebAssembly.Global;
  useCircuit(planes: number, blockWork: number, alternates: boolean): void;
  usePrograms(planes: number, blockWork: number, even: number, odd: number, range: number, level: number): void;
  clear(mostBytes: number): void;
  limitNodes(mostBytes: number): void;
  putLeaf(): number;
  takeLeaf(node: number): void;
  join(nw: number, ne: number, sw: number, se: number): number;
  centreOf(node: number, level: number): number;
  jump(root: number, level: number, log: number, parity: number, budget: number): number;
  fullness(): number;
  collect(root: number, keepFutures: boolean, keepUnfinished: boolean): number;
}

export type JumpResult = "done" | "out-of-work" | "too-long";

const UNKNOWN = 1;
const SLOT_BYTES = 32;
/** Vectors computed in a block's eight generations, and the cost of hashing its result. */
const BLOCK_VECTORS = 52;
const LEAF_WORK = 100;
/** A collection that leaves the memory fuller than this would soon be needed again. */
const ROOMY = 0.7;

/** Drives the HashLife machine, and keeps the root's level and position. What it has learnt outlives any one pattern. */
export class HashLife {
  readonly #machine: Machine<HashLifeExports>;
  readonly #planes: number;
  /** A node of level k looks 2^(k - lag) generations ahead. */
  readonly #lag: number;
  readonly #leastLevel: number;
  #root = 0;
  #level = 0;
  #left = 0n;
  #top = 0n;
  /** How often the jump under way has had to forget futures. */
  #losses = 0;

  constructor(rule: Rule, mostBytes: number) {
    const compiled = compiledRule(rule);
    const { planes, range } = compiled;
    this.#machine = new Machine("hashlife", compiled);
    this.#planes = planes;
    this.#lag = 2 + Math.ceil(Math.log2(range));
    this.#leastLevel = Math.max(LEAF_LEVEL + 2, this.#lag + 2);
    const { exports } = this.#machine;
    if (compiled.layout === "bits") {
      exports.useCircuit(planes, LEAF_WORK + 0.7 * BLOCK_VECTORS * compiled.kernels[0].vectorWork, compiled.alternates);
    } else {
      const blockLevel = this.#lag + 1;
      const blockWork = LEAF_WORK + 4 ** blockLevel * (compiled.programs[0].cellWork + 0.5);
      exports.usePrograms(planes, blockWork, ...this.#machine.install(compiled.programs), range, blockLevel);
    }
    exports.clear(mostBytes);
  }

  get work(): number {
    return this.#machine.exports.work.value;
  }

  get bytes(): number {
    return this.#machine.buffer.byteLength;
  }

  limit(mostBytes: number): void {
    this.#machine.exports.limitNodes(mostBytes);
  }

  load(cells: Cells): void {
    const { exports } = this.#machine;
    const framed = framedAround(
      cells,
      boundsOf(cells) ?? { left: 0n, top: 0n, right: 0n, bottom: 0n },
      this.#leastLevel,
    );
    const putLeaf = (leaf: number): number => {
      this.#machine.offerLeaf(framed.store.rows, leaf);
      return exports.putLeaf();
    };
    this.#root = 0;
    this.#root = this.#withRoom(() => foldTree(framed, putLeaf, exports.join));
    [this.#level, this.#left, this.#top, this.#losses] = [framed.level, framed.left, framed.top, 0];
  }

  /** Tries to advance 2^log generations. After "out-of-work", the same call goes on from where this one stopped. */
  jump(log: number, generation: bigint, budget: number): JumpResult {
    const { exports } = this.#machine;
    const workLimit = this.work + budget;
    for (;;) {
      const future = this.#withRoom(() => {
        this.#frameFor(log);
        const root = this.#doubled(this.#root);
        return exports.jump(root, this.#level + 1, log, Number(generation & 1n), workLimit - this.work);
      });
      if (future !== UNKNOWN) {
        [this.#root, this.#losses] = [future, 0];
        return "done";
      }
      if (exports.fullness() < 1) return "out-of-work";
      if (!this.#makeRoom()) return "too-long";
    }
  }

  cells(): Cells {
    const { exports, exchange } = this.#machine;
    const store = new NodeStore(this.#planes);
    const words = new Uint32Array(this.#machine.buffer);
    const copies = new Uint32Array((exports.nextSlot.value >>> 0) / SLOT_BYTES);
    const copy = (node: number, level: number): number => {
      const known = copies[node >>> 5] ?? 0;
      if (node === 0 || known !== 0) return known;
      const at = node >>> 2;
      if (level === LEAF_LEVEL) exports.takeLeaf(node);
      const id =
        level === LEAF_LEVEL
          ? store.addLeaf(exchange)
          : store.addNode(
              copy(words[at] ?? 0, level - 1),
              copy(words[at + 1] ?? 0, level - 1),
              copy(words[at + 2] ?? 0, level - 1),
              copy(words[at + 3] ?? 0, level - 1),
            );
      copies[node >>> 5] = id;
      return id;
    };
    return { store, root: copy(this.#root, this.#level), level: this.#level, left: this.#left, top: this.#top };
  }

  /** Sizes the root so that the cells are in its middle half, and cannot leave it within the jump. */
  #frameFor(log: number): void {
    const wanted = Math.max(this.#leastLevel, log + this.#lag);
    while (this.#level > wanted && this.#isCentred(this.#root) && this.#isCentred(this.#centre())) {
      this.#reframe(this.#centre(), this.#level - 1);
    }
    while (this.#level < wanted || !this.#isCentred(this.#root)) {
      checkLevel(this.#level + 1);
      this.#reframe(this.#doubled(this.#root), this.#level + 1);
    }
  }

  #reframe(root: number, level: number): void {
    const shift = (1n << BigInt(this.#level - 1)) - (1n << BigInt(level - 1));
    [this.#root, this.#level, this.#left, this.#top] = [root, level, this.#left + shift, this.#top + shift];
  }

  #centre(): number {
    return this.#machine.exports.centreOf(this.#root, this.#level);
  }

  #children(node: number): number[] {
    return [...new Uint32Array(this.#machine.buffer, node >>> 0, 4)];
  }

  #isCentred(node: number): boolean {
    return this.#children(node).every((child, quadrant) =>
      this.#children(child).every((grandchild, corner) => grandchild === 0 || corner === 3 - quadrant),
    );
  }

  #doubled(node: number): number {
    const { join } = this.#machine.exports;
    const [nw = 0, ne = 0, sw = 0, se = 0] = this.#children(node);
    return join(join(0, 0, 0, nw), join(0, 0, ne, 0), join(0, sw, 0, 0), join(se, 0, 0, 0));
  }

  /** Frees ever more until there is room, and says whether the jump is still worth going on with. */
  #makeRoom(): boolean {
    const { exports } = this.#machine;
    this.#root = exports.collect(this.#root, true, true);
    if (exports.fullness() < ROOMY) return true;
    this.#root = exports.collect(this.#root, false, true);
    if (exports.fullness() < ROOMY && ++this.#losses < MOST_LOSSES) return true;
    [this.#root, this.#losses] = [exports.collect(this.#root, false, false), 0];
    return false;
  }

  /** Work that has no way to give up is tried once more with nothing kept but the root. */
  #withRoom(work: () => number): number {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof OutOfMemory)) throw error;
      this.#root = this.#machine.exports.collect(this.#root, false, false);
      return work();
    }
  }
}

/** Forgetting can make a jump redo its work without end, where shorter ones would get through. */
const MOST_LOSSES = 8;
