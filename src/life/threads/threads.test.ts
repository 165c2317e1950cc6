import { expect, onTestFinished, test } from "vitest";
import { Random } from "../../core/random.ts";
import { EngineChooser } from "../engines/chooser.ts";
import { CellHolder } from "../engines/holder.ts";
import { availableThreads, bundledPattern, parsePattern, runPattern, Universe } from "../node.ts";
import { passingShips } from "../testing/ships.ts";
import { soup } from "../testing/soup.ts";

/** Node's threads, with a list of those that have been started. */
function watchedThreads(count) {
  const { start } = availableThreads(count);
  const workers = [];
  return { workers, count, start: (source) => workers[workers.push(start(source)) - 1] };
}

/** Quicker to make than `soup`, since it is read from text. */
function largeSoup(side, rule) {
  const random = Random.seeded(side);
  const row = () => Array.from({ length: side }, () => "bo"[random.below(2)]).join("");
  return parsePattern(`x = ${side}, y = ${side}, rule = ${rule}\n${Array.from({ length: side }, row).join("$\n")}!`)
    .pattern;
}

function universeOf(pattern, options) {
  const universe = new Universe(pattern, options);
  onTestFinished(() => universe.dispose());
  return universe;
}

/** Runs a threaded universe and a lone one side by side, for some rounds after the threads have all started. */
function expectSameAsAlone(pattern, generations, { threads, ...options }, rounds) {
  const watched = watchedThreads(threads);
  const together = universeOf(pattern, { ...options, threads: watched });
  const alone = universeOf(pattern, { engine: "tiles" });
  for (let round = 0, left = rounds; left > 0; round++) {
    if (watched.workers.length === threads - 1) left--;
    else expect(round, "rounds before the threads started").toBeLessThan(100);
    for (const universe of [together, alone]) {
      // With little memory, each round is new work even from the same start, and the pattern cannot outgrow it.
      if (options.maxMemory === 1) universe.restore(pattern);
      universe.advance(generations + round);
    }
    expect(together.snapshot().hasSameCells(alone.snapshot()), `round ${round}`).toBe(true);
  }
}

test("eight threads of HashLife in one megabyte agree with one of tiles, many times over", () => {
  expectSameAsAlone(soup(256), 500, { engine: "hashlife", threads: 8, maxMemory: 1 }, 20);
});

test("so do eight threads of streams, as ships pass and crash", () => {
  const traffic = passingShips(Random.seeded(1), { ship: "glider", count: 300, gap: 30 }).pasted(soup(64));
  expectSameAsAlone(traffic, 200, { engine: "streams", threads: 8, maxMemory: 2 }, 15);
});

test.each([
  ["hashlife", "/2/3", 160, 50, 3],
  ["hashlife", "R2,C0,M1,S6..11,B7..9,NM", 100, 20, 3],
  ["tiles", "B34/S34", 1100, 200, 3],
  ["tiles", "B0134/S234:T1000,1000", 1000, 200, 2],
  ["tiles", "R5,C0,M1,S34..58,B34..45,NM:T1000,1000", 990, 20, 2],
])("%s under %s agrees on any number of threads", (engine, rule, side, generations, threads) => {
  expectSameAsAlone(largeSoup(side, rule), generations, { engine, threads }, 4);
});

test("helpers take work off the leader", () => {
  const holders = [undefined, availableThreads(3)].map((threads) => new CellHolder(soup(1).rule, 2 ** 30, threads));
  onTestFinished(() => holders[1].dispose());
  const workOn = (pattern) =>
    holders.map((holder) => {
      const { work } = holder;
      holder.reset(pattern.cells, 0n);
      new EngineChooser(holder, "hashlife").advance(256n, Number.POSITIVE_INFINITY);
      return holder.work - work;
    });
  const shares = Array.from({ length: 40 }, (_, round) => 200 + round);
  expect(shares.some((side) => workOn(soup(side)).reduce((alone, helped) => helped / alone) < 0.9)).toBe(true);
});

test("a short run starts no thread, and disposing ends those of a long one", async () => {
  const threads = watchedThreads(2);
  const universe = new Universe(bundledPattern("gosper-gun"), { threads });
  universe.advance(10n ** 9n);
  expect(threads.workers).toEqual([]);
  universe.restore(largeSoup(1024, "B34/S34"));
  universe.advance(1000);
  expect(threads.workers.length).toBeGreaterThan(0);
  const exits = threads.workers.map((worker) => new Promise((resolve) => worker.once("exit", resolve)));
  universe.dispose();
  await Promise.all(exits);
});

test.each(["start", "postMessage"])("a run goes on alone where a thread's %s is refused", (refused) => {
  const calls = [];
  const call = (name) => {
    calls.push(name);
    if (name === refused) throw new DOMException("The object can not be cloned.", "DataCloneError");
  };
  const thread = { postMessage: () => call("postMessage"), terminate: () => call("terminate") };
  const threads = { count: 4, start: () => call("start") ?? thread };
  const universe = universeOf(bundledPattern("acorn"), { engine: "hashlife", threads });
  universe.advance(5206);
  expect(universe.population).toBe(633n);
  universe.restore(soup(256));
  universe.advance(2000);
  expect(calls).toEqual(refused === "start" ? ["start"] : ["start", "postMessage", "terminate"]);
});

test("runPattern reports its progress, and gives the pattern at the end", async () => {
  const seen = [];
  const pattern = await runPattern(bundledPattern("acorn"), 5206, {
    onProgress: ({ generation }) => seen.push(generation),
  });
  expect([pattern.generation, pattern.population, seen.at(-1)]).toEqual([5206n, 633n, 5206n]);
});

test("runPattern lets events in, and stops on a signal", async () => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(new Error("Enough")), 20);
  const run = runPattern(soup(256, "B34/S34"), 10n ** 9n, { threads: 2, signal: controller.signal });
  await expect(run).rejects.toThrow("Enough");
});

test.each([0, 1.5, 65, "2"])("%j is not a number of threads", async (threads) => {
  await expect(runPattern(soup(4), 1, { threads })).rejects.toMatchObject({ code: "bad-argument" });
});

test("a universe refuses a bare count of threads", () => {
  expect(() => new Universe(soup(4), { threads: 2 })).toThrow(/availableThreads/);
});
