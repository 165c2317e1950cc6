// What the commands that read score files have in common.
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
import { SHEET_LIMITS } from "../../core/sheet/model.ts";
import { describeScorePlan } from "../../render/plans/scores.ts";
import { inputName, readInput } from "../files.ts";
import { addPlanOptions, type PlanFlags, planOptions } from "../plan-options.ts";
import { withProgress } from "../progress.ts";
import type { Reading } from "../report.ts";

export type ReadingOptions = Pick<ReadScoresOptions, "rules" | "dateOrder" | "sheet" | "zeros" | "bowlerFromName"> &
  PlanFlags;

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
): Promise<ScoreFile & { readonly reading: Reading }> {
  return withProgress(async (progress) => {
    const shared = { ...options, ...(await planOptions<ScorePlan>(options)) };
    const files: PlannedScoreFile[] = [];
    for (const path of paths) {
      const file = inputName(path);
      const onProgress = (games: number): void => progress.update(`${file}: ${games.toLocaleString("en")} games`);
      files.push(await readScores(await readInput(path, SHEET_LIMITS.bytes), { ...shared, file, onProgress }));
    }
    const scores = joinScores(files);
    return { ...scores, reading: { plan: scores.plan, line: describeScorePlan(scores.plan, scores.games.length) } };
  });
}
