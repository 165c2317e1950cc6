import type { Command } from "commander";
import { type BowlerStats, bowlerStats, type GameRecord, RULES } from "../../bowling/index.ts";
import { ParlourError } from "../../core/errors.ts";
import { didYouMean } from "../../core/suggest.ts";
import { foldName, quote } from "../../core/text.ts";
import { leaveKind, percent, ratesOf, totalsOf } from "../../render/bowling/rates.ts";
import { addExamples } from "../command.ts";
import { refuseToOverwrite } from "../files.ts";
import { jsonOption } from "../options.ts";
import { report } from "../report.ts";
import { formatTextTable } from "../text-table.ts";
import { gamesOutputOption, heading, writeGames } from "./output.ts";
import { addReadingOptions, type ReadingOptions, readScoreFiles, rulesOption } from "./score-files.ts";

interface Options extends ReadingOptions {
  readonly bowler?: string | undefined;
  readonly output?: string | undefined;
  readonly json?: boolean | undefined;
}

const ROWS_IN_A_SUMMARY = 8;

export function define(command: Command): void {
  command
    .argument("<files...>", "score files, or - for standard input")
    .addOption(rulesOption())
    .option("--bowler <name>", "one bowler only, with every leave and every date");
  addReadingOptions(command).addOption(gamesOutputOption()).addOption(jsonOption()).action(stats);
  addExamples(
    command,
    "bowling stats scores.csv",
    "bowling stats scores.xlsx --bowler Ann -o ann.svg",
    "bowling stats log.csv --column bowler=Who --column games=3-5",
  );
}

async function stats(paths: readonly string[], options: Options): Promise<void> {
  refuseToOverwrite(options.output, paths);
  const scores = await readScoreFiles(paths, options);
  const { bowler, output } = options;
  const everyone = bowlerStats(scores.games);
  const isWanted = (name: string | undefined): boolean => foldName(name ?? "") === foldName(bowler ?? "");
  const bowlers = bowler === undefined ? everyone : everyone.filter(({ name }) => isWanted(name));
  if (bowler !== undefined && bowlers.length === 0) {
    const hint = didYouMean(
      bowler,
      everyone.map(({ name }) => name),
    );
    throw new ParlourError("unknown-bowler", `No game is by ${quote(bowler)}.${hint}`);
  }
  const tookPart = (game: GameRecord): boolean => (game.frameBowlers ?? [game.bowler]).some(isWanted);
  if (output) await writeGames(output, bowler === undefined ? scores : { games: scores.games.filter(tookPart) });

  const rows = bowler === undefined ? ROWS_IN_A_SUMMARY : Number.POSITIVE_INFINITY;
  report(options, {
    json: () => ({ bowlers }),
    text: () => bowlers.map((one) => bowlerText(one, rows)).join("\n\n"),
    reading: scores.reading,
    problems: scores.problems,
    warnings: scores.warnings,
  });
}

function bowlerText(stats: BowlerStats, mostRows: number): string {
  const title = stats.rules === "tenpin" ? stats.name : `${stats.name} (${RULES[stats.rules].title})`;
  const figures = [...totalsOf(stats), ...ratesOf(stats)].map(({ label, value, basis }) => [label, value, basis]);
  const tables = [
    formatTextTable(figures, { align: ["left", "right", "left"] }),
    leavesText(stats, mostRows),
    trendText(stats, mostRows),
  ];
  return `${heading(title)}\n${tables
    .filter(Boolean)
    .join("\n\n")
    .replace(/^(?=.)/gm, "  ")}`;
}

function leavesText({ leaves }: BowlerStats, mostRows: number): string {
  if (leaves.length === 0) return "";
  const rows = leaves
    .slice(0, mostRows)
    .map((leave) => [
      leave.pins.join("-"),
      leave.times,
      `${leave.spares} of ${leave.chances}`,
      percent(leave.spares, leave.chances),
      leaveKind(leave),
    ]);
  const table = formatTextTable(rows, {
    header: ["Leave", "Times", "Spared", "Rate", ""],
    align: ["left", "right", "right", "right"],
  });
  return table + moreNote(leaves.length - mostRows, "rarer");
}

function trendText({ trend }: BowlerStats, mostRows: number): string {
  if (trend.length === 0) return "";
  const rows = trend
    .slice(-mostRows)
    .map(({ date, games, average, averageToDate }) => [date, games, average, averageToDate]);
  return (
    formatTextTable(rows, { header: ["Date", "Games", "Average", "To date"] }) +
    moreNote(trend.length - mostRows, "earlier")
  );
}

function moreNote(count: number, kind: string): string {
  return count > 0 ? `\n(--bowler shows ${count} ${kind})` : "";
}
