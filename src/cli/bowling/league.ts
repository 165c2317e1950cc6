import type { Command } from "commander";
import { explanations } from "../../render/bowling/explain.ts";
import { leagueTables, leagueTitle } from "../../render/bowling/league-tables.ts";
import { addExamples } from "../command.ts";
import { report } from "../report.ts";
import { sheetOutputOption, writeSheet } from "./league-files.ts";
import { addLeagueArguments, explainOption, type LeagueOptions, openLeague, sheetText } from "./open-league.ts";

export function define(command: Command): void {
  addLeagueArguments(command)
    .addOption(explainOption("for the last week, or for one team or bowler in every week"))
    .addOption(sheetOutputOption())
    .action(league);
  addExamples(
    command,
    "bowling league bylaws.yaml",
    "bowling league bylaws.yaml week-*.csv -o standings.html",
    'bowling league bylaws.yaml --explain "Ann Lee"',
  );
}

async function league(given: string, scorePaths: readonly string[], options: LeagueOptions): Promise<void> {
  const { result, findings } = await openLeague(given, scorePaths, options);
  const [title, tables] = [leagueTitle(result), leagueTables(result)];
  const text = sheetText({ title, tables, explain: (name) => explanations(result, name) }, result, options);
  if (options.output) await writeSheet(options.output, title, tables);
  report(options, { ...findings, json: () => result, text });
}
