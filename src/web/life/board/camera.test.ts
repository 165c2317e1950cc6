import fc from "fast-check";
import { expect, test } from "vitest";
import {
  blockOf,
  cellAt,
  cornersOn,
  describeScale,
  fitted,
  HOME,
  panned,
  pointOf,
  windowOf,
  zoomed,
} from "./camera.ts";

const BOARD = { width: 900, height: 601 };
const coordinate = fc.bigInt(-(2n ** 120n), 2n ** 120n);
const point = fc.record({ x: fc.integer({ min: -450, max: 450 }), y: fc.integer({ min: -300, max: 300 }) });
const camera = (min) => fc.record({ x: coordinate, y: coordinate, zoom: fc.double({ min, max: 9, noNaN: true }) });
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 8 });

test("at 16 pixels a cell, the middle of the board is the corner of cell (0, 0)", () => {
  expect(cellAt(HOME, { x: 15, y: -1 })).toEqual({ x: 0n, y: -1n });
  expect(pointOf(HOME, { x: -2n, y: 3n })).toEqual({ x: -32, y: 48 });
  expect(cellAt(panned(HOME, 160, 0), { x: 0, y: 0 })).toEqual({ x: 10n, y: 0n });
});

test("the cell under a point is drawn under that point, however far from the origin", () => {
  check(camera(0), point, (view, at) => {
    const { pixels } = blockOf(view);
    const offset = at.x - pointOf(view, cellAt(view, at)).x;
    expect(offset).toBeGreaterThanOrEqual(-pixels / 1024);
    expect(offset).toBeLessThanOrEqual(pixels);
  });
});

test("zooming out 100 doublings and back in about a point returns to the same place", () => {
  check(camera(0), point, (view, at) => {
    const back = zoomed(zoomed({ ...view, zoom: 3 }, -100, at), 100, at);
    expect(back).toEqual({ ...view, zoom: 3 });
  });
});

test("a fitted pattern is all in the window, and fills a fair share of it", () => {
  check(coordinate, coordinate, fc.bigInt(100n, 2n ** 110n), (left, top, side) => {
    const bounds = { left, top, right: left + side, bottom: top + side };
    const view = fitted(bounds, BOARD);
    const window = windowOf(view, BOARD);
    expect(window.top).toBeLessThanOrEqual(top);
    expect(window.top + (BigInt(window.height) << BigInt(window.scale))).toBeGreaterThan(bounds.bottom);
    expect(pointOf(view, { x: bounds.right, y: bounds.bottom }).y).toBeGreaterThan(BOARD.height / 5);
  });
});

test("the scale reads as in Golly", () => {
  expect([3, 0, -4, -100].map((zoom) => describeScale({ ...HOME, zoom }))).toEqual(["1:8", "1:1", "16:1", "2^100:1"]);
});

test.each(["hexagonal", "triangular"])(
  "a %s board's window holds every cell that shows, and a fitted pattern",
  (tiling) => {
    const shape = { tiling, downParity: 1 };
    const holds = ({ left, top, width, height, scale }, { x, y }) =>
      x >= left &&
      y >= top &&
      x < left + (BigInt(width) << BigInt(scale)) &&
      y < top + (BigInt(height) << BigInt(scale));
    check(camera(-9), point, (view, at) => holds(windowOf({ ...view, shape }, BOARD), cellAt({ ...view, shape }, at)));
    check(coordinate, fc.bigInt(1n, 2n ** 70n), fc.bigInt(1n, 2n ** 70n), (left, width, height) => {
      const bounds = { left, top: -left, right: left + width, bottom: height - left };
      return cornersOn(fitted(bounds, BOARD, shape), bounds).every(
        ({ x, y }) => Math.abs(x) <= 450 && Math.abs(y) <= 301,
      );
    });
  },
);
