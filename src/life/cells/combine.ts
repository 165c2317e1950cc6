import { boundsOf, contains, enclosing } from "./bounds.ts";
import type { Cells } from "./cells.ts";
import { DeepWalk } from "./deep-walk.ts";
import { framedAround, reframed } from "./reframe.ts";
import { LEAF_LEVEL, LEAF_SIDE } from "./store.ts";
import { inStore } from "./transform.ts";

/** `base` with the cells of `upper` laid over it. `upper` must need no more planes than `base` has. */
export function overlaid(base: Cells, upper: Cells): Cells {
  const upperBounds = boundsOf(upper);
  if (!upperBounds) return base;
  const { store } = base;
  const lower = framedAround(base, enclosing(boundsOf(base) ?? upperBounds, upperBounds));
  const aligned = reframed(inStore(upper, store), lower.left, lower.top, lower.level);
  const known = new Map<string, number>();
  const walk = new DeepWalk();

  const mergeLeaves = (a: number, b: number): number =>
    store.computeLeaf((plane, y) => (store.row(a, plane, y) & ~store.occupied(b, y)) | store.row(b, plane, y));
  const merge = (a: number, b: number, level: number): number => {
    if (a === 0 || b === 0) return a || b;
    if (level === LEAF_LEVEL) return mergeLeaves(a, b);
    const key = `${a} ${b}`;
    if (level === walk.floor && !known.has(key)) walk.putOff(merge, a, b, level);
    const node =
      known.get(key) ??
      store.addNode(
        merge(store.child(a, 0), store.child(b, 0), level - 1),
        merge(store.child(a, 1), store.child(b, 1), level - 1),
        merge(store.child(a, 2), store.child(b, 2), level - 1),
        merge(store.child(a, 3), store.child(b, 3), level - 1),
      );
    known.set(key, node);
    return node;
  };
  return { ...lower, root: walk.run(lower.level, () => merge(lower.root, aligned.root, lower.level)) };
}

/** Whether two fields hold the same states in the same places. */
export function sameCells(first: Cells, second: Cells): boolean {
  if (first.store.planes < second.store.planes) return sameCells(second, first);
  const [bounds, otherBounds] = [boundsOf(first), boundsOf(second)];
  if (!bounds || !otherBounds) return bounds === otherBounds;
  if (!contains(bounds, otherBounds) || !contains(otherBounds, bounds)) return false;
  const { store } = first;
  const { store: other, root } = reframed(
    second.store.planes === store.planes ? second : inStore(second, store),
    first.left,
    first.top,
    first.level,
  );
  const known = new Map<string, boolean>();
  const walk = new DeepWalk();

  const sameLeaves = (a: number, b: number): boolean => {
    for (let plane = 0; plane < store.planes; plane++) {
      for (let y = 0; y < LEAF_SIDE; y++) if (store.row(a, plane, y) !== other.row(b, plane, y)) return false;
    }
    return true;
  };
  const same = (a: number, b: number, level: number): boolean => {
    if (a === 0 || b === 0) return a === b;
    if (level === LEAF_LEVEL) return sameLeaves(a, b);
    const key = `${a} ${b}`;
    const answer = known.get(key);
    if (answer !== undefined) return answer;
    if (level === walk.floor) walk.putOff(same, a, b, level);
    let quadrant = 0;
    while (quadrant < 4 && same(store.child(a, quadrant), other.child(b, quadrant), level - 1)) quadrant++;
    known.set(key, quadrant === 4);
    return quadrant === 4;
  };
  return walk.run(first.level, () => same(first.root, root, first.level));
}
