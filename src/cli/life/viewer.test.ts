import { expect, onTestFinished, test, vi } from "vitest";
import { bundledPattern, Universe } from "../../life/index.ts";
import { Cells } from "../terminal/cells.ts";
import { Viewer } from "./viewer.ts";

function watching(name, options = {}) {
  const universe = new Universe(bundledPattern(name));
  onTestFinished(() => universe.dispose());
  const viewer = new Viewer(universe, options);
  const screen = { quit: vi.fn() };
  const look = () => {
    const cells = new Cells(80, 24);
    viewer.draw(cells);
    const lines = String(cells).split("\n");
    const picture = lines.slice(0, -2);
    const row = picture.findIndex(Boolean);
    return {
      shape: picture.map((line) => line.trim()).filter(Boolean),
      row,
      column: picture[row]?.search(/\S/),
      status: lines.at(-2),
    };
  };
  const press = (...names) => {
    for (const name of names) viewer.key({ name, action: "press", ctrl: false }, screen);
  };
  const wait = (seconds) => {
    for (let tick = 0; tick < seconds * 40; tick++) viewer.tick(25);
  };
  look();
  return { universe, screen, look, press, wait };
}

test("it runs at 16 generations a second, and the brackets change that", () => {
  const { universe, press, wait } = watching("glider");
  wait(1);
  expect(universe.generation).toBe(16n);
  press("]", "]", "]", "[");
  wait(1);
  expect(universe.generation).toBe(16n + 64n);
});

test("it pauses, steps, goes back to the start, and quits", () => {
  const { screen, look, press, wait } = watching("r-pentomino");
  press("space");
  wait(1);
  expect(look().status).toMatch(/generation 0 +population 5 +paused/);
  press("n", "n");
  wait(1);
  expect(look().status).toMatch(/generation 2 +population 7 +paused/);
  press("r", "q");
  expect(look().status).toMatch(/generation 0 +population 5/);
  expect(screen.quit).toHaveBeenCalled();
});

test("it pans and zooms, and f brings the pattern back", () => {
  const { look, press } = watching("block", { paused: true });
  const start = look();
  expect(start.shape).toEqual(["████", "████"]);
  press("right", "up");
  expect(look()).toMatchObject({ column: start.column - 10, row: start.row + 2 });
  press("-");
  expect(look().shape.join("").length).toBeLessThanOrEqual(4);
  press("f");
  expect(look()).toEqual(start);
  press("+");
  expect(look().shape.join("")).toContain("█".repeat(24));
  press("b", "f");
  expect(look().shape.join("")).toMatch(/^[\u2801-\u28ff]+$/);
});

test("it zooms out to follow a pattern that grows, until the view is moved by hand", () => {
  const { universe, look, press } = watching("gosper-gun", { paused: true });
  universe.advance(10n ** 15n);
  expect(look().status).toMatch(/generation 1.00e15 .* 1:8.79e12/);
  expect(look().shape.length).toBeGreaterThan(10);
  press("left");
  universe.advance(10n ** 18n);
  expect(look().status).toContain("1:8.79e12");
});
