import { describe, expect, test } from "vitest";
import { parsePattern } from "./formats/read.ts";
import { advanceOnWorld, listed } from "./testing/oracle.ts";
import { soup } from "./testing/soup.ts";
import { Universe } from "./universe.ts";

const ENGINES = ["auto", "tiles", "hashlife", "streams"];
const rle = (cells, rule = "B3/S23") => parsePattern(`#CXRLE Pos=0,0\nx = 0, y = 0, rule = ${rule}\n${cells}`).pattern;
const GLIDER = "bo$2bo$3o!";
const GUN = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";
const box = (left, top, right, bottom) => ({
  left: BigInt(left),
  top: BigInt(top),
  right: BigInt(right),
  bottom: BigInt(bottom),
});

function advanced(pattern, generations, options) {
  const universe = new Universe(pattern, options);
  expect(universe.advance(generations)).toBe(BigInt(generations));
  return universe;
}

// The expected figures are Golly's.
describe.each(ENGINES)("on %s", (engine) => {
  test.each([
    ["b2o$2o$bo!", 1103, 116n, box(-240, -258, 260, 266)],
    ["bo$3bo$2o2b3o!", 5206, 633n, box(-1123, -1247, 1201, 1249)],
    ["6bo$2o$bo3b3o!", 130, 0n, null],
    ["o3b3o$3o2bo$bo!", 17331, 1744n, box(-4299, -4306, 4294, 4031)],
    ["bo$obo$bo8$8bo$6bobo$5b2obo2$4b3o!", 29055, 1625n, box(-7241, -7251, 7080, 7090)],
  ])("%s settles at %i", (cells, generations, population, bounds) => {
    const universe = advanced(rle(cells), generations, { engine });
    expect([universe.population, universe.bounds]).toEqual([population, bounds]);
  });

  test("a background that flashes is followed one generation at a time", () => {
    const universe = new Universe(rle(GLIDER, "B03/S23"), { engine });
    const steps = Array.from(
      { length: 6 },
      () => universe.advance(1) && [Number(universe.population), universe.background],
    );
    expect(steps).toEqual([
      [17, 1],
      [6, 0],
      [24, 1],
      [10, 0],
      [31, 1],
      [12, 0],
    ]);
  });

  test("a glider flies true at 10^100", () => {
    const far = 10n ** 100n;
    expect(advanced(rle(GLIDER).moved(far, -far), 4000, { engine }).bounds).toEqual(
      box(far + 1000n, 1000n - far, far + 1002n, 1002n - far),
    );
  });

  test("a glider on a torus reaches any generation", () => {
    // It is back where it began every 4 * lcm(30, 20) generations.
    const start = rle(GLIDER, "B3/S23:T30,20");
    const generations = 10n ** 30n + 77n;
    expect(listed(advanced(start, generations, { engine }).snapshot())).toEqual(
      listed(advanceOnWorld(start, generations % 240n)),
    );
  });

  test.each(["3o!", "10o!", "!"])("%s repeats to any generation", (cells) => {
    const expected = advanceOnWorld(rle(cells), 31n);
    expect(listed(advanced(rle(cells), 30n * 10n ** 20n + 1n, { engine }).snapshot())).toEqual(listed(expected));
  });

  test("slices under a small budget add up to the whole", () => {
    const universe = new Universe(soup(64), { engine });
    let calls = 0;
    for (; universe.generation < 3001n; calls++) universe.advance(3001n - universe.generation, { budget: 0.02 });
    expect(calls).toBeGreaterThan(20);
    expect(universe.snapshot().hasSameCells(advanced(soup(64), 3001, { engine: "tiles" }).snapshot())).toBe(true);
  });

  test("a run that is given up part-way leaves a valid universe", () => {
    const universe = new Universe(soup(128), { engine });
    const made = universe.advance(10n ** 9n, { budget: 3 });
    expect(made).toBeLessThan(10n ** 9n);
    universe.advance(5);
    expect(universe.snapshot().hasSameCells(advanced(soup(128), made + 5n, { engine: "tiles" }).snapshot())).toBe(true);
  });

  test("running out of memory is an error that leaves a valid universe", () => {
    const seeds = soup(16, "B2/S");
    const universe = new Universe(seeds, { engine, maxMemory: 1 });
    expect(() => universe.advance(10n ** 6n)).toThrow(/does not fit in 1 MB after generation \d+/);
    expect(universe.generation).toBeGreaterThan(50n);
    expect(universe.snapshot().hasSameCells(advanced(seeds, universe.generation, { engine: "tiles" }).snapshot())).toBe(
      true,
    );
  });

  test("edits take part in the run, and a snapshot is untouched by what follows", () => {
    const universe = advanced(rle("2o$2o!"), 7, { engine });
    const before = universe.snapshot();
    for (const x of [100, 101, 102]) universe.setCell(x, -50);
    universe.setCell(0, 0, 0);
    expect([universe.getCell(101, -50), universe.getCell(0, 0), universe.population]).toEqual([1, 0, 6n]);
    universe.advance(1);
    expect(listed(universe.snapshot())).toEqual([
      "101,-51=1",
      "101,-50=1",
      "101,-49=1",
      "0,0=1",
      "1,0=1",
      "0,1=1",
      "1,1=1",
    ]);
    universe.restore(before);
    universe.advance(2);
    expect([universe.generation, universe.bounds]).toEqual([9n, box(0, 0, 1, 1)]);
  });
});

test.each([
  [1000n, 213n],
  [10n ** 6n, 166713n],
  [10n ** 12n, 166666666713n],
  [2n ** 64n, 3074457345618258644n],
  [10n ** 30n, 166666666666666666666666666713n],
  // From 10^6 on, every 30 generations add one glider of 5 cells.
  [10n ** 999n, 166713n + (10n ** 999n - 10n ** 6n) / 6n],
])("the Gosper gun is exact at any generation (%#)", (generations, population) => {
  expect(advanced(rle(GUN), generations).population).toBe(population);
});

test("HashLife collects garbage and shortens its jumps to stay in a little memory", () => {
  const tight = advanced(soup(96), 20_001, { engine: "hashlife", maxMemory: 1 });
  expect(tight.snapshot().hasSameCells(advanced(soup(96), 20_001, { engine: "tiles" }).snapshot())).toBe(true);
});

test("auto runs chaos on tiles, and hands over to HashLife when it has burnt out", () => {
  const universe = advanced(soup(256), 300);
  expect(universe.engine).toBe("tiles");
  universe.advance(10n ** 9n - 300n);
  expect(universe.engine).toBe("hashlife");
  expect(universe.snapshot().hasSameCells(advanced(soup(256), 10n ** 9n, { engine: "hashlife" }).snapshot())).toBe(
    true,
  );
});

test("auto runs a pattern that is too wide for tiles, which say so", () => {
  const wide = rle(GLIDER).pasted(rle("3o!").moved(10n ** 40n, 0));
  expect(advanced(wide, 401).population).toBe(8n);
  expect(() => advanced(wide, 1, { engine: "tiles" })).toThrow(
    expect.objectContaining({ remedies: [{ option: "maxMemory" }, { option: "engine", values: ["auto"] }] }),
  );
});

test.each(["auto", "hashlife"])("a glider on a wide torus skips its repeats on %s", (engine) => {
  // It is back where it began every 400,000 generations.
  const universe = new Universe(rle(GLIDER, "B3/S23:T100000,100000"), { engine });
  const generations = 10n ** 30n + 4000n;
  expect(universe.advance(generations, { budget: 1000 })).toBe(generations);
  expect(universe.bounds).toEqual(box(1000, 1000, 1002, 1002));
});

test("a run that a lack of memory slows says so, and one with room does not", () => {
  const warningsIn = (maxMemory) => {
    const universe = new Universe(rle(GUN), { maxMemory });
    universe.advance(10n ** 60n, { budget: 200 });
    return universe.warnings;
  };
  expect(warningsIn(1)).toMatchObject([{ code: "short-of-memory", remedies: [{ option: "maxMemory" }] }]);
  expect(warningsIn(100)).toEqual([]);
});

test("HashLife stops short of an edge", () => {
  // A glider that meets the corner of a plane becomes a block.
  const universe = advanced(rle(GLIDER, "B3/S23:P2000000,2000000"), 10n ** 7n, { engine: "hashlife" });
  expect([universe.population, universe.bounds]).toEqual([4n, box(999998, 999998, 999999, 999999)]);
});

test.each(["R20,C0,M1,S440..760,B440..590,NM", "R130,C0,M0,S100..400,B150..300,NM", "R9,C3,M1,S30..70,B30..50,NN"])(
  "the engines agree on the wide rule %s",
  (rule) => {
    const [tiles, hashlife] = ["tiles", "hashlife"].map((engine) => advanced(soup(40, rule), 3, { engine }));
    expect(tiles.population).toBeGreaterThan(0n);
    expect(tiles.snapshot().hasSameCells(hashlife.snapshot())).toBe(true);
  },
);

test("restoring a pattern of another rule changes the rule", () => {
  const universe = advanced(rle(GLIDER), 4);
  universe.restore(rle("2o!", "B2/S"));
  universe.advance(1);
  expect(listed(universe.snapshot())).toEqual(["0,-1=1", "1,-1=1", "0,1=1", "1,1=1"]);
});

test.each([
  ["bad-argument", (universe) => universe.advance(-1)],
  ["bad-argument", (universe) => universe.advance(1.5)],
  ["bad-argument", (universe) => universe.advance(1, { budget: 0 })],
  ["bad-argument", (universe) => universe.setCell(0, 0, 2)],
  ["bad-argument", (universe) => universe.restore("glider")],
  ["bad-argument", (universe) => new Universe(universe.snapshot(), { engine: "quick" })],
  ["off-grid", (universe) => universe.setCell(5, 0)],
  ["limit-exceeded", (universe) => universe.advance(10n ** 1000n)],
  ["disposed", (universe) => universe.dispose() ?? universe.population],
])("refuses with %s: %s", (code, misuse) => {
  expect(() => misuse(new Universe(rle(GLIDER, "B3/S23:T10,10")))).toThrow(expect.objectContaining({ code }));
});
