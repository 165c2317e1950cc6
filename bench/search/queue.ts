// What one batch costs Redis and the searching command. The workers here answer at once with a real batch's census,
// renumbered, so that the queue is all that is measured.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { text } from "node:stream/consumers";
import { Worker } from "bullmq";
import { Redis } from "ioredis";
import { QUEUE, resultOf } from "../../src/cli/life/queue/jobs.ts";
import { type SoupCensus, type SoupRange, SoupSearcher } from "../../src/life/index.ts";
import { printTable } from "../measure.ts";
import { SEARCH } from "./processes.ts";

const BATCH = 2000;
/** The cost of starting is taken out by running both. */
const [FEW, MANY] = [100, 3100];

export async function queueCost(): Promise<void> {
  const searcher = new SoupSearcher({ root: "bench" });
  searcher.census(BATCH, 5 * BATCH);
  const began = process.cpuUsage();
  const model = searcher.census(0, BATCH);
  const counting = Object.values(process.cpuUsage(began)).reduce((sum, micro) => sum + micro / 1000, 0);

  const port = await freePort();
  const server = await startRedis(port);
  const connection = new Redis({ host: "127.0.0.1", port, maxRetriesPerRequest: null });
  const answer = (range: SoupRange): object =>
    resultOf(range[0] < BATCH ? searcher.census(range[0], range[1] - range[0]) : renumbered(model, range));
  const worker = new Worker(QUEUE, async ({ data }) => answer(data.range), { connection, concurrency: 32 });
  try {
    const [few, many] = [await costOf(FEW, port, connection), await costOf(MANY, port, connection)];
    const rows = (["Redis", "life search"] as const).map((part) => {
      const cost = (1000 * (many[part] - few[part])) / (MANY - FEW);
      return [part, `${cost.toFixed(2)} ms`, (counting / cost).toFixed(0)];
    });
    printTable(
      ["CPU time for a batch", "", "Threads that one core of it can feed"],
      [["A worker's thread", `${counting.toFixed(0)} ms`, ""], ...rows],
    );
  } finally {
    await worker.close(true);
    connection.disconnect();
    server.kill();
  }
}

async function costOf(batches: number, port: number, redis: Redis): Promise<Record<"Redis" | "life search", number>> {
  const redisSeconds = async (): Promise<number> =>
    Array.from((await redis.info("cpu")).matchAll(/^used_cpu_(?:sys|user):(.*)/gm)).reduce(
      (sum, [, time]) => sum + Number(time),
      0,
    );
  const before = await redisSeconds();
  const args = [
    "--root",
    "bench",
    "--soups",
    `${batches * BATCH}`,
    "--batch",
    `${BATCH}`,
    "--queue",
    `redis://127.0.0.1:${port}`,
  ];
  const search = spawn("time", ["-f", "%U %S", ...SEARCH, ...args], { stdio: ["ignore", "ignore", "pipe"] });
  const [said, [status]] = await Promise.all([text(search.stderr), once(search, "close")]);
  if (status !== 0) throw new Error(`The search failed:\n${said}`);
  const [user = 0, system = 0] = (said.trim().split("\n").at(-1) ?? "").split(" ").map(Number);
  return { Redis: (await redisSeconds()) - before, "life search": user + system };
}

function renumbered(model: SoupCensus, range: SoupRange): SoupCensus {
  const samples = Object.entries(model.samples).map(([code, soups]) => [code, soups.map((soup) => soup + range[0])]);
  const longestLived = model.longestLived.map(({ soup }) => ({ soup: soup + range[0], generations: 0 }));
  return { ...model, ranges: [range], samples: Object.fromEntries(samples), longestLived };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function startRedis(port: number): Promise<ChildProcess> {
  const server = spawn("redis-server", ["--bind", "127.0.0.1", "--port", `${port}`, "--save", ""], { cwd: tmpdir() });
  await new Promise((resolve, reject) => {
    server.stdout.on("data", (line) => String(line).includes("Ready to accept") && resolve(undefined));
    server.on("error", reject).on("exit", () => reject(new Error("redis-server stopped")));
  });
  return server;
}
