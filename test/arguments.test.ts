// The built library, called from plain JavaScript with the slips that a compiler would have caught.
import { inspect } from "node:util";
import * as asteroids from "parlour/asteroids";
import * as beats from "parlour/beats";
import * as bowling from "parlour/bowling";
import * as invaders from "parlour/invaders";
import * as life from "parlour/life";
import { describe, expect, test } from "vitest";
import { arcadeCalls, beatsCalls, bowlingCalls, call, lifeCalls, slipsIn } from "./support/right-calls.ts";

/** The calls that throw anything but a `ParlourError`. */
async function rawErrorsOf(calls) {
  const raw = [];
  for (const [holder, name, ...right] of calls) {
    for (const args of slipsIn(right)) {
      try {
        const made = await call(holder, name, args);
        if (name === "new") made.dispose?.();
      } catch (error) {
        if (!(error instanceof life.ParlourError))
          raw.push(`${name}: ${error.message} in ${inspect(args, { depth: 1, breakLength: 999 }).slice(0, 200)}`);
      }
    }
  }
  return raw;
}

describe.each([
  ["life", life, lifeCalls],
  ["bowling", bowling, bowlingCalls],
  ["beats", beats, beatsCalls],
  ["invaders", invaders, arcadeCalls],
  ["asteroids", asteroids, arcadeCalls],
])("parlour/%s throws only its own error", (_, entry, callsOf) => {
  test("for a slip in any argument or option", async () => {
    const calls = await callsOf(entry);
    for (const [holder, name, ...args] of calls) await call(holder, name, args);
    expect(await rawErrorsOf(calls)).toEqual([]);
  });

  test("from every function and class: list a new one in the engine's checked.ts", async () => {
    const calls = Object.entries(entry)
      .filter(([name, value]) => typeof value === "function" && name !== "ParlourError")
      .map(([name, value]) => (/^[A-Z]/.test(name) ? [value, "new", 0] : [entry, name, 0]));
    expect(await rawErrorsOf(calls)).toEqual([]);
  });
});

test.each([
  [() => bowling.scoreGame("X 72", "duckpin"), 'options must be an object such as { rules }, not "duckpin".'],
  [() => bowling.writeScores({ games: [] }, "csv"), 'options must be an object such as { format }, not "csv".'],
  [() => bowling.writeScores({ games: [] }, { format: "CSV" }), 'options.format must be "csv" or "json", not "CSV".'],
  [() => new life.ElementaryLine(30, { start: 101 }), 'options.start must be a string, such as "101", not 101.'],
  [() => bowling.readScores(new ArrayBuffer(1)), "bytes must be a Uint8Array, not an ArrayBuffer."],
  [() => bowling.bowlerStats([{ total: 9 }, 150]), "games[1] must be a game's record"],
  [() => beats.analyze("rps"), 'subject must be a Game, such as builtInGame("rps"), or a chart'],
  [() => life.identify(life.readPattern(new TextEncoder().encode("3o!"))), "not a Promise. Is an await missing?"],
  [() => life.Pattern.empty({ name: "B3/S23", states: 2 }), "rule must be a Rule, as parseRule gives it"],
  [() => new life.Pattern("3o!"), "Use parsePattern or Pattern.empty, and not new."],
])("slip %# says what is wrong", async (slip, message) => {
  await expect((async () => slip())()).rejects.toMatchObject({
    code: "bad-argument",
    message: expect.stringContaining(message),
  });
});

test("the checks change nothing that was right", async () => {
  expect(["X 72", "9-"].map(bowling.scoreGame).map(({ total }) => total)).toEqual([28, 9]);
  await expect(beats.analyze(5).catch(() => "rejected")).resolves.toBe("rejected");
  expect(new life.ElementaryLine(30, { start: null }).population).toBe(1n);
  const glider = life.bundledPattern("glider");
  class Counted extends life.Universe {
    get cells() {
      return Number(this.population);
    }
  }
  const universe = new Counted(glider);
  expect([glider instanceof life.Pattern, universe instanceof life.Universe, universe.cells]).toEqual([true, true, 5]);
  expect([inspect(glider), inspect(beats.builtInGame("rps"))].map((text) => text.split(" ")[0])).toEqual([
    "Pattern",
    "Game",
  ]);
});
