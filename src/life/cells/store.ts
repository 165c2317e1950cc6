// The nodes of a quadtree, packed in two typed arrays.
//
// A node of level k is a square of side 2^k. Level 4 is a leaf: for each bit plane of the state, sixteen rows of
// sixteen bits, with the leftmost cell in bit 0. A higher node is four ids, in the order NW, NE, SW, SE. Leaves and
// higher nodes are numbered apart, so an id means something only beside its level. Id 0 is empty space at every
// level, and nothing else is empty. Nodes are only ever added, so any number of trees can share one store.

export const LEAF_LEVEL = 4;
export const LEAF_SIDE = 16;

/** A little more than the thousand decimal digits that a number of generations may have. */
export const MAX_LEVEL = 3400;

export function planesFor(states: number): number {
  return Math.max(1, 32 - Math.clz32(states - 1));
}

export class NodeStore {
  readonly planes: number;
  /** How many 16-bit rows a leaf has, over all planes. */
  readonly leafLength: number;
  /** Replaced when it grows: read it again after adding a leaf. */
  rows: Uint16Array;
  /** Replaced when it grows: read it again after adding a node. */
  children: Uint32Array = new Uint32Array(4 * 16);
  leafCount = 1;
  nodeCount = 1;

  constructor(planes: number) {
    this.planes = planes;
    this.leafLength = planes * LEAF_SIDE;
    this.rows = new Uint16Array(this.leafLength * 16);
  }

  get bytes(): number {
    return 2 * this.leafLength * this.leafCount + 16 * this.nodeCount;
  }

  child(node: number, quadrant: number): number {
    return this.children[4 * node + quadrant] ?? 0;
  }

  row(leaf: number, plane: number, y: number): number {
    return this.rows[leaf * this.leafLength + plane * LEAF_SIDE + y] ?? 0;
  }

  /** The cells of a leaf's row that are in any state but 0. */
  occupied(leaf: number, y: number): number {
    let bits = 0;
    for (let plane = 0; plane < this.planes; plane++) bits |= this.row(leaf, plane, y);
    return bits;
  }

  state(leaf: number, x: number, y: number): number {
    let state = 0;
    for (let plane = 0; plane < this.planes; plane++) state |= ((this.row(leaf, plane, y) >> x) & 1) << plane;
    return state;
  }

  addNode(nw: number, ne: number, sw: number, se: number): number {
    if ((nw | ne | sw | se) === 0) return 0;
    const node = this.blankNode();
    const { children } = this;
    children[4 * node] = nw;
    children[4 * node + 1] = ne;
    children[4 * node + 2] = sw;
    children[4 * node + 3] = se;
    return node;
  }

  /** Copies `leafLength` rows from `source`. */
  addLeaf(source: Uint16Array, start = 0): number {
    const leaf = this.blankLeaf();
    const { rows, leafLength } = this;
    let any = 0;
    for (let index = 0; index < leafLength; index++) {
      const row = source[start + index] ?? 0;
      rows[leaf * leafLength + index] = row;
      any |= row;
    }
    if (any !== 0) return leaf;
    this.leafCount--;
    return 0;
  }

  /** Adds the leaf whose rows `rowOf` gives. Bits past the sixteenth are dropped. */
  computeLeaf(rowOf: (plane: number, y: number) => number): number {
    const rows = new Uint16Array(this.leafLength);
    for (let index = 0; index < rows.length; index++) rows[index] = rowOf(index >> 4, index & 15);
    return this.addLeaf(rows);
  }

  /** A node for the caller to fill in place, before any tree is shared. It must not stay empty. */
  blankNode(): number {
    if (4 * this.nodeCount === this.children.length) {
      const larger = new Uint32Array(2 * this.children.length);
      larger.set(this.children);
      this.children = larger;
    }
    return this.nodeCount++;
  }

  /** A leaf for the caller to fill in place, before any tree is shared. It must not stay empty. */
  blankLeaf(): number {
    if (this.leafLength * this.leafCount === this.rows.length) {
      const larger = new Uint16Array(2 * this.rows.length);
      larger.set(this.rows);
      this.rows = larger;
    }
    return this.leafCount++;
  }
}
