import { expect, test, vi } from "vitest";
import { bundledPattern, Universe } from "../../../life/index.ts";
import { speedNamed } from "../speeds.ts";
import { newDraft } from "./draft.ts";
import { applyEdit } from "./edits.ts";
import { Samples } from "./samples.ts";
import { Session } from "./session.ts";

function sessionOn(pattern) {
  const fail = (error) => expect.unreachable(String(error));
  /** The last draft of each step for undo. */
  const steps = new Map();
  const edited = (draft, step) => steps.set(step, draft);
  const session = new Session(newDraft(pattern), { edited, changed() {}, advanced() {}, warned() {}, failed: fail });
  const history = () => [...steps].map(([{ label }, draft]) => [label, draft.pattern.generation]);
  const reach = async (generation, isPlotted = false) => {
    session.start({ generation, isPlotted });
    await expect.poll(() => session.goal, { interval: 1 }).toBeUndefined();
    return session.draft.pattern;
  };
  return { session, reach, history };
}

test("goes to a generation forwards and backwards, and each is one step for undo", async () => {
  const { reach, history } = sessionOn(bundledPattern("r-pentomino"));
  expect(await reach(1103n, true)).toMatchObject({ generation: 1103n, population: 116n, name: "R-pentomino" });
  expect(await reach(821n, true)).toMatchObject({ generation: 821n, population: 319n });
  expect(history()).toEqual([
    ["Go to generation 1,103", 1103n],
    ["Go to generation 821", 821n],
  ]);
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

test("an edit in mid-run stops it there, as a step of its own", async () => {
  const { session, history } = sessionOn(bundledPattern("glider"));
  session.start({ speed: speedNamed("Step 4") });
  session.start({ speed: speedNamed("Step 1024") });
  await expect.poll(() => session.cells.generation).toBeGreaterThan(2000n);
  session.change((draft) => applyEdit(draft, { kind: "draw", cells: [{ x: -9n, y: 0n }], state: 1 }), "Draw");
  const { generation } = session.cells;
  expect([session.goal, session.cells.population]).toEqual([undefined, 6n]);
  expect(history()).toEqual([
    ["Run", generation],
    ["Draw", generation],
  ]);
});

test("a generation before the pattern's first is refused", () => {
  const { session } = sessionOn(bundledPattern("glider").with({ generation: 1000 }));
  expect(() => session.start({ generation: 999n })).toThrow(/starts at generation 1,000/);
});

test("single steps do not push the edits before them out of reach of undo", async () => {
  const { reach, history } = sessionOn(bundledPattern("blinker"));
  for (let generation = 1n; generation <= 40n; generation++) await reach(generation);
  expect(history()).toEqual([["Step", 40n]]);
});

test("a very far generation is reached in one jump, with no pauses for the plot", async () => {
  const { session, reach } = sessionOn(bundledPattern("blinker"));
  const advance = vi.spyOn(Universe.prototype, "advance");
  await reach(10n ** 400n, true);
  expect([advance.mock.calls[0][0], session.cells.population]).toEqual([10n ** 400n, 3n]);
  advance.mockRestore();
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
