import { Point1D, type RuleSet, World } from "parlour/life";

/** Prints a row for each generation of a line that starts with one cell. */
export function drawLine(rules: RuleSet, rows: number): void {
  let world = World.of(Point1D.at(rows - 1));
  for (let row = 0; row < rows; row++) {
    const cells = Array.from({ length: 2 * rows - 1 }, (_, x) => (world.hasState(Point1D.at(x), 1) ? "O" : "."));
    console.log(cells.join(""));
    world = world.after(1, rules);
  }
}
