import { readdirSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";
import type { Command } from "commander";
import { type LeagueReport, scoreLeague } from "../../bowling/index.ts";
import { ParlourError, type Problem } from "../../core/errors.ts";
import { didYouMean } from "../../core/suggest.ts";
import { quote } from "../../core/text.ts";
import { explanations } from "../../render/bowling/explain.ts";
import { leagueTables, leagueTitle } from "../../render/bowling/league-tables.ts";
import { addExamples } from "../command.ts";
import { fileError, refuseToOverwrite } from "../files.ts";
import { jsonOption, wholeNumber } from "../options.ts";
import { printable, report } from "../report.ts";
import { bylawsPath, readBylawsFile, sheetOutputOption, writeSheet } from "./league-files.ts";
import { heading, tableText } from "./output.ts";
import { addReadingOptions, type ReadingOptions, readScoreFiles } from "./score-files.ts";

interface Options extends ReadingOptions {
  readonly week?: number | undefined;
  readonly explain?: string | true | undefined;
  readonly output?: string | undefined;
  readonly json?: boolean | undefined;
}

/** Names that start with a dot or with `~$` are an editor's or a spreadsheet's lock files. */
const SCORE_FILE = /^(?![.~]).*\.(?:csv|tsv|txt|md|xlsx|ya?ml|jsonl?)$/i;

export function define(command: Command): void {
  command
    .argument("<bylaws>", "the bylaws file, or a folder that holds bylaws.yaml")
    .argument("[scores...]", 'score files or folders (default: those that "scores" in the bylaws names)')
    .option("--week <n>", "as things stood after this week (default: the last one bowled)", wholeNumber())
    .option("--explain [name]", "show the arithmetic: for the last week, or for one team or bowler in every week");
  addReadingOptions(command).addOption(sheetOutputOption()).addOption(jsonOption()).action(league);
  addExamples(
    command,
    "bowling league bylaws.yaml",
    "bowling league bylaws.yaml week-*.csv -o standings.html",
    'bowling league bylaws.yaml --explain "Ann Lee"',
  );
}

async function league(given: string, scorePaths: readonly string[], options: Options): Promise<void> {
  const path = bylawsPath(given);
  const bylaws = await readBylawsFile(path, options);
  const listed =
    scorePaths.length > 0
      ? scorePaths
      : bylaws.scores.map((name) => (isAbsolute(name) ? name : join(dirname(path), name)));
  const files = listed.flatMap(filesIn).filter((file) => file === "-" || resolve(file) !== resolve(path));
  refuseToOverwrite(options.output, [path, ...files]);
  const roster = [...bylaws.teams.flatMap(({ bowlers }) => bowlers), ...bylaws.substitutes].map(({ name }) => name);
  const scores = await readScoreFiles(files, {
    ...options,
    rules: bylaws.rules,
    take: [...roster, ...(options.take ?? [])],
  });
  const result = scoreLeague(bylaws, scores, options);

  const [title, tables] = [leagueTitle(result), leagueTables(result)];
  const explained = options.explain === undefined ? undefined : explain(result, options.explain);
  if (options.output) writeSheet(options.output, title, tables);
  const noScores = {
    code: "no-scores",
    message: 'No score files were given. Name them after the bylaws, or under "scores" in them.',
  };
  // A file that waits for next week's scores is no fault in a league's folder.
  const isBlank = ({ code }: Problem): boolean => code === "no-games";
  report(options, {
    reading: files.length > 0 ? scores.reading : undefined,
    json: () => result,
    text: () => [heading(title), ...(explained ?? tables.map(tableText))].join("\n\n"),
    problems: [...scores.problems.filter((problem) => !isBlank(problem)), ...result.problems],
    warnings: [
      ...(listed.length === 0 ? [noScores] : []),
      ...scores.problems.filter(isBlank),
      ...scores.warnings,
      ...result.warnings,
    ],
  });
}

function filesIn(path: string): string[] {
  try {
    if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
    return readdirSync(path)
      .filter((name) => SCORE_FILE.test(name))
      .sort()
      .map((name) => join(path, name));
  } catch (error) {
    throw fileError(error, "read", path);
  }
}

function explain(result: LeagueReport, name: string | true): string[] {
  const found = explanations(result, name === true ? undefined : name);
  if (found.length === 0 && name !== true) {
    const names = [...result.standings.map(({ team }) => team), ...result.bowlers.map((bowler) => bowler.name)];
    throw new ParlourError("unknown-name", `No team or bowler is named ${quote(name)}.${didYouMean(name, names)}`);
  }
  return found.map(({ title, steps }) => [heading(title), ...steps.map((step) => `  ${printable(step)}`)].join("\n"));
}
