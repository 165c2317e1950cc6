import { limitError } from "../../core/errors.ts";
import { UsageError } from "../failure.ts";
import { writeWhole } from "../files.ts";
import type { Pacer, Runner } from "./pacer.ts";

export interface Sample {
  readonly generation: bigint;
  readonly population: bigint;
}

export interface SamplingOptions {
  readonly generations: bigint;
  readonly every?: bigint;
  readonly json?: boolean;
  readonly output?: string;
}

const MAX_KEPT_SAMPLES = 1_000_000;
const HEADING = "generation,population\n";

/** Stops the runner where it is, after each step, and at the end, even if the last step is short. */
export async function* stops<Running extends Runner>(
  runner: Running,
  generations: bigint,
  step: bigint,
  pacer: Pacer,
): AsyncGenerator<Running> {
  const goal = runner.generation + generations;
  yield runner;
  while (runner.generation < goal) {
    await pacer.reach(runner, goal - runner.generation > step ? runner.generation + step : goal, goal);
    yield runner;
  }
}

export function savesSamples({ output = "" }: SamplingOptions): boolean {
  return /\.csv$/i.test(output);
}

/** Whether standard output is taken by a table or a file, and so has no room for a summary. */
export function printsOther(options: SamplingOptions): boolean {
  return options.output === "-" || (options.every !== undefined && !savesSamples(options));
}

export function checkSampling(options: SamplingOptions): void {
  if (options.every === undefined && savesSamples(options)) throw new UsageError("A .csv file needs --every.");
  if (options.every !== undefined && options.output === "-") {
    throw new UsageError("--every and -o - would share standard output. Give -o a file.");
  }
}

/** Makes the whole run. The rows of `--every` are printed as they come, or else kept for JSON or for a file. */
export async function runSampling(
  runner: Runner,
  options: SamplingOptions,
  pacer: Pacer,
): Promise<Sample[] | undefined> {
  const { generations, every } = options;
  if (every === undefined) {
    await pacer.reach(runner, runner.generation + generations);
    return undefined;
  }
  const kept: Sample[] | undefined = options.json || savesSamples(options) ? [] : undefined;
  if (kept && generations / every > MAX_KEPT_SAMPLES) {
    throw limitError("The table, unless it is printed as CSV,", MAX_KEPT_SAMPLES, "rows");
  }
  if (!kept) await pacer.print(HEADING);
  for await (const { generation, population } of stops(runner, generations, every, pacer)) {
    if (kept) kept.push({ generation, population });
    else await pacer.print(rowOf({ generation, population }));
  }
  if (kept && options.output && savesSamples(options)) writeWhole(options.output, HEADING + kept.map(rowOf).join(""));
  return kept;
}

function rowOf({ generation, population }: Sample): string {
  return `${generation},${population}\n`;
}
