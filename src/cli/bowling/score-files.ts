// What the commands that read score files have in common.
import { readdirSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { type Command, Option } from "commander";
import {
  joinScores,
  type PlannedScoreFile,
  type ReadScoresOptions,
  RULES,
  readScores,
  type ScoreFile,
  type ScorePlan,
} from "../../bowling/index.ts";
import { ParlourError } from "../../core/errors.ts";
import { SHEET_LIMITS } from "../../core/sheet/model.ts";
import { describeScorePlan } from "../../render/plans/scores.ts";
import { fileError, inputName, readInput } from "../files.ts";
import { addPlanOptions, type PlanFlags, planOptions } from "../plan-options.ts";
import { withProgress } from "../progress.ts";
import type { Reading } from "../report.ts";

export type ReadingOptions = Pick<ReadScoresOptions, "rules" | "dateOrder" | "sheet" | "zeros" | "bowlerFromName"> &
  PlanFlags;

/** Names that start with a dot or with `~$` are an editor's or a spreadsheet's lock files. */
const SCORE_FILE = /^(?![.~]).*\.(?:csv|tsv|txt|md|xlsx|ya?ml|jsonl?)$/i;

/** A folder's score files, or else the path itself. */
export function filesIn(path: string): string[] {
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

/** The files that `score` and `stats` are given. A league's bylaws, roster and payments in a folder hold no games. */
export function scoreFilesAt(paths: readonly string[]): string[] {
  return paths.flatMap((path) => {
    const files = filesIn(path).filter(
      (file) => file === path || !/^(?:bylaws|payments|roster)\.\w+$/i.test(basename(file)),
    );
    if (files.length > 0) return files;
    throw new ParlourError("no-games", "The folder holds no score files.", { file: path });
  });
}

export function rulesOption(): Option {
  return new Option("--rules <name>", "the rule set (default: tenpin)").choices(Object.keys(RULES));
}

export function dateOrderOption(): Option {
  return new Option("--date-order <order>", "whether 03/04/2026 has its day or its month first").choices([
    "dmy",
    "mdy",
  ]);
}

export function addReadingOptions(command: Command): Command {
  return addPlanOptions(command, "bowler=Who, total=4 or games=3-5")
    .addOption(dateOrderOption())
    .option("--sheet <name>", "the one tab of a workbook to read (default: every visible tab that holds scores)")
    .addOption(
      new Option("--zeros <meaning>", "what a total of 0 is (default: a row of zeros was not bowled)").choices([
        "absent",
        "games",
      ]),
    )
    .option("--bowler-from-name", "take the name of each file or tab for the bowler of games that name none");
}

export function readScoreFiles(
  paths: readonly string[],
  options: ReadingOptions,
  /** Takes a file that holds season totals, which is otherwise refused. */
  onTotals?: (bytes: Uint8Array, file: string) => Promise<void>,
): Promise<ScoreFile & { readonly reading: Reading }> {
  return withProgress(async (progress) => {
    const shared = { ...options, ...(await planOptions<ScorePlan>(options)) };
    const files: PlannedScoreFile[] = [];
    for (const path of paths) {
      const file = inputName(path);
      const onProgress = (games: number): void => progress.update(`${file}: ${games.toLocaleString("en")} games`);
      const bytes = await readInput(path, SHEET_LIMITS.bytes);
      try {
        files.push(await readScores(bytes, { ...shared, file, onProgress }));
      } catch (error) {
        if (!onTotals || !(error instanceof ParlourError) || error.code !== "season-totals") throw error;
        await onTotals(bytes, file);
      }
    }
    const scores = joinScores(files);
    return { ...scores, reading: { plan: scores.plan, line: describeScorePlan(scores.plan, scores.games.length) } };
  });
}
