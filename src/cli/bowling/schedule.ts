import type { Command } from "commander";
import { type Bylaws, leagueSchedule, type ReadBylawsOptions, readBylaws } from "../../bowling/index.ts";
import { scheduleTable } from "../../render/bowling/week-tables.ts";
import { addExamples } from "../command.ts";
import { UsageError } from "../failure.ts";
import { refuseToOverwrite } from "../files.ts";
import { jsonOption, limitedNumber } from "../options.ts";
import { report } from "../report.ts";
import { bylawsPath, readBylawsFile, sheetOutputOption, writeSheet } from "./league-files.ts";
import { tableText } from "./output.ts";
import { dateOrderOption } from "./score-files.ts";

interface Options extends ReadBylawsOptions {
  readonly teams?: number | undefined;
  readonly weeks?: number | undefined;
  readonly output?: string | undefined;
  readonly json?: boolean | undefined;
}

export function define(command: Command): void {
  command
    .argument("[bylaws]", "the bylaws file, or a folder that holds bylaws.yaml")
    .option("--teams <n>", "without bylaws: how many teams", limitedNumber(2, 100, "teams"))
    .option(
      "--weeks <n>",
      "without bylaws: how many weeks (default: until all have met twice)",
      limitedNumber(1, 200, "weeks"),
    )
    .addOption(dateOrderOption())
    .addOption(sheetOutputOption())
    .addOption(jsonOption())
    .action(schedule);
  addExamples(command, "bowling schedule bylaws.yaml -o schedule.html", "bowling schedule --teams 8 --weeks 14");
}

async function schedule(given: string | undefined, options: Options): Promise<void> {
  const { teams, output } = options;
  if (given === undefined ? teams === undefined : (teams ?? options.weeks) !== undefined) {
    throw new UsageError("Give either a bylaws file, or --teams and perhaps --weeks.");
  }
  refuseToOverwrite(output, given ? [given] : []);
  const bylaws = given === undefined ? await numberedTeams(options) : await readBylawsFile(bylawsPath(given), options);
  const weeks = leagueSchedule(bylaws);
  const table = scheduleTable(weeks);
  if (output) await writeSheet(output, bylaws.name, [table]);
  report(options, { json: () => ({ weeks }), text: () => tableText(table) });
}

function numberedTeams({ teams: count = 2, weeks }: Options): Promise<Bylaws> {
  const teams = Array.from({ length: count }, (_, index) => ({ name: String(index + 1), bowlers: [] }));
  return readBylaws(new TextEncoder().encode(JSON.stringify({ teams, weeks })));
}
