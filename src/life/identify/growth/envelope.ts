import { CellsBuilder } from "../../cells/builder.ts";
import type { Cells } from "../../cells/cells.ts";
import { LEAF_LEVEL, LEAF_SIDE } from "../../cells/store.ts";
import { Pattern } from "../../pattern.ts";
import { reachOf } from "../../rules/traits.ts";
import { type Lab, type Work, workFor } from "../lab.ts";
import { cellsOf, type Frame, frameOf, joinedRuns, type Run } from "../objects/frame.ts";
import { linkedGroups } from "../objects/link.ts";

/** The pattern's cells, grouped through every cell that is alive at some time in the next `span` generations. */
export function* groupsOver(lab: Lab, pattern: Pattern, span: number): Work<Frame[]> {
  const { rule } = pattern;
  const envelope = new CellsBuilder(2);
  lab.load(pattern);
  for (let time = 0; time <= span; time++) {
    addTo(envelope, lab.pattern.cells);
    yield workFor(lab.population / 2);
    yield* lab.run(1);
  }
  const frame = frameOf(Pattern.of(envelope.build(), { rule }));
  const groups = yield* linkedGroups([frame], { within: 2 * reachOf(rule.transitions[0]), between: 0 });
  const groupOf = runFinder(groups.map(([runs = []]) => runs));
  const members = groups.map((): Run[] => []);
  for (const cell of cellsOf(frameOf(pattern))) members[groupOf(cell)]?.push(cell);
  return members.map(joinedRuns);
}

function addTo(envelope: CellsBuilder, { store, root, level: rootLevel, left, top }: Cells): void {
  const visit = (node: number, level: number, x: number, y: number): void => {
    if (node === 0) return;
    if (level > LEAF_LEVEL) {
      const half = 2 ** (level - 1);
      for (let quadrant = 0; quadrant < 4; quadrant++) {
        visit(store.child(node, quadrant), level - 1, x + half * (quadrant & 1), y + half * (quadrant >> 1));
      }
      return;
    }
    const column = Math.floor(x / LEAF_SIDE);
    for (let row = 0; row < LEAF_SIDE; row++) {
      const bits = store.occupied(node, row) << (x - column * LEAF_SIDE);
      envelope.word(column, y + row, bits & 0xffff, 1);
      envelope.word(column + 1, y + row, bits >>> LEAF_SIDE, 1);
    }
  };
  visit(root, rootLevel, Number(left), Number(top));
}

/** Gives the index of the frame that holds a cell. */
function runFinder(frames: readonly Frame[]): (cell: Run) => number {
  const rows = new Map<number, (readonly [run: Run, frame: number])[]>();
  for (const [index, frame] of frames.entries()) {
    for (const run of frame) {
      const row = rows.get(run.y) ?? [];
      row.push([run, index]);
      rows.set(run.y, row);
    }
  }
  return ({ x, y }) => rows.get(y)?.find(([run]) => run.x <= x && x < run.x + run.length)?.[1] ?? -1;
}
