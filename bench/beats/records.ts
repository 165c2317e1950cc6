import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { analyze, createChart, parseChart } from "../../src/beats/index.ts";
import { eachPair, indices } from "../../src/beats/lists.ts";
import { loadSolver } from "../../src/beats/solver/highs.ts";
import { randomLog } from "../../src/beats/testing/records.ts";
import { Random } from "../../src/core/random.ts";
import { median, printTable, seconds } from "../measure.ts";
import { bareSolve, randomChart } from "./analysis.ts";

const COMMAND = join(import.meta.dirname, "../../dist/cli/parlour.js");
const RUNS = 3;
const PRINT_PEAK = "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";
const SPLIT = `require("papaparse").parse(require("fs").readFileSync(process.argv[1], "utf8"), { delimiter: "," })`;

async function timeNode(args: readonly string[]): Promise<{ time: number; megabytes: number }> {
  let megabytes = 0;
  const time = await seconds(() => {
    const { status, stderr } = spawnSync(process.execPath, ["--import", PRINT_PEAK, ...args], {
      stdio: ["ignore", "ignore", "pipe"],
      encoding: "utf8",
    });
    if (status !== 0) throw new Error(stderr);
    megabytes = Number(stderr.trim().split("\n").at(-1)) / 1024;
  });
  return { time, megabytes };
}

async function ratingRow(): Promise<string[]> {
  const random = Random.seeded(1);
  const strengths = indices(2000).map(() => 3 * random.fraction());
  const chance = (a: number, b: number): number => 1 / (1 + Math.exp((strengths[b] ?? 0) - (strengths[a] ?? 0)));
  const folder = mkdtempSync(join(tmpdir(), "parlour-bench-"));
  try {
    const file = join(folder, "log.csv");
    writeFileSync(file, randomLog(random, 2000, 1_000_000, chance));
    const runs: number[][] = [];
    for (const _ of indices(RUNS)) {
      const [split, rated] = [await timeNode(["-e", SPLIT, file]), await timeNode([COMMAND, "beats", "rate", file])];
      runs.push([split.time, rated.time, rated.megabytes]);
    }
    const megabytes = Math.max(...runs.map(([, , peak = 0]) => peak)).toFixed(0);
    return rowOf(`Rating a million games among 2,000, in ${megabytes} MB`, "Splitting the file", runs, 5);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function drawRow(moves: number, draws: number): Promise<string[]> {
  const solver = await loadSolver();
  const random = Random.seeded(moves);
  const runs: number[][] = [];
  for (const _ of indices(RUNS + 1)) {
    const rates = randomChart(moves, 2, random).map((row) => row.map(Number));
    const pairs = [...eachPair(moves)].map(([a, b]) => {
      const wins = Math.round(100 * (rates[a]?.[b] ?? 0));
      return `m${a},m${b},${wins},${100 - wins}`;
    });
    const chart = parseChart(`move,opponent,wins,losses\n${pairs.join("\n")}`);
    const bare = await seconds(() => indices(draws).map(() => bareSolve(solver, rates)));
    runs.push([bare, await seconds(() => analyze(chart, { uncertainty: true, draws }))]);
  }
  // The first run is a warm-up.
  return rowOf(`${draws} draws at ${moves} moves`, "As many bare solves", runs.slice(1), 1.5);
}

async function tiesRow(moves: number): Promise<string[]> {
  const names = indices(moves).map((move) => `m${move}`);
  const ties = createChart(
    names,
    names.map(() => names.map(() => 0.5)),
  );
  const random = Random.seeded(2);
  const runs: number[][] = [];
  for (const _ of indices(RUNS)) {
    const chart = parseChart(randomChart(moves, 2, random).join("\n"));
    runs.push([await seconds(() => analyze(chart)), await seconds(() => analyze(ties))]);
  }
  return rowOf(`Analysing ${moves} moves that all tie`, "A random chart", runs, 1);
}

function rowOf(job: string, baseline: string, runs: readonly number[][], target: number): string[] {
  const [base = "", ours = ""] = [0, 1].map((column) => median(runs.map((run) => run[column] ?? 0)).toFixed(2));
  const ratio = median(runs.map(([theirs = 1, own = 0]) => own / theirs));
  return [job, ours, baseline, base, ratio.toFixed(2), `at most ${target}`];
}

export async function benchRecords(): Promise<void> {
  const rows = [await ratingRow(), await drawRow(16, 2000), await drawRow(100, 500), await tiesRow(600)];
  printTable(["Job", "Seconds", "Beside", "Seconds", "Ratio", "Target"], rows);
}
