import { execFileSync, spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { median } from "../measure.ts";

const COMMAND = resolve(import.meta.dirname, "../../dist/cli/parlour.js");

/** One whole process, from start to exit. One that was stopped has infinite seconds. */
export interface Run {
  readonly seconds: number;
  readonly megabytes: number;
  readonly population: string;
}

/** A folder of Golly's, such as "Patterns". GOLLY_DIR names their parent, with Golly 5's bgolly in it, in place of Debian's package. */
export function gollyFolder(name: string): string {
  if (process.env.GOLLY_DIR) return resolve(process.env.GOLLY_DIR, name);
  const folder = execFileSync("dpkg", ["-L", "golly"], { encoding: "utf8" })
    .split("\n")
    .find((path) => path.endsWith(`/${name}`));
  if (!folder) throw new Error(`Golly's ${name} folder was not found. Install Debian's golly, or set GOLLY_DIR.`);
  return folder;
}

export function runParlour(args: readonly string[], limitSeconds = 600): Run {
  return measure(
    [process.execPath, COMMAND, "life", "run", ...args, "--json"],
    limitSeconds,
    (out) => JSON.parse(out).population,
  );
}

export function runGolly(file: string, generations: string, algorithm: string, rules: string): Run {
  const args = ["-a", algorithm, "-s", `${rules}/`, "-M", "2000", "-m", generations, "-i", generations, file];
  return measure(
    [process.env.GOLLY_DIR ? gollyFolder("bgolly") : "bgolly", ...args],
    600,
    (out) => /: ([\d,]+)\s*$/.exec(out)?.[1]?.replaceAll(",", "") ?? out,
  );
}

export function runBareNode(): Run {
  return measure([process.execPath, "-e", "0"], 600, () => "");
}

/** Peak memory comes from GNU time. */
function measure(command: readonly string[], limitSeconds: number, populationIn: (output: string) => string): Run {
  const start = performance.now();
  const timed = ["-f", "%M", "timeout", "-s", "KILL", "--foreground", String(limitSeconds), ...command];
  const { status, stdout, stderr, error } = spawnSync("time", timed, { encoding: "utf8", maxBuffer: 2 ** 28 });
  const seconds = (performance.now() - start) / 1000;
  if (error) throw new Error(`The benchmark needs GNU time (Debian's "time"): ${error.message}`);
  if (seconds >= limitSeconds) return { seconds: Number.POSITIVE_INFINITY, megabytes: Number.NaN, population: "" };
  if (status !== 0) throw new Error(`${command.join(" ")} failed:\n${stdout}${stderr}`);
  return { seconds, megabytes: Number(stderr.trim().split("\n").at(-1)) / 1024, population: populationIn(stdout) };
}

export interface Comparison {
  readonly first: Run;
  readonly second: Run;
  readonly ratio: number;
}

/** Gives each contender's runs. They take turns, so that a slow spell of the machine falls on all. */
export function inTurn(rounds: number, contenders: readonly (() => Run)[]): Run[][] {
  const runs = contenders.map((): Run[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, run] of contenders.entries()) runs[index]?.push(run());
  }
  return runs;
}

/** The median, over the rounds, of the first's time divided by the second's. */
export function ratioOf(first: readonly Run[], second: readonly Run[]): number {
  return median(first.map((run, round) => run.seconds / (second[round]?.seconds ?? Number.NaN)));
}

export function compare(rounds: number, first: () => Run, second: () => Run): Comparison {
  const [firsts = [], seconds = []] = inTurn(rounds, [first, second]);
  return { first: typical(firsts), second: typical(seconds), ratio: ratioOf(firsts, seconds) };
}

/** The median time, with the most memory. */
export function typical(runs: readonly Run[]): Run {
  return {
    seconds: median(runs.map((run) => run.seconds)),
    megabytes: Math.max(...runs.map((run) => run.megabytes)),
    population: runs[0]?.population ?? "",
  };
}
