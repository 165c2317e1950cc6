// `npm run bench -- life [golly] [families] [engines] [scaling] [start]`: whole processes, start-up and parsing included.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { printTable } from "../measure.ts";
import { compare, gollyFolder, type Run, runBareNode, runGolly, runParlour } from "./processes.ts";
import { CHANGING, FAMILIES, WORKLOADS, type Workload, writeSoup } from "./workloads.ts";

const ROUNDS = 5;
/** An engine that needs this many times as long as `auto` is plainly not the better one. */
const PATIENCE = 3;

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

function besideGolly(workloads: readonly Workload[] = WORKLOADS): void {
  const rules = gollyFolder("Rules");
  const results = workloads.map((workload) => {
    const [file, generations] = [workload.file(folder), String(workload.generations)];
    const golly = (): Run => runGolly(file, generations, workload.algorithm, rules);
    const result = compare(ROUNDS, golly, () => runParlour([file, "-g", generations]));
    checkAgreement(workload, result.first, result.second);
    return { workload, ...result };
  });
  printTable(
    ["Workload", "Generations", "bgolly", "Parlour", "Speed", "bgolly's memory", "Parlour's"],
    results.map(({ workload, first, second, ratio }) => [
      ...[workload.name, generationsOf(workload), time(first), time(second)],
      ...[`${ratio.toFixed(1)} x`, memory(first), memory(second)],
    ]),
  );
  const mean = Math.exp(results.reduce((sum, { ratio }) => sum + Math.log(ratio), 0) / results.length);
  console.log(`\nGeometric mean: ${mean.toFixed(2)} x bgolly's speed. All populations agree.`);
}

function familiesBesideGolly(): void {
  if (process.env.GOLLY_DIR) besideGolly(FAMILIES);
  else console.log("The rule families were skipped: GOLLY_DIR does not name Golly 5.");
}

function besideEachEngine(): void {
  const rows = [...WORKLOADS, CHANGING].map((workload) => {
    const args = [workload.file(folder), "-g", String(workload.generations)];
    const auto = (): Run => runParlour(args);
    const limit = PATIENCE * auto().seconds;
    const named = (engine: string): Run => runParlour([...args, "--engine", engine], limit);
    const better = named("tiles").seconds <= named("hashlife").seconds ? "tiles" : "hashlife";
    const { first, second, ratio } = compare(ROUNDS, auto, () => named(better));
    if (!Number.isFinite(second.seconds))
      return [workload.name, generationsOf(workload), time(first), "neither", `under 1/${PATIENCE}`];
    checkAgreement(workload, first, second);
    return [workload.name, generationsOf(workload), time(first), `${better}, ${time(second)}`, ratio.toFixed(2)];
  });
  printTable(["Workload", "Generations", "auto", "Better engine", "Ratio"], rows);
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
  const { first, second } = compare(10 * ROUNDS, () => runParlour(args), runBareNode);
  const [ours, bare] = [1000 * first.seconds, 1000 * second.seconds];
  console.log(
    `A glider for 100 generations: ${(ours - bare).toFixed(0)} ms over the ${bare.toFixed(0)} ms of \`node -e 0\`.`,
  );
}

const PARTS = { golly: besideGolly, families: familiesBesideGolly, engines: besideEachEngine, scaling, start: startUp };
const wanted = process.argv.slice(2);
const unknown = wanted.find((word) => !(word in PARTS));
if (unknown) throw new Error(`There is no part "${unknown}". Choose from ${Object.keys(PARTS).join(", ")}.`);

for (const [name, part] of Object.entries(PARTS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  part();
  console.log();
}
