import { expect, test } from "vitest";
import { bundledPattern } from "../../../life/index.ts";
import { speedNamed } from "../speeds.ts";
import { newDraft } from "./draft.ts";
import { applyEdit } from "./edits.ts";
import { Samples } from "./samples.ts";
import { Session } from "./session.ts";

function sessionOn(pattern) {
  const fail = (error) => expect.unreachable(String(error));
  const session = new Session(newDraft("w", pattern), { changed() {}, advanced() {}, failed: fail });
  const reach = async (generation) => {
    session.start({ generation });
    await expect.poll(() => session.goal, { interval: 1 }).toBeUndefined();
    return session.draft.pattern;
  };
  return { session, reach };
}

test("goes to a generation forwards and backwards, and each is one step for undo", async () => {
  const { session, reach } = sessionOn(bundledPattern("r-pentomino"));
  expect(await reach(1103n)).toMatchObject({ generation: 1103n, population: 116n, name: "R-pentomino" });
  expect(await reach(821n)).toMatchObject({ generation: 821n, population: 319n });
  session.travel("undo");
  expect(session.cells.generation).toBe(1103n);
  session.travel("undo");
  expect([session.cells.generation, session.history.past]).toEqual([0n, []]);
  session.travel("redo");
  expect((await reach(1105n)).population).toBe(116n);
});

test("the way to a generation is sampled for the plot", async () => {
  const { session } = sessionOn(bundledPattern("gosper-gun"));
  session.start({ generation: 30n, isPlotted: true });
  await expect.poll(() => session.goal).toBeUndefined();
  expect(session.samples.slice(0, 2)).toEqual([
    { generation: 0n, population: 36n },
    { generation: 1n, population: 39n },
  ]);
  expect(session.samples.at(-1)).toEqual({ generation: 30n, population: 41n });
});

test("an edit in mid-run stops it there, and undo returns to that generation", async () => {
  const { session } = sessionOn(bundledPattern("glider"));
  session.start({ speed: speedNamed("Step 4") });
  session.start({ speed: speedNamed("Step 1024") });
  await expect.poll(() => session.cells.generation).toBeGreaterThan(2000n);
  session.change((draft) => applyEdit(draft, { kind: "draw", cells: [{ x: -9n, y: 0n }], state: 1 }));
  const { generation } = session.cells;
  expect([session.goal, session.cells.population]).toEqual([undefined, 6n]);
  session.travel("undo");
  expect(session.cells).toMatchObject({ generation, population: 5n });
  session.travel("undo");
  expect(session.cells.generation).toBe(0n);
});

test("a generation before the pattern's first is refused", () => {
  const { session } = sessionOn(bundledPattern("glider").with({ generation: 1000 }));
  expect(() => session.start({ generation: 999n })).toThrow(/starts at generation 1,000/);
});

test("many runs do not push the edits before them out of reach of undo", async () => {
  const { session, reach } = sessionOn(bundledPattern("blinker"));
  for (let generation = 1n; generation <= 40n; generation++) await reach(generation);
  expect(session.history.past.map(({ pattern }) => Number(pattern.generation)).slice(0, 3)).toEqual([0, 16, 17]);
});

test("samples stay few, span the whole run, and forget a future that was rewound", () => {
  const samples = new Samples();
  const generations = () => samples.all.map(({ generation }) => Number(generation));
  for (let generation = 0n; generation <= 5000n; generation++) samples.add({ generation, population: 1n });
  expect([generations()[0], generations().at(-1)]).toEqual([0, 5000]);
  expect(generations().length).toBeGreaterThan(200);
  expect(generations().length).toBeLessThanOrEqual(400);
  samples.add({ generation: 40n, population: 1n });
  expect(generations()).toEqual([0, 16, 32, 40]);
});
