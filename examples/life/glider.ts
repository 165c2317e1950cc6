// A glider moves one cell down and one to the right in every four generations.
import { Point2D, RuleSet, World } from "parlour/life";
import { draw } from "./draw.ts";

const glider = World.of(Point2D.at(1, 0), Point2D.at(2, 1), Point2D.at(0, 2), Point2D.at(1, 2), Point2D.at(2, 2));

for (const generation of [0, 4]) draw(glider.after(generation, RuleSet.conway()), 4, 4);
