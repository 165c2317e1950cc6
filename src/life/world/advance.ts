import { limitError } from "../../core/errors.ts";
import { type Integer, toCount } from "../arguments.ts";
import { CellsBuilder } from "../cells/builder.ts";
import { Pattern } from "../pattern.ts";
import { fillsEmptySpace, reachOf } from "../rules/traits.ts";
import { edgesOf } from "./edges.ts";
import { Point2D, type Surface } from "./point-2d.ts";
import { rulesOf } from "./transition-rules.ts";
import { checkSize, World } from "./world.ts";

const MAX_VISITS = 100_000_000;

/** Runs a pattern on `World`, cell by cell. It is slow, and plain enough to check the fast engines by. */
export function advanceOnWorld(pattern: Pattern, generations: Integer): Pattern {
  const { rule } = pattern;
  const end = pattern.generation + toCount("The number of generations", generations);
  if (end === pattern.generation) return pattern;
  const [even, odd] = rule.transitions;
  const [evenRules, oddRules] = [rulesOf(even, rule.states), rulesOf(odd, rule.states)];
  const [left, top] = cornerOf(pattern);
  let world = worldOf(pattern, left, top);
  for (let generation = pattern.generation; generation < end; generation++) {
    if (world.isEmpty() && !fillsEmptySpace(even)) break;
    world = world.after(1, generation % 2n === 0n ? evenRules : oddRules);
  }
  const builder = new CellsBuilder(rule.states);
  world.eachLiveCell(({ x, y }, state) => builder.run(x, y, 1, state));
  return Pattern.of(builder.build(left, top), { ...pattern, generation: end });
}

/** The cell that is (0, 0) in the world: the grid's corner, or along an endless side the pattern's. */
function cornerOf({ rule: { grid }, bounds }: Pattern): [bigint, bigint] {
  const start = (side = 0, otherwise = 0n): bigint => (side > 0 ? -BigInt(side) / 2n : otherwise);
  return [start(grid?.width, bounds?.left), start(grid?.height, bounds?.top)];
}

function worldOf(pattern: Pattern, left: bigint, top: bigint): World<Point2D> {
  const { grid, tiling, downParity, transitions } = pattern.rule;
  const mirroredAt = tiling === "triangular" ? Number((left + top + 1n) & 1n) ^ downParity : undefined;
  const surface: Surface = { range: reachOf(transitions[0]), mirroredAt, edges: grid && edgesOf(grid) };
  const origin = Point2D.on(surface, 0, 0);
  const everywhere = grid && fillsEmptySpace(transitions[0]) ? allOf(surface, grid.width, grid.height) : undefined;
  checkWork(everywhere?.length ?? Number(pattern.population), surface);
  const world = everywhere ? World.finite(origin, everywhere) : World.empty(origin);
  const cells = pattern.cellsIn();
  const [dx, dy] = [Number(cells.left - left), Number(cells.top - top)];
  cells.states.forEach((state, index) => {
    world.place(Point2D.on(surface, dx + (cells.x[index] ?? 0), dy + (cells.y[index] ?? 0)), state);
  });
  return world;
}

function allOf(surface: Surface, width: number, height: number): Point2D[] {
  checkSize(width * height);
  return Array.from({ length: width * height }, (_, index) =>
    Point2D.on(surface, index % width, Math.floor(index / width)),
  );
}

/** Even one live cell has a whole square of fringe, each cell of which looks at a square of its own. */
function checkWork(cells: number, { range }: Surface): void {
  checkSize(cells);
  const square = (2 * range + 1) ** 2;
  if ((cells + square) * square > MAX_VISITS) {
    throw limitError("One generation of the general world", MAX_VISITS, "visits to neighbours");
  }
}
