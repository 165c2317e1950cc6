import { expect, test } from "vitest";
import { Random } from "../../core/random.ts";
import { passingShips } from "../testing/ships.ts";
import { Universe } from "../universe.ts";
import { EngineChooser } from "./chooser.ts";
import { CellHolder } from "./holder.ts";

function run(pattern, generations, engine, budget = Number.POSITIVE_INFINITY) {
  const holder = new CellHolder(pattern.rule, 2 ** 30);
  holder.reset(pattern.cells, 0n);
  const chooser = new EngineChooser(holder, engine);
  chooser.advance(generations, budget);
  return { work: holder.work, engine: chooser.engine, isDone: holder.generation === generations };
}

// In the last rule, gliders still fly, and two cells on either side of an empty one give birth: so near misses count.
test.each([
  ["glider", "B3/S23"],
  ["lwss", "B3/S23"],
  ["glider", "B2in3/S23"],
])("streams of %ss under %s agree with tiles, from a crash to a clear miss", (ship, rule) => {
  const random = Random.seeded(1);
  const [streams, tiles] = ["streams", "tiles"].map(
    (engine) => new Universe(passingShips(random, { ship, rule, count: 0, gap: 0 }), { engine }),
  );
  const outcomes = new Set();
  for (let gap = -16; gap <= 16; gap++) {
    for (let turn = 0; turn < 8; turn++) {
      const pattern = passingShips(random, { ship, rule, count: 3, gap, turn });
      const generations = 256 + random.below(64);
      for (const universe of [streams, tiles]) {
        universe.restore(pattern);
        universe.advance(generations);
      }
      expect(streams.snapshot().hasSameCells(tiles.snapshot()), `gap ${gap}, turn ${turn}`).toBe(true);
      outcomes.add(tiles.population <= 2n * pattern.population && tiles.population >= pattern.population);
    }
  }
  expect(outcomes.size).toBe(2);
});

test("streams stay exact while memory is collected", () => {
  const pattern = passingShips(Random.seeded(2), { ship: "glider", count: 400, gap: 40 });
  const [tight, tiles] = [{ engine: "streams", maxMemory: 1 }, { engine: "tiles" }].map((options) => {
    const universe = new Universe(pattern, options);
    universe.advance(9001);
    return universe.snapshot();
  });
  expect(tight.population).toBe(4000n);
  expect(tight.hasSameCells(tiles)).toBe(true);
});

test.each(["glider", "lwss"])("auto finds that %ss pass each other, and saves most of HashLife's work", (ship) => {
  const pattern = passingShips(Random.seeded(3), { ship, count: 1000, gap: 60 });
  const auto = run(pattern, 2n ** 17n, "auto");
  expect(auto.engine).toBe("streams");
  expect(run(pattern, 2n ** 17n, "hashlife", 2 * auto.work).isDone).toBe(false);
});
