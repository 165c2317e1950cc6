import type { Command } from "commander";
import { availableThreads, Universe } from "../../life/node.ts";
import { addExamples } from "../command.ts";
import { printProblems } from "../report.ts";
import { runFullScreen } from "../terminal/full-screen.ts";
import { threadsOption } from "./engines.ts";
import { inputOf, openPattern } from "./open.ts";
import { generationsOption, type PatternOptions, takingPattern } from "./options.ts";
import { Pacer } from "./pacer.ts";
import { Viewer } from "./viewer.ts";

interface WatchOptions extends PatternOptions {
  readonly generations: bigint;
  readonly paused?: boolean;
  readonly threads?: number;
}

const KEYS = `
Keys:
  space    pause or go on          n       one generation
  arrows   pan (or h j k l)        + -     zoom in and out
  [ ]      halve or double speed   f       fit the pattern, and follow it
  b        finer, braille dots     r       back to the start
  q        quit`;

export function define(command: Command): void {
  takingPattern(command.addOption(generationsOption("how many generations to skip first")))
    .option("--paused", "start paused")
    .addOption(threadsOption())
    .addHelpText("after", KEYS)
    .action(watch);
  addExamples(command, "life watch gosper-gun", "life watch acorn -g 5000 --paused");
}

async function watch(argument: string, options: WatchOptions): Promise<void> {
  const { pattern, warnings } = await openPattern(await inputOf(argument), options);
  printProblems("warning", warnings);
  const universe = new Universe(pattern, { maxMemory: options.maxMemory, threads: availableThreads(options.threads) });
  await Pacer.run({}, (pacer) => pacer.reach(universe, pattern.generation + options.generations));
  await runFullScreen(new Viewer(universe, options));
}
