// What the commands that work from a league's bylaws and scores have in common.
import { dirname, isAbsolute, join, resolve } from "node:path";
import { type Command, Option } from "commander";
import { type Bylaws, type LeagueReport, scoreLeague } from "../../bowling/index.ts";
import { ParlourError, type Problem } from "../../core/errors.ts";
import { didYouMean } from "../../core/suggest.ts";
import { foldName, quote } from "../../core/text.ts";
import type { Explanation } from "../../render/bowling/explain.ts";
import type { SheetTable } from "../../render/bowling/sheet-table.ts";
import { refuseToOverwrite } from "../files.ts";
import { jsonOption, wholeNumber } from "../options.ts";
import { printable, type Report } from "../report.ts";
import { bylawsPath, readBylawsFile } from "./league-files.ts";
import { heading, tableText } from "./output.ts";
import { addReadingOptions, filesIn, type ReadingOptions, readScoreFiles } from "./score-files.ts";

export interface LeagueOptions extends ReadingOptions {
  readonly week?: number | undefined;
  readonly explain?: string | true | undefined;
  readonly output?: string | undefined;
  readonly json?: boolean | undefined;
  readonly payments?: string | undefined;
}

export interface OpenLeague {
  readonly bylaws: Bylaws;
  readonly result: LeagueReport;
  /** The file of payments, if one is named. */
  readonly payments: string | undefined;
  /** Every file that the league is read from. */
  readonly inputs: readonly string[];
  readonly findings: Pick<Report, "reading"> & {
    readonly problems: readonly Problem[];
    readonly warnings: readonly Problem[];
  };
}

const NO_SCORES = {
  code: "no-scores",
  message: 'No score files were given. Name them after the bylaws, or under "scores" in them.',
};

export function addLeagueArguments(
  command: Command,
  week = "as things stood after this week (default: the last one bowled)",
): Command {
  command
    .argument("<bylaws>", "the bylaws file, or a folder that holds bylaws.yaml")
    .argument("[scores...]", 'score files or folders (default: those that "scores" in the bylaws names)')
    .option("--week <n>", week, wholeNumber());
  return addReadingOptions(command).addOption(jsonOption());
}

export function explainOption(what: string): Option {
  return new Option("--explain [name]", `show the arithmetic: ${what}`);
}

export async function openLeague(
  given: string,
  scorePaths: readonly string[],
  options: LeagueOptions,
): Promise<OpenLeague> {
  const path = bylawsPath(given);
  const bylaws = await readBylawsFile(path, options);
  const beside = (name: string): string => (isAbsolute(name) ? name : join(dirname(path), name));
  const listed = scorePaths.length > 0 ? scorePaths : bylaws.scores.map(beside);
  const payments = options.payments ?? (bylaws.dues?.payments && beside(bylaws.dues.payments));
  const others = [path, ...(payments ? [payments] : [])];
  const files = listed
    .flatMap(filesIn)
    .filter((file) => file === "-" || !others.some((other) => resolve(file) === resolve(other)));
  const inputs = [...others, ...files];
  refuseToOverwrite(options.output, inputs);
  const roster = [...bylaws.teams.flatMap(({ bowlers }) => bowlers), ...bylaws.substitutes].map(({ name }) => name);
  const scores = await readScoreFiles(files, {
    ...options,
    rules: bylaws.rules,
    take: [...roster, ...(options.take ?? [])],
  });
  const result = scoreLeague(bylaws, scores, {
    week: options.week,
    explainWeeks: Boolean(options.json ?? options.explain),
  });
  // A file that waits for next week's scores is no fault in a league's folder.
  const isBlank = ({ code }: Problem): boolean => code === "no-games";
  const findings = {
    reading: files.length > 0 ? scores.reading : undefined,
    problems: [...scores.problems.filter((problem) => !isBlank(problem)), ...result.problems],
    warnings: [
      ...(listed.length === 0 ? [NO_SCORES] : []),
      ...scores.problems.filter(isBlank),
      ...scores.warnings,
      ...result.warnings,
    ],
  };
  return { bylaws, result, payments, inputs, findings };
}

/** The tables as text, or with `--explain` the arithmetic in their place. A name that is nobody's throws. */
export function sheetText(
  {
    title,
    tables,
    explain,
  }: { readonly title: string; readonly tables: readonly SheetTable[]; explain(name?: string): readonly Explanation[] },
  { standings, bowlers }: LeagueReport,
  { explain: name }: LeagueOptions,
): () => string {
  const found = name === undefined ? undefined : explain(name === true ? undefined : name);
  if (found?.length === 0 && typeof name === "string") {
    const names = [...standings.map(({ team }) => team), ...bowlers.map((bowler) => bowler.name)];
    if (!names.some((known) => foldName(known) === foldName(name)))
      throw new ParlourError("unknown-name", `No team or bowler is named ${quote(name)}.${didYouMean(name, names)}`);
  }
  return () => [heading(title), ...(found?.map(explanationText) ?? tables.map(tableText))].join("\n\n");
}

function explanationText({ title, steps }: Explanation): string {
  return [heading(title), ...steps.map((step) => `  ${printable(step)}`)].join("\n");
}
