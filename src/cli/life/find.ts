import type { Command } from "commander";
import { findObject, type Occurrence, type Pattern } from "../../life/index.ts";
import { addExamples } from "../command.ts";
import { UsageError } from "../failure.ts";
import { jsonOption } from "../options.ts";
import { report } from "../report.ts";
import { formatTextTable } from "../text-table.ts";
import { simulate } from "./engines.ts";
import { grouped } from "./figures.ts";
import { inputOf, openObject, openPattern } from "./open.ts";
import { generationsOption, type PatternOptions, takingPattern } from "./options.ts";
import { Pacer } from "./pacer.ts";

interface Options extends PatternOptions {
  readonly generations: bigint;
  readonly json?: boolean;
}

export function define(command: Command): void {
  takingPattern(
    command.argument("<needle>", "the object to find: a name such as beehive, or anything that <pattern> can be"),
  )
    .addOption(generationsOption("how many generations to advance the pattern first"))
    .addOption(jsonOption())
    .action(find);
  addExamples(command, "life find glider r-pentomino -g 1103", "life find 'eater 1' reflector.rle --json");
}

async function find(needle: string, argument: string, options: Options): Promise<void> {
  if (needle === "-" && argument === "-") throw new UsageError("Only one of the two can come from standard input.");
  const input = await inputOf(needle);
  const opened = await openPattern(await inputOf(argument), options);
  const object = await openObject(input, opened.pattern.rule);
  const pattern = await advanced(opened.pattern, options);
  const matches = findObject(object.pattern, pattern);
  report(options, {
    json: () => ({ rule: pattern.rule.name, generation: pattern.generation, count: matches.length, matches }),
    text: () => describe(matches),
    warnings: [...object.warnings, ...opened.warnings],
  });
}

async function advanced(pattern: Pattern, options: Options): Promise<Pattern> {
  if (options.generations === 0n) return pattern;
  const simulation = await simulate(pattern, { ...options, engine: "auto" });
  await Pacer.run(options, (pacer) => pacer.reach(simulation, pattern.generation + options.generations));
  return simulation.snapshot();
}

function describe(matches: readonly Occurrence[]): string {
  if (matches.length === 0) return "Not found.";
  const rows = matches.map(({ bounds, phase, orientation }) => [
    String(bounds.left),
    String(bounds.top),
    String(phase),
    orientation,
  ]);
  return `${formatTextTable(rows, { header: ["Left", "Top", "Phase", "Orientation"] })}\n\nFound ${grouped(matches.length)}.`;
}
