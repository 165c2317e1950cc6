import { expect, test } from "vitest";
import { parsePattern } from "../formats/read.ts";
import { parseRule } from "../rules/parse.ts";
import { soup } from "../testing/soup.ts";
import { EngineChooser } from "./chooser.ts";
import { CellHolder } from "./holder.ts";

const pufferTrain = () => parsePattern("3bo$4bo$o3bo$b4o4$o$b2o$2bo$2bo$bo3$3bo$4bo$o3bo$b4o!").pattern;

/** Work is counted and not timed, so these figures are the same on every machine. */
function workOf(pattern, generations, choice, slice) {
  const holder = new CellHolder(pattern.rule, 2 ** 30);
  holder.reset(pattern.cells, 0n);
  const chooser = new EngineChooser(holder, choice);
  while (holder.generation < generations) chooser.advance(generations, slice);
  return holder.work;
}

test.each([
  ["a puffer train", pufferTrain, 10n ** 6n, "hashlife"],
  ["a puffer train", pufferTrain, 300_007n, "hashlife"],
  ["a replicating soup", () => soup(256, "B1357/S1357"), 2047n, "hashlife"],
  ["a soup that burns down to oscillators", () => soup(512, "B2-a/S12"), 32_768n, "hashlife"],
  ["a soup that burns out", () => soup(512), 8192n, "tiles"],
  ["a soup that explodes", () => soup(256, "B34/S34"), 3000n, "tiles"],
])("auto does little more work on %s than the better engine", (_, make, generations, better) => {
  const pattern = make();
  const startUp = 20e6;
  const most = 1.3 * workOf(pattern, generations, better, Number.POSITIVE_INFINITY) + startUp;
  for (const slice of [10e6, Number.POSITIVE_INFINITY]) {
    expect(workOf(pattern, generations, "auto", slice)).toBeLessThan(most);
  }
});

test("auto finds out that still lifes cost tiles nothing, and leaves HashLife", () => {
  const rowOfBlocks = `${`${"2o14b".repeat(50)}$`.repeat(2)}14$`;
  const pattern = parsePattern(`x = 0, y = 0\n${rowOfBlocks.repeat(50)}!`).pattern.pasted(soup(256).moved(-900, -900));
  const holder = new CellHolder(parseRule("B35/S236"), 2 ** 30);
  holder.reset(pattern.cells, 0n);
  const chooser = new EngineChooser(holder, "auto");
  const engines = new Set();
  while (!engines.has("tiles") && holder.work < 400e6) {
    chooser.advance(10n ** 6n, 5e6);
    engines.add(chooser.engine);
  }
  expect([...engines]).toEqual(["hashlife", "tiles"]);
});
