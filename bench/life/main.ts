// `npm run bench -- life [PART…]`: whole processes, start-up and parsing included. The parts are listed at the end.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { printTable } from "../measure.ts";
import {
  compare,
  gollyFolder,
  inTurn,
  type Run,
  ratioOf,
  runBareNode,
  runGolly,
  runParlour,
  typical,
} from "./processes.ts";
import { CHANGING, FAMILIES, largeWorkloads, UNTUNED, WORKLOADS, type Workload, writeSoup } from "./workloads.ts";

const ROUNDS = Number(process.env.ROUNDS ?? 3);
/** An engine that needs this many times as long as `auto` is plainly not the best one. */
const PATIENCE = 1.5;

const folder = mkdtempSync(join(tmpdir(), "parlour-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

const time = (run: Run): string => `${run.seconds.toFixed(2)} s`;
const memory = (run: Run): string => `${run.megabytes.toFixed(0)} MB`;

function generationsOf({ generations }: Workload): string {
  const log = Math.log2(Number(generations));
  return log > 16 && Number.isInteger(log) ? `2^${log}` : generations.toLocaleString("en");
}

function checkAgreement(workload: Workload, first: Run, second: Run): void {
  if (first.population !== second.population) {
    throw new Error(`${workload.name}: the populations ${first.population} and ${second.population} differ`);
  }
}

function geometricMean(values: readonly number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

function besideGolly(workloads: readonly Workload[]): void {
  if (workloads.length === 0) return;
  const rules = gollyFolder("Rules");
  const results = workloads.map((workload) => {
    const [file, generations] = [workload.file(folder), String(workload.generations)];
    const [golly = [], ours = [], alone = []] = inTurn(ROUNDS, [
      () => runGolly(file, generations, workload.algorithm, rules),
      () => runParlour([file, "-g", generations]),
      () => runParlour([file, "-g", generations, "--threads", "1"]),
    ]);
    for (const run of [...ours, ...alone]) checkAgreement(workload, typical(golly), run);
    return {
      workload,
      golly: typical(golly),
      ours: typical(ours),
      speeds: [ratioOf(golly, ours), ratioOf(golly, alone)],
    };
  });
  printTable(
    ["Workload", "Generations", "bgolly", "Parlour", "Speed", "On one thread", "bgolly's memory", "Parlour's"],
    results.map(({ workload, golly, ours, speeds }) => [
      ...[workload.name, generationsOf(workload), time(golly), time(ours)],
      ...[...speeds.map((speed) => `${speed.toFixed(1)} x`), memory(golly), memory(ours)],
    ]),
  );
  const [all, one] = [0, 1].map((column) => {
    const speeds = results.map((result) => result.speeds[column] ?? Number.NaN);
    return `${geometricMean(speeds).toFixed(2)} x, and at worst ${Math.min(...speeds).toFixed(2)} x`;
  });
  console.log(`\nGeometric mean of the speeds: ${all}. On one thread: ${one}. All populations agree.`);
}

function besideGolly5(workloads: readonly Workload[]): void {
  if (process.env.GOLLY_DIR) besideGolly(workloads);
  else console.log("This part was skipped: GOLLY_DIR does not name Golly 5.");
}

function besideEachEngine(workloads: readonly Workload[]): void {
  const rows = workloads.map((workload) => {
    const args = [workload.file(folder), "-g", String(workload.generations)];
    const auto = (): Run => runParlour(args);
    const limit = PATIENCE * auto().seconds;
    const named = (engine: string): Run => runParlour([...args, "--engine", engine], limit);
    const { engine, seconds } = ["tiles", "hashlife", "streams"]
      .map((engine) => ({ engine, seconds: named(engine).seconds }))
      .reduce((best, other) => (other.seconds < best.seconds ? other : best));
    const start = [workload.name, generationsOf(workload)];
    if (!Number.isFinite(seconds)) return [...start, time(auto()), "none", `under 1/${PATIENCE}`];
    const { first, second, ratio } = compare(ROUNDS, auto, () => named(engine));
    if (Number.isFinite(second.seconds)) checkAgreement(workload, first, second);
    return [...start, time(first), `${engine}, ${time(second)}`, ratio.toFixed(2)];
  });
  printTable(["Workload", "Generations", "auto", "Best engine", "Ratio"], rows);
}

function writeGlider(position: string): string {
  const path = join(folder, `glider-${position.length}.rle`);
  writeFileSync(path, `#CXRLE Pos=${position},${position}\nx = 3, y = 3\nbo$2bo$3o!\n`);
  return path;
}

function scaling(): void {
  const soup = (side: number): string[] => [writeSoup(folder, side, "B3/S23"), "-g", "2048"];
  const glider = (position: string, ...more: string[]): string[] => [writeGlider(position), ...more];
  const far = `1${"0".repeat(100)}`;
  const onTiles = ["-g", "1e7", "--engine", "tiles"];
  const cases: [string, string[], string[]][] = [
    ["Life soup, 6476 against 2048 square (ten times the area), 2,048 generations", soup(6476), soup(2048)],
    ["Glider at 10^100 against 0, 10^7 generations on tiles", glider(far, ...onTiles), glider("0", ...onTiles)],
    ["Glider at 10^100 against 0, 10^12 generations", glider(far, "-g", "1e12"), glider("0", "-g", "1e12")],
  ];
  const rows = cases.map(([name, large, small]) => {
    const { first, second, ratio } = compare(
      ROUNDS,
      () => runParlour(large),
      () => runParlour(small),
    );
    return [name, `${ratio.toFixed(2)} x`, `${(first.megabytes / second.megabytes).toFixed(2)} x`];
  });
  printTable(["Case", "Time", "Memory"], rows);
}

function startUp(): void {
  const args = [writeGlider("0"), "-g", "100"];
  const { first, second } = compare(50, () => runParlour(args), runBareNode);
  const [ours, bare] = [1000 * first.seconds, 1000 * second.seconds];
  console.log(
    `A glider for 100 generations: ${(ours - bare).toFixed(0)} ms over the ${bare.toFixed(0)} ms of \`node -e 0\`.`,
  );
}

const PARTS = {
  golly: () => besideGolly(WORKLOADS),
  large: () => besideGolly(largeWorkloads()),
  untuned: () => besideGolly5(UNTUNED),
  families: () => besideGolly5(FAMILIES),
  engines: () => besideEachEngine([...WORKLOADS, CHANGING, ...largeWorkloads()]),
  scaling,
  start: startUp,
};
const wanted = process.argv.slice(2);
const unknown = wanted.find((word) => !(word in PARTS));
if (unknown) throw new Error(`There is no part "${unknown}". Choose from ${Object.keys(PARTS).join(", ")}.`);

for (const [name, part] of Object.entries(PARTS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  part();
  console.log();
}
