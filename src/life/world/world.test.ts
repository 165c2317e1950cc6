import { describe, expect, test, vi } from "vitest";
import { Point1D, Point2D, Point3D, RuleSet, World } from "../index.ts";

function cellsOf(world) {
  const cells = [];
  world.eachLiveCell((at, state) =>
    cells.push(`${[at.x, at.y, at.z].filter((value) => value !== undefined)}=${state}`),
  );
  return cells.sort();
}

const plane = (...cells) => World.of(...cells.map(([x, y]) => Point2D.at(x, y)));

describe("a world", () => {
  test("returns itself from every command", () => {
    const world = World.empty(Point1D.at(0));
    for (const result of [world.fill(0), world.place(Point1D.at(1)), world.eachLiveCell(() => {})])
      expect(result).toBe(world);
  });

  test("is left as it was by making the next", () => {
    const blinker = plane([0, 0], [1, 0], [2, 0]);
    expect(cellsOf(blinker.after(1, RuleSet.conway()))).toEqual(["1,-1=1", "1,0=1", "1,1=1"]);
    blinker.after(0, RuleSet.conway()).fill(0);
    expect(cellsOf(blinker)).toEqual(["0,0=1", "1,0=1", "2,0=1"]);
  });

  test("looks only at empty space once, and at live cells and their fringe", () => {
    const rule = vi.fn();
    expect(plane([0, 0], [1e12, -1e12]).after(1, new RuleSet().forAll(rule)).isEmpty()).toBe(true);
    expect(rule).toHaveBeenCalledTimes(1 + 9 + 9);
  });

  test("keeps a background, so that cells can be born with no neighbours", () => {
    const rows = [0, 1, 2, 3, 4, 5].map((time) => World.of(Point1D.at(0)).after(time, RuleSet.elementary(73)));
    expect(rows.map((row) => Number(row.hasBackground(1)))).toEqual([0, 1, 0, 1, 0, 1]);
    expect(rows.map((row) => cellsOf(row).length)).toEqual([1, 3, 3, 7, 7, 9]);
    expect(rows[1].hasState(Point1D.at(1e9), 1)).toBe(true);
  });

  test("tells a rule each neighbour's state, in order", () => {
    const fromNorthEast = new RuleSet().forAll((cell) => cell.become(cell.neighbours[2]));
    expect(cellsOf(World.empty(Point2D.at(0, 0)).place(Point2D.at(0, 0), 255).after(2, fromNorthEast))).toEqual([
      "-2,2=255",
    ]);
  });

  test("refuses a state or a place that cannot be", () => {
    expect(() =>
      plane([0, 0]).after(
        1,
        new RuleSet().forAll((cell) => cell.become(256)),
      ),
    ).toThrow("0 to 255");
    expect(() => Point2D.at(0.5, 0)).toThrow("whole number");
    expect(() => Point1D.onRing(0, 0)).toThrow("length");
  });
});

describe("a coordinate", () => {
  const keysAround = (point) => {
    const keys = [];
    point.eachNeighbour((neighbour) => keys.push(neighbour.key));
    return keys;
  };

  test("has distinct neighbours, near the origin and far from it", () => {
    for (const far of [0, 511, -512, 16383, -16384, 2 ** 40]) {
      expect(new Set(keysAround(Point2D.at(far, -far))).size).toBe(8);
      expect(new Set(keysAround(Point3D.at(far, -far, far))).size).toBe(26);
    }
  });

  test("knows its wrapping edge", () => {
    expect(keysAround(Point1D.onRing(-1, 5))).toEqual([3, 0]);
    expect(keysAround(Point2D.onTorus(0, 0, 5, 7))).toContain(Point2D.at(4, 6).key);
    expect(keysAround(Point3D.onTorus(0, 0, 0, 4))).toContain(Point3D.at(3, 3, 3).key);
  });
});
