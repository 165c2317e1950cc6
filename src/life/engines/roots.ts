import { checkLevel } from "../cells/cells.ts";
import { DeepWalk } from "../cells/deep-walk.ts";
import { LEAF_LEVEL, type NodeStore } from "../cells/store.ts";
import type { Machine } from "../kernel/machine.ts";

/** See kernel/assembly/hashlife/main.ts. Addresses past 2 GB arrive as negative numbers. */
export interface HashLifeExports {
  readonly work: WebAssembly.Global;
  readonly roots: WebAssembly.Global;
  clearPages(mostBytes: number): void;
  limitPages(mostBytes: number): void;
  pagesInUseEnd(): number;
  fullness(): number;
  putLeaf(): number;
  takeLeaf(node: number): void;
  takeLayers(first: number, second: number): void;
  join(nw: number, ne: number, sw: number, se: number): number;
  merged(first: number, second: number, level: number): number;
  centreOf(node: number, level: number): number;
  jump(root: number, level: number, log: number, parity: number, budget: number): boolean;
  jumpLayers(first: number, second: number, level: number, log: number, budget: number): boolean;
  stoppedAmongPassingShips(): boolean;
  collect(keepFutures: boolean, keepUnfinished: boolean): void;
}

/** The cells are those of both layers. Outside streams, the second is empty. */
type Layers = readonly [first: number, second: number];

const SLOT_BITS = 5;

/** The roots of the HashLife machine, with their level and position. The machine holds them, as a collection moves them. */
export class Roots {
  level = 0;
  left = 0n;
  top = 0n;
  readonly #machine: Machine<HashLifeExports>;

  constructor(machine: Machine<HashLifeExports>) {
    this.#machine = machine;
  }

  reset(root: number, { level, left, top }: Pick<Roots, "level" | "left" | "top">): void {
    this.#layers = [root, 0];
    [this.level, this.left, this.top] = [level, left, top];
  }

  /** Puts all the cells in the first layer. */
  merge(): void {
    this.#layers = [this.#machine.exports.merged(...this.#layers, this.level), 0];
  }

  /** Makes the roots the smallest, from `leastLevel` up, that have all the cells in their middle half. */
  centre(leastLevel: number): void {
    while (this.level > leastLevel && this.#areCentred(this.#layers) && this.#areCentred(this.#centres())) {
      this.#reframe(this.#centres(), this.level - 1);
    }
    while (this.level < leastLevel || !this.#areCentred(this.#layers)) {
      checkLevel(this.level + 1);
      this.#reframe(this.doubled(), this.level + 1);
    }
  }

  /** The nodes of twice the side that have the roots at their centres. */
  doubled(): Layers {
    const { join } = this.#machine.exports;
    return this.#each((root) => {
      const [nw = 0, ne = 0, sw = 0, se = 0] = this.#words(root, 4);
      return join(join(0, 0, 0, nw), join(0, 0, ne, 0), join(0, sw, 0, 0), join(se, 0, 0, 0));
    });
  }

  /** Copies the cells into a store, and gives their root. It makes no node in the machine, which may be full. */
  copyTo(store: NodeStore): number {
    const { exports, exchange, buffer } = this.#machine;
    const words = new Uint32Array(buffer);
    const copies = new Uint32Array(exports.pagesInUseEnd() >>> SLOT_BITS);
    const mergers = new Map<number, number>();
    const walk = new DeepWalk();
    const child = (node: number, quadrant: number): number => words[(node >>> 2) + quadrant] ?? 0;
    const copy = (node: number, level: number): number => {
      const known = copies[node >>> SLOT_BITS] ?? 0;
      if (node === 0 || known !== 0) return known;
      if (level === walk.floor) walk.putOff(copy, node, level);
      if (level === LEAF_LEVEL) exports.takeLeaf(node);
      const id =
        level === LEAF_LEVEL
          ? store.addLeaf(exchange)
          : store.addNode(
              copy(child(node, 0), level - 1),
              copy(child(node, 1), level - 1),
              copy(child(node, 2), level - 1),
              copy(child(node, 3), level - 1),
            );
      copies[node >>> SLOT_BITS] = id;
      return id;
    };
    const copyBoth = (first: number, second: number, level: number): number => {
      if (first === 0 || second === 0) return copy(first || second, level);
      if (level === LEAF_LEVEL) {
        exports.takeLayers(first, second);
        return store.addLeaf(exchange);
      }
      // Two slot numbers have 54 bits, which a double holds only with the first of them signed.
      const key = (first >> SLOT_BITS) * 2 ** 27 + (second >>> SLOT_BITS);
      const quarter = (quadrant: number): number =>
        copyBoth(child(first, quadrant), child(second, quadrant), level - 1);
      const id = mergers.get(key) ?? store.addNode(quarter(0), quarter(1), quarter(2), quarter(3));
      mergers.set(key, id);
      return id;
    };
    return walk.run(this.level, () => copyBoth(...this.#layers, this.level));
  }

  get #layers(): Layers {
    const [first = 0, second = 0] = this.#words(this.#machine.exports.roots.value, 2);
    return [first, second];
  }

  set #layers(layers: Layers) {
    this.#words(this.#machine.exports.roots.value, 2).set(layers);
  }

  #each(change: (root: number) => number): Layers {
    const [first, second] = this.#layers;
    return [change(first), change(second)];
  }

  #centres(): Layers {
    return this.#each((root) => this.#machine.exports.centreOf(root, this.level));
  }

  #reframe(layers: Layers, level: number): void {
    const shift = (1n << BigInt(this.level - 1)) - (1n << BigInt(level - 1));
    [this.#layers, this.level, this.left, this.top] = [layers, level, this.left + shift, this.top + shift];
  }

  #areCentred(layers: Layers): boolean {
    const isInner = (child: number, quadrant: number): boolean =>
      this.#words(child, 4).every((grandchild, corner) => grandchild === 0 || corner === 3 - quadrant);
    return layers.every((root) => root === 0 || this.#words(root, 4).every(isInner));
  }

  #words(address: number, count: number): Uint32Array {
    return new Uint32Array(this.#machine.buffer, address >>> 0, count);
  }
}
