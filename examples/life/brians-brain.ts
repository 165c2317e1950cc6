// Brian's Brain has three states. On a torus, a ship that leaves by one edge comes back by the other.
import { Point2D, RuleSet, World } from "parlour/life";
import { draw } from "./draw.ts";

const [READY, FIRING, RESTING] = [0, 1, 2];

const briansBrain = new RuleSet()
  .forState(READY, (cell) => cell.become(cell.hasNeighbours(FIRING, 2) ? FIRING : READY))
  .forState(FIRING, (cell) => cell.become(RESTING))
  .forState(RESTING, (cell) => cell.become(READY));

const at = (x: number, y: number): Point2D => Point2D.onTorus(x, y, 8, 4);
const ship = World.of(at(6, 1), at(6, 2)).place(at(5, 1), RESTING).place(at(5, 2), RESTING);

for (const generation of [0, 2]) draw(ship.after(generation, briansBrain), 8, 4, ".O-");
