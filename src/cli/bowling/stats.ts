import type { Command } from "commander";
import {
  type BowlerStats,
  bowlerStats,
  type CarriedAverage,
  type GameRecord,
  groupedStats,
  RULES,
  readCarriedAverages,
  selectGames,
} from "../../bowling/index.ts";
import { ParlourError, type Problem } from "../../core/errors.ts";
import { didYouMean } from "../../core/suggest.ts";
import { foldName, quote } from "../../core/text.ts";
import { groupTable } from "../../render/bowling/group-table.ts";
import { counted, leaveKind, percent, ratesOf, totalsOf } from "../../render/bowling/rates.ts";
import { addExamples } from "../command.ts";
import { refuseToOverwrite } from "../files.ts";
import { jsonOption } from "../options.ts";
import { printable, report } from "../report.ts";
import { formatTextTable } from "../text-table.ts";
import { gamesOutputOption, heading, tableText, writeGames } from "./output.ts";
import { addReadingOptions, type ReadingOptions, readScoreFiles, rulesOption, scoreFilesAt } from "./score-files.ts";
import { addSelectionOptions, filterOf, groupingOf, noMatchError, type SelectionFlags } from "./stats-options.ts";

interface Options extends ReadingOptions, SelectionFlags {
  readonly explain?: boolean | undefined;
  readonly bowler?: string | undefined;
  readonly output?: string | undefined;
  readonly json?: boolean | undefined;
}

const ROWS_IN_A_SUMMARY = 8;

export function define(command: Command): void {
  command
    .argument("<files...>", "score files or folders, or - for standard input")
    .addOption(rulesOption())
    .option("--bowler <name>", "one bowler only, with every leave and every date")
    .option("--explain", "show the arithmetic of composite averages");
  addReadingOptions(addSelectionOptions(command)).addOption(gamesOutputOption()).addOption(jsonOption()).action(stats);
  addExamples(
    command,
    "bowling stats scores.csv",
    "bowling stats scores.xlsx --bowler Ann -o ann.svg",
    "bowling stats scores/ --by ball --league Monday --from 2026-09-01",
    "bowling stats log.csv --column bowler=Who --column games=3-5",
  );
}

async function stats(paths: readonly string[], options: Options): Promise<void> {
  const { bowler, output, series } = options;
  const [files, filter, by] = [scoreFilesAt(paths), filterOf(options), groupingOf(options)];
  refuseToOverwrite(output, files);
  const read = await readWithTotals(files, options);
  const scores = { ...read, games: selectGames(read.games, filter), absences: selectGames(read.absences, filter) };
  const carried = selectGames(read.carried, filter);
  if (scores.games.length + carried.length === 0 && read.games.length + read.carried.length > 0)
    throw noMatchError(read.games, filter);
  const everyone = bowlerStats(scores.games, { carried, series });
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

  const groups =
    by &&
    groupedStats(scores.games, by, { carried, series })
      .map(({ value, bowlers: all }) => ({
        value,
        bowlers: all.filter(({ name }) => bowler === undefined || isWanted(name)),
      }))
      .filter((group) => group.bowlers.length > 0);
  const extras = (one: BowlerStats): string[] => [
    options.explain ? printable(one.composite?.working.join("\n") ?? "") : "",
    by && groups ? tableText(groupTable(one, by, groups)) : "",
  ];
  const rows = bowler === undefined ? ROWS_IN_A_SUMMARY : Number.POSITIVE_INFINITY;
  report(options, {
    json: () => ({ bowlers, groups }),
    text: () => bowlers.map((one) => bowlerText(one, rows, series, extras(one))).join("\n\n"),
    reading: scores.reading.plan.tables.length > 0 ? scores.reading : undefined,
    problems: scores.problems,
    warnings: scores.warnings,
  });
}

/** A file of season totals is carried in, beside any averages that the flags give. */
async function readWithTotals(
  files: readonly string[],
  options: Options,
): Promise<Awaited<ReturnType<typeof readScoreFiles>> & { carried: CarriedAverage[] }> {
  const { rules, sheet } = options;
  const carried = (options.carry ?? []).map((average): CarriedAverage => ({ ...average, rules }));
  const [problems, warnings]: [Problem[], Problem[]] = [[], []];
  const scores = await readScoreFiles(files, options, async (bytes, file) => {
    const totals = await readCarriedAverages(bytes, { file, rules, sheet });
    for (const average of totals.carried) carried.push(average);
    for (const problem of totals.problems) problems.push(problem);
    const message = `These are season totals, so they are carried in as ${counted(totals.carried.length, "average")}, with no high scores or rates.`;
    warnings.push({ code: "season-totals", message, file });
  });
  return {
    ...scores,
    carried,
    problems: [...scores.problems, ...problems],
    warnings: [...scores.warnings, ...warnings],
  };
}

function bowlerText(
  stats: BowlerStats,
  mostRows: number,
  series: number | undefined,
  extras: readonly string[],
): string {
  const title = stats.rules === "tenpin" ? stats.name : `${stats.name} (${RULES[stats.rules].title})`;
  const figures = [...totalsOf(stats, series), ...ratesOf(stats)].map(({ label, value, basis }) => [
    label,
    value,
    basis,
  ]);
  const tables = [
    formatTextTable(figures, { align: ["left", "right", "left"] }),
    ...extras,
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
