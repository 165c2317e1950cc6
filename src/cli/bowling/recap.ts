import type { Command } from "commander";
import { recapSheets } from "../../bowling/index.ts";
import { ParlourError } from "../../core/errors.ts";
import { recapExplanations } from "../../render/bowling/explain.ts";
import { recapPage, recapTable, recapTitle } from "../../render/bowling/recap-page.ts";
import { addExamples } from "../command.ts";
import { writeWhole } from "../files.ts";
import { report } from "../report.ts";
import { addLeagueArguments, explainOption, type LeagueOptions, openLeague, sheetText } from "./open-league.ts";
import { outputOption } from "./output.ts";

export function define(command: Command): void {
  addLeagueArguments(command, "the week that the sheets are for (default: the next)")
    .addOption(explainOption("for every team, or for one"))
    .addOption(outputOption("write the sheets to print, a page for each pair of lanes (.html)", [".html"]))
    .action(recap);
  addExamples(command, "bowling recap bylaws.yaml -o recaps.html");
}

async function recap(given: string, scorePaths: readonly string[], options: LeagueOptions): Promise<void> {
  const week = options.week === undefined ? undefined : options.week - 1;
  const { bylaws, result, findings } = await openLeague(given, scorePaths, { ...options, week }).catch((error) => {
    // The engine would speak of the week before.
    if (!(error instanceof ParlourError) || error.code !== "unknown-week") throw error;
    throw new ParlourError(error.code, `Week ${options.week} is not one that is to be bowled in this season.`);
  });
  const [night, sheets] = [result.next, recapSheets(bylaws, result)];
  if (!night || sheets.length === 0) {
    const cause = night
      ? `Week ${night.week} is kept for a roll-off, and none is due.`
      : `The season ends with week ${bylaws.weeks}.`;
    throw new ParlourError("unknown-week", `There is no match to make a sheet for. ${cause}`);
  }
  const sheet = { title: recapTitle(bylaws, night), tables: sheets.map(recapTable) };
  const text = sheetText({ ...sheet, explain: (name) => recapExplanations(sheets, name) }, result, options);
  if (options.output) writeWhole(options.output, recapPage(bylaws, night, sheets));
  report(options, { ...findings, json: () => ({ week: night.week, date: night.date, sheets }), text });
}
