// What the commands that read score files have in common.
import { type Command, InvalidArgumentError, Option } from "commander";
import { type ReadScoresOptions, RULES, readScores, type ScoreFile } from "../../bowling/index.ts";
import { TABLE_LIMITS } from "../../core/table.ts";
import { inputName, readInput } from "../files.ts";
import { withProgress } from "../progress.ts";

export interface ReadingOptions extends Pick<ReadScoresOptions, "rules" | "dateOrder" | "sheet"> {
  readonly column?: ReadScoresOptions["columns"];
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
  return command
    .option(
      "--column <what=where>",
      "name a column by heading or number, as in bowler=Who, total=4 or games=3-5; repeatable",
      addColumn,
    )
    .addOption(dateOrderOption())
    .option("--sheet <name>", "the sheet of a workbook (default: the first)");
}

function addColumn(text: string, earlier: object | undefined): object {
  const [, what = "", where] = /^(\w+)=(.+)$/.exec(text) ?? [];
  if (where) return { ...earlier, [what]: where };
  throw new InvalidArgumentError("Write it as bowler=Who or games=3-5.");
}

export function readScoreFiles(
  paths: readonly string[],
  { rules, column, dateOrder, sheet }: ReadingOptions,
): Promise<ScoreFile> {
  return withProgress(async (progress) => {
    const files: ScoreFile[] = [];
    for (const path of paths) {
      const file = inputName(path);
      const onProgress = (games: number): void => progress.update(`${file}: ${games.toLocaleString("en")} games`);
      files.push(
        await readScores(await readInput(path, TABLE_LIMITS.bytes), {
          file,
          rules,
          columns: column,
          dateOrder,
          sheet,
          onProgress,
        }),
      );
    }
    return {
      games: files.flatMap(({ games }) => games),
      absences: files.flatMap(({ absences }) => absences),
      problems: files.flatMap(({ problems }) => problems),
      warnings: files.flatMap(({ warnings }) => warnings),
    };
  });
}
