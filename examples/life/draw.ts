import type { Point2D, World } from "parlour/life";

/** Prints the cells from (0, 0) to (width - 1, height - 1), with a mark for each state. */
export function draw(world: World<Point2D>, width: number, height: number, marks = ".O"): void {
  const rows = Array.from({ length: height }, () => Array.from({ length: width }, () => marks[0]));
  world.eachLiveCell(({ x, y }, state) => rows[y]?.splice(x, 1, marks[state]));
  console.log(`${rows.map((row) => row.join("")).join("\n")}\n`);
}
