import { join } from "node:path";
import { Queue, Worker } from "bullmq";
import { describe, expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../../../../test/support/command.ts";
import { parseRule, SoupSearcher } from "../../../life/index.ts";
import { freePort, hasRedis, soupsSavedIn, startParlour, startRedis } from "../testing/running.ts";
import { QUEUE, resultOf } from "./jobs.ts";

const RULE = "B3678/S34678";
const searcher = new SoupSearcher({ root: "parlour", rule: parseRule(RULE) });
const searchOn = (url, ...args) =>
  startParlour(["life", "search", "--root", "parlour", "--rule", RULE, "--json", "--queue", url, ...args]);
const workerOn = (url) => startParlour(["life", "worker", "--queue", url, "--threads", "1"]);
const resultFor = ({ data: { range } }) => resultOf(searcher.census(range[0], range[1] - range[0]));

/** A worker inside the test, which can misbehave. */
function ownWorker(port, count) {
  const worker = new Worker(QUEUE, count, {
    connection: { host: "127.0.0.1", port },
    lockDuration: 1000,
    stalledInterval: 500,
  });
  worker.on("error", () => {});
  onTestFinished(() => worker.close(true));
  return worker;
}

async function expectCensus(search, soups) {
  expect(await search.status, search.stderr).toBe(0);
  const { census, samples } = searcher.census(0, soups);
  expect(JSON.parse(search.stdout)).toEqual(expect.objectContaining({ soups, census, samples }));
}

if (!hasRedis) console.warn("Skipping the queue's tests: there is no redis-server on PATH.");

describe.skipIf(!hasRedis)("a search on a queue", () => {
  test("is the same after the search is killed, Redis loses everything and a worker dies", async () => {
    const port = await freePort();
    const url = `redis://127.0.0.1:${port}`;
    const redis = await startRedis(port);
    const state = join(scratchFolder(), "state.json");
    const args = ["--soups", "300", "--batch", "50", "--state", state];
    // It does the batches below a limit, and never finishes the next.
    let [limit, stuckAt] = [100, 0];
    const doSome = (job) => {
      if (job.data.range[1] <= limit) return resultFor(job);
      stuckAt = limit;
      return new Promise(() => {});
    };
    const first = ownWorker(port, doSome);
    const killed = searchOn(url, ...args);
    await expect.poll(() => soupsSavedIn(state)).toBe(100);
    killed.kill("SIGKILL");
    await first.close(true);

    const search = searchOn(url, ...args);
    await expect.poll(() => search.stderr).toContain("Waiting for a worker");
    redis.kill("SIGKILL");
    await redis.status;
    await startRedis(port);
    limit = 200;
    const second = ownWorker(port, doSome);
    await expect.poll(() => stuckAt).toBe(200);
    await second.close(true);

    workerOn(url);
    await expectCensus(search, 300);
    expect(search.stderr).toContain(`Lost Redis at ${url}`);
  });

  test("does a batch again if its result is damaged, misplaced or from another version", async () => {
    const port = await freePort();
    await startRedis(port);
    const faults = [
      (result) => ({ ...result, census: { ...result.census, objects: 1e6 } }),
      (result) => ({ ...result, version: "0.9.0" }),
      () => resultOf(searcher.census(500, 10)),
      () => "nonsense",
    ];
    ownWorker(port, async (job) => (faults.shift() ?? ((result) => result))(resultFor(job)));
    const search = searchOn(`redis://127.0.0.1:${port}`, "--soups", "40", "--batch", "10");
    await expectCensus(search, 40);
    for (const cause of ["do not add up", 'a worker is "0.9.0"', "other soups", "not a census"]) {
      expect(search.stderr).toContain(cause);
    }
  });

  test("prints no password, and a worker of another version says so and stops", async () => {
    const port = await freePort();
    await startRedis(port, "--requirepass", "open/sesame");
    const refused = searchOn(`redis://:open-barley@127.0.0.1:${port}`, "--soups", "5");
    const worker = workerOn(`redis://:open%2Fsesame@127.0.0.1:${port}`);
    const queue = new Queue(QUEUE, { connection: { host: "127.0.0.1", port, password: "open/sesame" } });
    await queue.add("soups", { version: "9.0.0" });
    await queue.close();
    expect([await refused.status, await worker.status]).toEqual([1, 1]);
    expect(refused.stderr).toContain("the password is missing or wrong");
    expect(worker.stderr).toContain('but the search is "9.0.0"');
    expect(refused.stdout + refused.stderr + worker.stdout + worker.stderr).not.toMatch(/barley|sesame/);
  });
});

test("a server that is not there, or an address that is not one, is a clear error", async () => {
  const port = await freePort();
  const [absent, mistyped] = [
    searchOn(`redis://:secret@127.0.0.1:${port}`, "--soups", "5"),
    workerOn(`redis:/:secret@127.0.0.1:${port}`),
  ];
  expect([await absent.status, await mistyped.status]).toEqual([1, 2]);
  expect(JSON.parse(absent.stdout).problems).toEqual([
    {
      code: "queue-unreachable",
      message: `Cannot use Redis at redis://127.0.0.1:${port}: nothing is listening there.`,
    },
  ]);
  expect(mistyped.stderr).not.toContain("secret");
});
