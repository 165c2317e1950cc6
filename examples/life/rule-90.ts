// Rule 90, written by hand: a cell lives when its two neighbours differ. It draws Sierpinski's triangle.
import { RuleSet } from "parlour/life";
import { drawLine } from "./draw-line.ts";

const rule90 = new RuleSet().forAll((cell) => {
  const [left, right] = cell.neighbours;
  cell.become(left === right ? 0 : 1);
});

drawLine(rule90, 16);
