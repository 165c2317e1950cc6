import type { Command } from "commander";
import { type FieldResult, playField } from "../../beats/index.ts";

import { drawField } from "../../render/beats/interval-plots.ts";
import { fieldTable } from "../../render/beats/record-tables.ts";
import { paint } from "../colour.ts";
import { addExamples } from "../command.ts";
import { writeWhole } from "../files.ts";
import { jsonOption, seedOption } from "../options.ts";
import { withProgress } from "../progress.ts";
import { printable, report } from "../report.ts";
import { formatFigureTable } from "./figure-table.ts";
import {
  addChartOptions,
  GAME_HELP,
  loadRecords,
  pictureOption,
  priorOption,
  type SourceOptions,
  weightsIn,
} from "./source.ts";

interface Options extends SourceOptions {
  readonly field?: string;
  readonly prior?: number;
  readonly seed?: number;
  readonly output?: string;
  readonly json?: boolean;
}

export function define(command: Command): void {
  addChartOptions(command)
    .argument("<game>", `a log of matches, ${GAME_HELP}`)
    .option("--field <weights>", "how common each opponent is, as in a=50,b=30 (default: as in the log)")
    .addOption(priorOption("add this to each pair's wins and losses when drawing (default: go by the ratings)"))
    .addOption(seedOption("seed for the chance of being the best"))
    .addOption(pictureOption("the win rates"))
    .addOption(jsonOption())
    .action(run);
  addExamples(command, "beats field matches.csv", "beats field rps --field rock=50,paper=30,scissors=20");
}

async function run(source: string, options: Options): Promise<void> {
  const field = options.field === undefined ? undefined : weightsIn(options.field);
  const { records, reading } = await loadRecords(source, options);
  const result = await withProgress((progress) =>
    playField(records, {
      ...options,
      field,
      onProgress: (done) => progress.update(`Drawing charts: ${Math.floor(100 * done)}%`),
    }),
  );
  if (options.output) writeWhole(options.output, drawField(result));
  report(options, { reading, warnings: result.warnings, json: () => result, text: () => describe(result) });
}

function describe(result: FieldResult): string {
  return `${paint("bold", printable(result.verdict))}\n\n${formatFigureTable(fieldTable(result))}`;
}
