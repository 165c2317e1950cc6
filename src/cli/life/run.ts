import type { Command } from "commander";
import { decodeText } from "../../core/text.ts";
import { isRle3, type Pattern, type Problem } from "../../life/index.ts";
import { addExamples } from "../command.ts";
import { writeWhole } from "../files.ts";
import { jsonOption } from "../options.ts";
import { report } from "../report.ts";
import { type EngineOptions, engineOption, type Simulation, simulate, threadsOption } from "./engines.ts";
import { formatBox, formatFacts, grouped } from "./figures.ts";
import { type Input, inputOf, type Opened, openPattern } from "./open.ts";
import {
  generationCount,
  generationsOption,
  givingOutput,
  type OutputOptions,
  type PatternOptions,
  takingPattern,
} from "./options.ts";
import { Pacer } from "./pacer.ts";
import { checkSampling, printsOther, runSampling, type SamplingOptions, savesSamples } from "./samples.ts";
import { type Target, targetOf } from "./target.ts";

export interface RunOptions extends PatternOptions, EngineOptions, OutputOptions, SamplingOptions {}

type State = Pick<Pattern, "rule" | "generation" | "population" | "background" | "bounds">;

export function define(command: Command): void {
  takingPattern(command.addOption(generationsOption("how many generations to advance")))
    .addOption(engineOption())
    .addOption(threadsOption())
    .option(
      "--every <n>",
      "print the population as CSV every n generations, and give a GIF a frame as often",
      generationCount(1n),
    );
  givingOutput(
    command,
    "the result as .rle, .mc, .cells, .lif or .apgcode (add .gz to pack it), draw it as .png, .svg or .gif, make it a web page as .html, or put the table in .csv",
  )
    .addOption(jsonOption())
    .action(run);
  addExamples(
    command,
    "life run gosper-gun -g 1e30",
    "life run acorn -g 5206 -o acorn.png",
    "life run xq4_153 -g 80 --rule B3/S23:T20,20 -o glider.gif",
    "life run gosper-gun -o page.html",
    "life run r-pentomino -g 1200 --every 100",
    "life run breeder.rle -g 2^40 -o later.mc.gz --json",
  );
}

async function run(argument: string, options: RunOptions): Promise<void> {
  checkSampling(options);
  const input = await inputOf(argument);
  const is3D = "bytes" in input && isRle3(decodeText(input.bytes.subarray(0, 2000)));
  if (is3D) await (await import("./run-3d.ts")).run3D(input, options);
  else await run2D(input, options);
}

async function run2D(input: Input | Pattern, options: RunOptions): Promise<void> {
  const target = savesSamples(options) ? undefined : targetOf(options);
  const opened = await openPattern(input, options);
  const { pattern } = opened;
  const start = (): Promise<Simulation> => simulate(pattern, options);
  const animation =
    target?.format === "gif" &&
    (await Pacer.run(options, async (pacer) => (await import("./save.ts")).animationOf(start, options, target, pacer)));

  // Converting a file needs no engine.
  const simulation = options.generations > 0n || options.every ? await start() : undefined;
  const samples = simulation && (await Pacer.run(options, (pacer) => runSampling(simulation, options, pacer)));
  if (animation) writeWhole(target.path, animation);
  const losses = target && !animation ? await save(simulation?.snapshot() ?? pattern, target, opened) : [];

  const { rule, generation, population, background, bounds }: State = simulation ?? pattern;
  report(options, {
    json: () => ({ rule: rule.name, generation, population, background, bounds, samples }),
    text: () =>
      printsOther(options) ? "" : describe(pattern.name, { rule, generation, population, background, bounds }),
    warnings: [...opened.warnings, ...losses],
    earlierWarnings: simulation?.warnings,
  });
}

async function save(pattern: Pattern, target: Target, { ruleIsFiled }: Opened): Promise<readonly Problem[]> {
  const { savePattern } = await import("./save.ts");
  return (await savePattern(pattern, target)).filter(({ code }) => !(ruleIsFiled && code === "rule-file-lost"));
}

function describe(name: string | undefined, { rule, generation, population, background, bounds }: State): string {
  return formatFacts({
    pattern: name,
    rule: rule.name,
    generation: grouped(generation),
    population: grouped(population) + (background === 1 ? " (dead cells, on a live background)" : ""),
    bounds: bounds ? formatBox([bounds.left, bounds.top], [bounds.right, bounds.bottom]) : "none",
  });
}
