import { existsSync } from "node:fs";
import type { Command } from "commander";
import { formatGame, type ScoreFile, scoreGame } from "../../bowling/index.ts";
import { didYouMean } from "../../core/suggest.ts";
import { addExamples } from "../command.ts";
import { UsageError } from "../failure.ts";
import { refuseToOverwrite } from "../files.ts";
import { jsonOption, wholeNumber } from "../options.ts";
import { gamesOutputOption, writeGames } from "./output.ts";
import { addReadingOptions, type ReadingOptions, readScoreFiles, rulesOption, scoreFilesAt } from "./score-files.ts";
import { reportScores, type ScoreReportOptions } from "./score-report.ts";

interface Options extends ReadingOptions, ScoreReportOptions {
  readonly output?: string | undefined;
}

const LIKE_AN_OPTION = /^--[a-z]{2}|^-[a-eh-wyz]/i;
const JSON_LIST = /^\[([\d\s,]*)\]$/;
const LIKE_A_PATH = /\.[a-z]\w*$|^\.{0,2}\/\w|^[^\s\d]*[beijkmnqt-wyz][^\s]*$/i;

export function define(command: Command): void {
  command
    .argument(
      "<game-or-files...>",
      'marks ("X 7/ 9-"), counts (10 7 3 9 0), score files or folders, or - for standard input',
    )
    .addOption(rulesOption())
    .option("--target <score>", "say what is needed to reach this score", wholeNumber(0, 450));
  addReadingOptions(command)
    .addOption(gamesOutputOption())
    .addOption(jsonOption())
    // A game can start with a miss, which looks like an option.
    .allowUnknownOption()
    .action(score);
  addExamples(
    command,
    'bowling score "X 7/ 9- X X" --target 200',
    "bowling score 10 3 4 2 6 4 --rules duckpin",
    "bowling score scores.xlsx -o sheet.svg",
  );
}

async function score(words: readonly string[], options: Options, command: Command): Promise<void> {
  checkWords(words, command);
  const areFiles = words.every((word) => (word === "-" ? words.length === 1 : isPath(word)));
  const files = areFiles ? scoreFilesAt(words) : [];
  refuseToOverwrite(options.output, files);
  const scores = areFiles ? await readScoreFiles(files, options) : oneGame(words.join(" "), options);
  if (options.output) await writeGames(options.output, scores);
  await reportScores(scores, options);
}

function isPath(word: string): boolean {
  return LIKE_A_PATH.test(word) || (!/^[/\s]*$/.test(word) && existsSync(word));
}

function checkWords(words: readonly string[], command: Command): void {
  const unknown = words.find((word) => LIKE_AN_OPTION.test(word));
  const known = command.options.flatMap(({ long }) => long ?? []);
  if (unknown) throw new UsageError(`There is no option ${unknown}.${didYouMean(unknown, known)}`);
  // A shell user's `--` ends the options and vanishes, which would silently drop a frame of two misses.
  if (words.length > 1 && process.argv.includes("--")) {
    throw new UsageError('Put a game that has a frame of -- in quotes, as in "X -- 9-".');
  }
}

function oneGame(text: string, { rules }: Options): ScoreFile {
  const game = scoreGame(text.replace(JSON_LIST, "$1"), { rules });
  const record = { rules: game.rules, total: game.total, finished: game.finished, marks: formatGame(game) };
  return { games: [record], absences: [], problems: [], warnings: [] };
}
