import type { Command } from "commander";
import { balancedRules, ParlourError, parseRules } from "../../beats/index.ts";
import { quote } from "../../core/text.ts";
import { addExamples } from "../command.ts";
import { UsageError } from "../failure.ts";
import { writeWhole } from "../files.ts";
import { jsonOption } from "../options.ts";
import { printable, report } from "../report.ts";

interface Options {
  readonly names?: string;
  readonly ties?: boolean;
  readonly output?: string;
  readonly json?: boolean;
}

export function define(command: Command): void {
  command
    .argument("<n>", "how many moves")
    .option("--names <list>", "the moves' names, with commas between them")
    .option("--ties", "with an even number of moves, let each tie with one other")
    .option("-o, --output <file>", "write the rules to a file")
    .addOption(jsonOption())
    .action(make);
  addExamples(command, "beats make 7 -o seven.txt", "beats make 4 --ties --names fire,air,earth,water");
}

function make(count: string, options: Options): void {
  if (!/^\d+$/.test(count)) throw new ParlourError("bad-number", `${quote(count)} is not a number of moves.`);
  const names = options.names?.split(",").map((name) => name.trim());
  if (names && names.length !== Number(count)) throw new UsageError(`--names has ${names.length} names, not ${count}.`);
  const rules = balancedRules(names ?? Number(count), options);
  const file = options.output === "-" ? undefined : options.output;
  if (file !== undefined) writeWhole(file, rules);
  report(options, {
    json: () => ({ moves: parseRules(rules).game.moves, rules }),
    text: () => printable(file === undefined ? rules : `Wrote a balanced game of ${count} moves to ${file}.`),
  });
}
