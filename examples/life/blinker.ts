// A blinker turns in every generation. Conway's Life is spelt out here: a rule for live cells and one for dead ones.
import { Point2D, RuleSet, World } from "parlour/life";
import { draw } from "./draw.ts";

const life = new RuleSet()
  .forState(1, (cell) => cell.become(cell.hasNeighbours(1, 2, 3) ? 1 : 0))
  .forState(0, (cell) => cell.become(cell.hasNeighbours(1, 3) ? 1 : 0));

const blinker = World.of(Point2D.at(0, 1), Point2D.at(1, 1), Point2D.at(2, 1));

for (const generation of [0, 1, 2]) draw(blinker.after(generation, life), 3, 3);
