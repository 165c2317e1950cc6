import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CellsBuilder } from "./cells/builder.ts";
import { Pattern } from "./pattern.ts";
import { parseRule } from "./rules/parse.ts";

const LIFE = parseRule("B3/S23");
const SEVEN_STATES = parseRule("23/3/7");
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 150 });

const near = fc.bigInt(-70n, 70n);
const origin = fc.constantFrom(0n, -5n, 10n ** 30n + 3n, -(2n ** 70n));
const scatter = fc.array(fc.tuple(near, near, fc.integer({ min: 0, max: 6 })), { maxLength: 120, size: "max" });
const rectangle = fc.record({ left: near, top: near, right: near, bottom: near });

const build = (cells) => Pattern.empty(SEVEN_STATES).withCells(cells);
const inside = (box, [x, y]) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

/** The plain model: the last state given to each place, without the dead, in reading order. */
function settled(cells) {
  const last = new Map(cells.map((cell) => [`${cell[0]} ${cell[1]}`, cell]));
  return [...last.values()].filter((cell) => cell[2] !== 0).sort((a, b) => Number(a[1] - b[1] || a[0] - b[0]));
}

function listed(pattern, box) {
  const { left, top, x, y, states } = pattern.cellsIn(box);
  return Array.from(states, (state, index) => [left + BigInt(x[index]), top + BigInt(y[index]), state]);
}

describe("a pattern agrees with a plain list of its cells", () => {
  test("in its cells, population and bounds, at any distance", () => {
    check(scatter, origin, (local, offset) => {
      const given = local.map(([x, y, state]) => [x + offset, y - offset, state]);
      const [pattern, cells] = [build(given), settled(given)];
      expect(listed(pattern)).toEqual(cells);
      expect(pattern.population).toBe(BigInt(cells.length));
      for (const [x, y, state] of cells) expect(pattern.getCell(x, y)).toBe(state);
      const xs = cells.map(([x]) => x).sort((a, b) => Number(a - b));
      expect(pattern.bounds).toEqual(
        cells.length ? { left: xs[0], top: cells[0][1], right: xs.at(-1), bottom: cells.at(-1)[1] } : null,
      );
    });
  });

  test("when built from runs", () => {
    check(scatter, fc.integer({ min: 1, max: 40 }), (starts, length) => {
      const builder = new CellsBuilder(7);
      for (const [x, y, state] of starts) builder.run(Number(x), Number(y), length, state);
      const runs = starts.filter((cell) => cell[2] !== 0);
      const cells = runs.flatMap(([x, y, state]) => Array.from({ length }, (_, at) => [x + BigInt(at) + 3n, y, state]));
      expect(listed(Pattern.of(builder.build(3n, 0n), { rule: SEVEN_STATES }))).toEqual(settled(cells));
    });
  });

  test("when cropped, cleared or listed by rectangle", () => {
    check(scatter, rectangle, (cells, box) => {
      const within = settled(cells).filter((cell) => inside(box, cell));
      expect(listed(build(cells), box)).toEqual(within);
      expect(listed(build(cells).cropped(box))).toEqual(within);
      expect(listed(build(cells).cleared(box))).toEqual(settled(cells).filter((cell) => !inside(box, cell)));
    });
  });

  test("when another is moved and pasted on it", () => {
    check(scatter, scatter, near, near, (lower, upper, dx, dy) => {
      const shifted = settled(upper).map(([x, y, state]) => [x + dx, y + dy, state]);
      expect(listed(build(lower).pasted(build(upper).moved(dx, dy)))).toEqual(settled([...lower, ...shifted]));
    });
  });

  test.each([
    ["clockwise", (x, y) => [-y, x]],
    ["anticlockwise", (x, y) => [y, -x]],
    ["flip-x", (x, y) => [-x, y]],
    ["flip-y", (x, y) => [x, -y]],
  ])("when turned %s", (turn, image) => {
    check(scatter, (cells) => {
      const expected = settled(cells.map(([x, y, state]) => [...image(x, y), state]));
      expect(listed(build(cells).turned(turn))).toEqual(expected);
    });
  });

  test("when compared across lattices", () => {
    check(scatter, near, near, (cells, dx, dy) => {
      const same = build(cells.map(([x, y, state]) => [x - dx, y - dy, state])).moved(dx, dy);
      expect(build(cells).hasSameCells(same)).toBe(true);
      expect(build(cells).hasSameCells(same.withCells([[dx, dy, (same.getCell(dx, dy) + 1) % 7]]))).toBe(false);
    });
  });

  test("in a viewport", () => {
    check(scatter, near, near, fc.integer({ min: 0, max: 7 }), (cells, left, top, scale) => {
      const pixels = build(cells).viewport({ left, top, width: 23, height: 9, scale });
      pixels.forEach((shown, index) => {
        const under = settled(cells).filter(
          ([x, y]) =>
            Number((x - left) >> BigInt(scale)) === index % 23 &&
            Number((y - top) >> BigInt(scale)) === Math.floor(index / 23),
        );
        expect(under.length ? under.map((cell) => cell[2]) : [0]).toContain(shown);
      });
    });
  });
});

test("draws cells that are 2^100 apart", () => {
  const far = 2n ** 100n;
  const pattern = build([
    [0, 0, 2],
    [far + far / 2n, far / 2n, 3],
    [far / 2n, far + 7n ** 34n, 4],
  ]);
  expect([...pattern.viewport({ left: -9, top: -9, width: 2, height: 2, scale: 100 })]).toEqual([2, 3, 4, 0]);
});

test("editing leaves the original as it was", () => {
  const original = build([[1, 1, 1]]);
  original.withCells([
    [1, 1, 0],
    [2, 1, 5],
  ]);
  expect(listed(original)).toEqual([[1n, 1n, 1]]);
});

test("takes a rule with fewer states only if no cell needs more", () => {
  expect(listed(build([[4, 2, 1]]).with({ rule: LIFE }))).toEqual([[4n, 2n, 1]]);
  expect(() => build([[4, 2, 5]]).with({ rule: parseRule("23/3/5") })).toThrow(/its last is 4/);
  expect(
    build([[4, 2, 4]])
      .with({ rule: parseRule("23/3/5") })
      .getCell(4, 2),
  ).toBe(4);
});

test("refuses a cell that is off the grid", () => {
  const torus = Pattern.empty(parseRule("B3/S23:T5,4"));
  expect(
    torus.withCells([
      [-2, -2],
      [2, 1],
    ]).population,
  ).toBe(2n);
  expect(() => torus.withCells([[2, 2]])).toThrow(expect.objectContaining({ code: "off-grid" }));
});

test.each([
  () => Pattern.empty(LIFE).getCell(0.5, 0),
  () => Pattern.empty(LIFE).moved(2 ** 60, 0),
  () => Pattern.empty(LIFE).withCells([[0, 0, 2]]),
  () => Pattern.empty(LIFE).with({ generation: -1 }),
  () => Pattern.empty(LIFE).turned("over"),
  () => Pattern.empty("B3/S23"),
])("refuses a bad argument: %s", (call) => {
  expect(call).toThrow(expect.objectContaining({ code: "bad-argument" }));
});
