import type { Command } from "commander";
import { limitError } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import { ElementaryLine, elementaryDiagram, ParlourError } from "../../life/index.ts";
import { addExamples } from "../command.ts";
import { jsonOption } from "../options.ts";
import { report } from "../report.ts";
import { formatFacts, grouped } from "./figures.ts";
import { generationsOption, givingOutput, type OutputOptions } from "./options.ts";
import { Pacer } from "./pacer.ts";
import { stops } from "./samples.ts";
import { savePattern } from "./save.ts";
import { targetOf } from "./target.ts";

interface ElementaryOptions extends OutputOptions {
  readonly generations: bigint;
  readonly start: string;
  readonly json?: boolean;
}

const MAX_PRINTED_ROWS = 10_000;

export function define(command: Command): void {
  command
    .argument("<rule>", "Wolfram's number for the rule, from 0 to 255")
    .addOption(generationsOption("the last row"))
    .option("--start <bits>", "row 0, as 0s and 1s on a dead line", "1");
  givingOutput(command, "the diagram as .png, .svg or .gif, or as a pattern such as .rle")
    .addOption(jsonOption())
    .action(elementary);
  addExamples(command, "life elementary 30 -g 20", "life elementary 110 -g 500 --start 10011 -o rule110.png");
}

async function elementary(name: string, options: ElementaryOptions): Promise<void> {
  const { generations, start } = options;
  const target = targetOf(options);
  const line = new ElementaryLine(numberOf(name), { start });
  const warnings = target && (await savePattern(elementaryDiagram(line.rule, generations, { start }), target));
  const printsDiagram = !target && !options.json;
  await Pacer.run(options, (pacer) => (printsDiagram ? print(line, options, pacer) : pacer.reach(line, generations)));

  const { rule, generation, population, background } = line;
  const facts = {
    rule: `W${rule}`,
    generation: grouped(generation),
    population: grouped(population) + (background === 1 ? " (dead cells, on a live background)" : ""),
  };
  report(options, {
    json: () => ({ rule: facts.rule, generation, population, background }),
    text: () => (printsDiagram || target?.path === "-" ? "" : formatFacts(facts)),
    warnings,
  });
}

function numberOf(name: string): number {
  const [, digits] = /^(?:w|rule[ -]?)?(\d+)$/i.exec(name.trim()) ?? [];
  if (Number(digits) <= 255) return Number(digits);
  throw new ParlourError("bad-rule", `An elementary rule is a number from 0 to 255, not ${quote(name)}.`);
}

/** A terminal gets solid blocks. A pipe gets plaintext, which `life run` can read. */
async function print(line: ElementaryLine, { generations, start }: ElementaryOptions, pacer: Pacer): Promise<void> {
  if (generations > MAX_PRINTED_ROWS) {
    const { code, message } = limitError("The printed diagram", MAX_PRINTED_ROWS, "rows");
    throw new ParlourError(code, `${message} Add --json to get only the figures of the last row.`);
  }
  const marks = Uint16Array.from(process.stdout.isTTY ? " █" : ".O", (mark) => mark.charCodeAt(0));
  const width = start.length + 2 * Number(generations);
  for await (const _ of stops(line, generations, 1n, pacer)) {
    const text = new Uint16Array(line.row(-generations, width)).map((state) => marks[state] ?? 0);
    await pacer.print(`${Buffer.from(text.buffer).toString("utf16le").trimEnd()}\n`);
  }
}
