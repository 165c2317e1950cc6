// A block never changes.
import { Point2D, RuleSet, World } from "parlour/life";
import { draw } from "./draw.ts";

const block = World.of(Point2D.at(1, 1), Point2D.at(2, 1), Point2D.at(1, 2), Point2D.at(2, 2));

draw(block.after(100, RuleSet.conway()), 4, 4);
