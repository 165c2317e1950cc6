import type { Command } from "commander";
import { type Bylaws, leagueDates, leagueMoney, type Payment, readPayments } from "../../bowling/index.ts";
import { ParlourError } from "../../core/errors.ts";
import { moneyExplanations } from "../../render/bowling/explain.ts";
import { leagueTitle } from "../../render/bowling/league-tables.ts";
import { moneyTables } from "../../render/bowling/money-tables.ts";
import { addExamples } from "../command.ts";
import { inputName, readInput } from "../files.ts";
import { report } from "../report.ts";
import { MOST_LIST_BYTES, sheetOutputOption, writeSheet } from "./league-files.ts";
import { addLeagueArguments, explainOption, type LeagueOptions, openLeague, sheetText } from "./open-league.ts";

export function define(command: Command): void {
  addLeagueArguments(command)
    .option("--payments <file>", 'who paid what (default: the file that "dues: payments" in the bylaws names)')
    .addOption(explainOption("for everyone, or for one team or bowler"))
    .addOption(sheetOutputOption())
    .action(money);
  addExamples(
    command,
    "bowling money bylaws.yaml -o prizes.html",
    'bowling money bylaws.yaml --payments paid.xlsx --explain "Ann Lee"',
  );
}

async function money(given: string, scorePaths: readonly string[], options: LeagueOptions): Promise<void> {
  const { bylaws, result, payments: path, findings } = await openLeague(given, scorePaths, options);
  const { payments = [], problems = [] } = path
    ? await readPayments(await readInput(path, MOST_LIST_BYTES), {
        file: inputName(path),
        dateOrder: options.dateOrder,
      })
    : {};
  const accounts = leagueMoney(
    bylaws,
    result,
    options.week === undefined ? payments : paidBy(options.week, payments, bylaws),
  );
  if (accounts.fee + accounts.fund === 0 && !bylaws.prizes)
    throw new ParlourError(
      "bad-bylaws",
      'The bylaws set no money. Give "dues" a "lineage" and a "prize-fund" for each bowler and week.',
    );
  const [title, tables] = [leagueTitle(result), moneyTables(accounts)];
  const text = sheetText({ title, tables, explain: (name) => moneyExplanations(accounts, name) }, result, options);
  if (options.output) await writeSheet(options.output, title, tables);
  report(options, {
    ...findings,
    problems: [...findings.problems, ...problems, ...accounts.problems],
    json: () => accounts,
    text,
  });
}

/** A payment with only a date belongs to the last night on or before it. One with neither always counts. */
function paidBy(last: number, payments: readonly Payment[], bylaws: Bylaws): Payment[] {
  const nextNight = leagueDates(bylaws)[last];
  return payments.filter(({ week, date }) =>
    week !== undefined ? week <= last : !date || !nextNight || date < nextNight,
  );
}
