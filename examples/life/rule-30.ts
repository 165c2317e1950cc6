// Rule 30, by its number. It tells left from right, so it needs each neighbour's state and not only their count.
import { RuleSet } from "parlour/life";
import { drawLine } from "./draw-line.ts";

drawLine(RuleSet.elementary(30), 16);
