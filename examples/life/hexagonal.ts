// A new shape of space is only a new coordinate. The world and its rules stay as they are.
import { type Coordinate, RuleSet, World } from "parlour/life";

class Hexagon implements Coordinate<Hexagon> {
  readonly q: number;
  readonly r: number;
  readonly key: string;

  constructor(q: number, r: number) {
    this.q = q;
    this.r = r;
    this.key = `${q},${r}`;
  }

  eachNeighbour(visit: (neighbour: Hexagon) => void): this {
    for (const way of [1, -1]) {
      visit(new Hexagon(this.q + way, this.r));
      visit(new Hexagon(this.q, this.r + way));
      visit(new Hexagon(this.q + way, this.r - way));
    }
    return this;
  }
}

// Norman Packard's snowflake: ice stays, and forms beside exactly one cell of ice.
const freezing = RuleSet.lifeLike({ birth: [1], survival: [0, 1, 2, 3, 4, 5, 6] });
const RADIUS = 6;

const rows = Array.from({ length: 2 * RADIUS + 1 }, () => Array.from({ length: 4 * RADIUS + 1 }, () => " "));
World.of(new Hexagon(0, 0))
  .after(RADIUS, freezing)
  .eachLiveCell(({ q, r }) => rows[RADIUS + r]?.splice(2 * (RADIUS + q) + r, 1, "*"));
for (const row of rows) console.log(row.join("").trimEnd());
