import type { Command } from "commander";
import { seasonExplanations } from "../../render/bowling/explain.ts";
import { finalAveragesTable, leagueTitle } from "../../render/bowling/league-tables.ts";
import { filled } from "../../render/bowling/sheet-table.ts";
import { addExamples } from "../command.ts";
import { report } from "../report.ts";
import { sheetOutputOption, writeSheet } from "./league-files.ts";
import { addLeagueArguments, explainOption, type LeagueOptions, openLeague, sheetText } from "./open-league.ts";

export function define(command: Command): void {
  addLeagueArguments(command)
    .addOption(explainOption("for everyone, or for one team or bowler"))
    .addOption(sheetOutputOption())
    .action(averages);
  addExamples(command, "bowling averages bylaws.yaml -o averages.xlsx");
}

async function averages(given: string, scorePaths: readonly string[], options: LeagueOptions): Promise<void> {
  const { result, findings } = await openLeague(given, scorePaths, options);
  const [title, tables] = [leagueTitle(result), filled([finalAveragesTable(result)])];
  const text = sheetText({ title, tables, explain: (name) => seasonExplanations(result, name) }, result, options);
  if (options.output) await writeSheet(options.output, title, tables);
  const bowlers = result.bowlers.map(({ name, number, division, pins, games, average, official }) => ({
    name,
    number,
    division,
    pins,
    games,
    average,
    official,
  }));
  report(options, {
    ...findings,
    json: () => ({ week: result.week, isFinal: result.champion !== null, bowlers }),
    text,
  });
}
