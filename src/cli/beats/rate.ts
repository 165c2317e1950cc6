import type { Command } from "commander";
import { type Ratings, rate } from "../../beats/index.ts";
import { drawRatings } from "../../render/beats/interval-plots.ts";
import { ratingsTable } from "../../render/beats/record-tables.ts";
import { describeCycles, ratingsHeadline } from "../../render/beats/records.ts";
import { paint } from "../colour.ts";
import { addExamples } from "../command.ts";
import { writeWhole } from "../files.ts";
import { jsonOption } from "../options.ts";
import { withProgress } from "../progress.ts";
import { printable, report } from "../report.ts";
import { formatFigureTable } from "./figure-table.ts";
import { addChartOptions, loadRecords, pictureOption, priorOption, type SourceOptions } from "./source.ts";

interface Options extends SourceOptions {
  readonly prior?: number;
  readonly output?: string;
  readonly json?: boolean;
}

export function define(command: Command): void {
  addChartOptions(command)
    .argument("<log>", "a log of matches or a chart (- for standard input)")
    .addOption(priorOption("add this to the wins and to the losses of each pair that was played"))
    .addOption(pictureOption("the ratings"))
    .addOption(jsonOption())
    .action(run);
  addExamples(command, "beats rate matches.csv", "beats rate battles.jsonl --min-games 50 -o ratings.svg");
}

async function run(source: string, options: Options): Promise<void> {
  const { records, reading } = await loadRecords(source, options);
  const ratings = await withProgress((progress) =>
    rate(records, { ...options, onProgress: (done) => progress.update(`Finding errors: ${Math.floor(100 * done)}%`) }),
  );
  if (options.output) writeWhole(options.output, drawRatings(ratings));
  report(options, { reading, warnings: ratings.warnings, json: () => ratings, text: () => describe(ratings) });
}

function describe(ratings: Ratings): string {
  return [
    paint("bold", printable(ratingsHeadline(ratings))),
    formatFigureTable(ratingsTable(ratings)),
    printable(describeCycles(ratings).join("\n")),
  ].join("\n\n");
}
