import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import {
  type Bylaws,
  checkBylaws,
  nextSeason,
  type Roster,
  readRoster,
  writeBylaws,
  writePayments,
} from "../../bowling/index.ts";
import { ParlourError } from "../../core/errors.ts";
import { rosterTable } from "../../render/bowling/league-tables.ts";
import { addExamples } from "../command.ts";
import { UsageError } from "../failure.ts";
import { inputName, readInput, writeWhole } from "../files.ts";
import { jsonOption, limitedNumber, wholeNumber } from "../options.ts";
import { addColumn } from "../plan-options.ts";
import { printable, report } from "../report.ts";
import { MOST_LIST_BYTES, makeFolder } from "./league-files.ts";
import { openLeague } from "./open-league.ts";
import { tableText } from "./output.ts";
import { dateOrderOption, type ReadingOptions, rulesOption } from "./score-files.ts";

interface Options extends Pick<ReadingOptions, "rules" | "dateOrder" | "sheet" | "column"> {
  readonly output: string;
  readonly from?: string | undefined;
  readonly name?: string | undefined;
  readonly start?: string | undefined;
  readonly lineup?: number | undefined;
  readonly weeks?: number | undefined;
  readonly handicap?: { readonly percent: string; readonly basis: string } | undefined;
  readonly json?: boolean | undefined;
}

const [SCORES, PAYMENTS] = ["scores", "payments.csv"];

export function define(command: Command): void {
  command
    .argument("[roster]", "a spreadsheet with a row to each bowler: Team, Bowler, Average, Division, Member number")
    .requiredOption("-o, --output <folder>", "the new season's folder")
    .option("--from <bylaws>", "last season, whose rules, teams and final averages carry over")
    .option("--name <name>", "the league's name")
    .option("--start <date>", "the first night")
    .option("--weeks <n>", "the season's length (default: until all have met twice)", limitedNumber(1, 200, "weeks"))
    .option("--lineup <n>", "how many of a team bowl at once (default: the longest roster)", wholeNumber(1, 10))
    .option("--handicap <percent/basis>", "such as 90/220 (default: scratch)", parseHandicap)
    .addOption(rulesOption())
    .option(
      "--column <what=where>",
      "name a roster's column by heading or number, as in number=Card; repeatable",
      addColumn,
    )
    .option("--sheet <name>", "the roster's tab in a workbook")
    .addOption(dateOrderOption())
    .addOption(jsonOption())
    .action(start);
  addExamples(
    command,
    'bowling start roster.xlsx -o 2026 --name "Tuesday Trios" --start 2026-09-01 --handicap 90/220',
    "bowling start --from 2026 -o 2027 --start 2027-08-31",
  );
}

function parseHandicap(text: string): Options["handicap"] {
  const [, percent, basis] = /^(\d+)%? ?(?:\/|of) ?(\d+)$/.exec(text) ?? [];
  if (percent && basis) return { percent, basis };
  throw new InvalidArgumentError("Write it as the percentage and the basis, such as 90/220.");
}

async function start(path: string | undefined, options: Options): Promise<void> {
  const { from, output, sheet, column: columns, dateOrder } = options;
  if (path === undefined && from === undefined)
    throw new UsageError("Give a roster, or last season with --from, or both.");
  const target = join(output, "bylaws.yaml");
  if (existsSync(target)) throw new UsageError(`${target} is there already. Give the new season a folder of its own.`);
  const roster =
    path === undefined
      ? undefined
      : await readRoster(await readInput(path, MOST_LIST_BYTES), { file: inputName(path), sheet, columns });
  const last = from === undefined ? undefined : await openLeague(from, [], { dateOrder });
  const problems = [...(roster?.problems ?? []), ...(last?.findings.problems ?? [])];
  const warnings = [...(roster?.warnings ?? []), ...(last?.findings.warnings ?? [])];
  // A season that began without one of its bowlers, or on a wrong average, would be hard to put right.
  if (problems.length > 0)
    return report(options, { problems, warnings, json: () => ({}), text: () => "Nothing was written." });

  const bylaws = await newBylaws(last ? nextSeason(last.bylaws, last.result, roster) : (roster as Roster), options);
  makeFolder(join(output, SCORES));
  if (!existsSync(join(output, PAYMENTS))) writeWhole(join(output, PAYMENTS), writePayments([]));
  writeWhole(target, await writeBylaws(bylaws));
  const advice = `Wrote ${target}. Set the league's rules there, and put each night's scores in ${join(output, SCORES)}.`;
  report(options, {
    warnings,
    json: () => ({ bylaws }),
    text: () => `${tableText(rosterTable(bylaws))}\n\n${printable(advice)}`,
  });
}

async function newBylaws(
  base: Partial<Bylaws> & Partial<Roster>,
  { name, start, weeks, lineup, rules, handicap, dateOrder }: Options,
): Promise<Bylaws> {
  const { legalLineupIsAssumed, problems: _, warnings: __, ...settings } = base;
  const given = Object.entries({ name, start, weeks, lineup, rules, handicap }).filter(
    ([, value]) => value !== undefined,
  );
  const { bylaws, faults } = await checkBylaws(
    {
      version: 2,
      ...settings,
      handicap: settings.handicap && { ...settings.handicap, basis: settings.handicap.basis || undefined },
      ...((legalLineupIsAssumed || lineup) && { legalLineup: undefined }),
      ...Object.fromEntries(given),
      dues: { ...settings.dues, payments: PAYMENTS },
      scores: [SCORES],
    },
    { dateOrder },
  );
  if (bylaws) return bylaws;
  throw new ParlourError(faults[0].code, faults[0].message, faults[0]);
}
