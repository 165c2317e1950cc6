import { type Command, Option } from "commander";
import { bestLineups, type Lineup, type LineupFormat, playLineups } from "../../beats/index.ts";
import { formatShare } from "../../render/beats/figures.ts";
import { drawLineups } from "../../render/beats/interval-plots.ts";
import { drawLineup } from "../../render/beats/lineup-picture.ts";
import { lineupsTable } from "../../render/beats/record-tables.ts";
import { bestLineupHeadline, describeChoices, LINEUPS_SHOWN, lineupHeadline } from "../../render/beats/records.ts";
import { paint } from "../colour.ts";
import { addExamples } from "../command.ts";
import { UsageError } from "../failure.ts";
import { writeWhole } from "../files.ts";
import { collect, jsonOption, wholeNumber } from "../options.ts";
import { withProgress } from "../progress.ts";
import { printable, report } from "../report.ts";
import { formatTextTable } from "../text-table.ts";
import { formatFigureTable } from "./figure-table.ts";
import { addChartOptions, GAME_HELP, loadRelation, pictureOption, type SourceOptions } from "./source.ts";

interface Options extends SourceOptions {
  readonly ours?: string;
  readonly theirs: readonly string[];
  readonly pool?: string;
  readonly size?: number;
  readonly format?: LineupFormat;
  readonly bans?: number;
  readonly output?: string;
  readonly json?: boolean;
}

export function define(command: Command): void {
  addChartOptions(command)
    .argument("<game>", GAME_HELP)
    .addOption(
      new Option("--ours <decks>", "our line-up, as in a,b,c (default: choose the best)").conflicts(["pool", "size"]),
    )
    .requiredOption("--theirs <decks>", "their line-up; when choosing, repeat it for each opponent", collect)
    .option("--pool <decks>", "the decks to choose from (default: all)")
    .option("--size <n>", "how many decks to choose (default: as many as theirs)", wholeNumber(1))
    .addOption(
      new Option("--format <format>", "the kind of series (default: conquest)").choices(["conquest", "last-hero"]),
    )
    .option("--bans <n>", "how many of the other's decks each side bans, blind", wholeNumber())
    .option("--roles", "the rows are our decks and the columns theirs")
    .addOption(pictureOption("the chances"))
    .addOption(jsonOption())
    .action(run);
  addExamples(
    command,
    "beats lineup chart.csv --ours a,b,c --theirs x,y,z --bans 1",
    "beats lineup chart.csv --pool a,b,c,d --theirs x,y,z --theirs a,x,y --format last-hero",
  );
}

async function run(source: string, options: Options): Promise<void> {
  const { bans = 0, output } = options;
  const opponents = options.theirs.map(decksIn);
  if (options.ours !== undefined && opponents.length > 1)
    throw new UsageError("With --ours, give --theirs once. To compare against several, use --pool.");
  const { chart, game, reading, warnings } = await loadRelation(source, options);
  const subject = chart ?? game;
  if (options.ours !== undefined) {
    const series = playLineups(subject, decksIn(options.ours), opponents[0] ?? [], options);
    if (output) writeWhole(output, drawLineup(series, bans));
    return report(options, {
      reading,
      warnings: chart ? series.warnings : warnings,
      json: () => series,
      text: () => describe(series, bans),
    });
  }
  const pool = options.pool === undefined ? undefined : decksIn(options.pool);
  const lineups = await withProgress((progress) =>
    bestLineups(subject, {
      ...options,
      pool,
      opponents,
      onProgress: (done) => progress.update(`Comparing line-ups: ${Math.floor(100 * done)}%`),
    }),
  );
  const shown = lineups.slice(0, LINEUPS_SHOWN);
  if (output) writeWhole(output, drawLineups(shown));
  const text = (): string =>
    `${paint("bold", printable(bestLineupHeadline(lineups)))}\n\n${formatFigureTable(lineupsTable(shown))}`;
  report(options, { reading, warnings, json: () => ({ ...lineups[0], lineups }), text });
}

function decksIn(list: string): string[] {
  return list.split(",").map((name) => name.trim());
}

function describe(series: Lineup, bans: number): string {
  const rows = series.chances.map((row, place) => [series.ours[place]?.decks.join(" + "), ...row.map(formatShare)]);
  const header = [
    bans > 0 ? "Our ban \\ theirs" : "Our first \\ theirs",
    ...series.theirs.map(({ decks }) => decks.join(" + ")),
  ];
  return [
    paint("bold", printable(lineupHeadline(series))),
    printable(describeChoices(series, bans).join("\n")),
    formatTextTable(rows, { header }),
  ].join("\n\n");
}
