import { randomBytes } from "node:crypto";
import { type Command, Option } from "commander";
import { limitError, locate } from "../../core/errors.ts";
import {
  mergeCensuses,
  ParlourError,
  type Problem,
  parseRule,
  type SoupCensus,
  SoupSearcher,
  soupSymmetries,
} from "../../life/index.ts";
import { CENSUS_FORMATS, type CensusFormat, censusFile, censusJson } from "../../render/life/search/files.ts";
import { ROOT_BYTES, rootFrom } from "../../render/life/search/recipe.ts";
import { counted } from "../../render/life/search/words.ts";
import { addExamples } from "../command.ts";
import { UsageError } from "../failure.ts";
import { writeWhole } from "../files.ts";
import { jsonOption, wholeNumber } from "../options.ts";
import { withFlags } from "../remedies.ts";
import { EXIT, printJson, printProblems, printText } from "../report.ts";
import { generationCount } from "./options.ts";
import { RuleFolders } from "./rule-folders.ts";
import { Monitor, type MonitorOptions } from "./search/monitor.ts";
import { censusText, formatOf } from "./search/results.ts";
import { searchOnThreads } from "./search/run.ts";
import { readState, writeState } from "./search/state.ts";
import { threadsOption } from "./search/threads.ts";

interface Options extends MonitorOptions {
  readonly root?: string;
  readonly rule?: string;
  readonly rulesDir?: string;
  readonly symmetry?: string;
  readonly threads?: number;
  readonly queue?: string;
  readonly batch?: number;
  readonly output?: string;
  readonly format?: CensusFormat;
  readonly json?: boolean;
}

const MOST_SOUPS = 10n ** 15n;
const USUAL_BATCH = 2000;

export function define(command: Command): void {
  command
    .requiredOption("-n, --soups <n>", "how many soups to search: 1000, 1,000 or 1e6", soupCount)
    .option("--root <text>", "soup 76 is made from this text followed by 76 (default: a new random root)")
    .option("-r, --rule <rule>", "the rule, or a .rule file (default: Life)")
    .option("--rules-dir <folder>", "look here for .rule files")
    .option("--symmetry <name>", `one of ${soupSymmetries().join(", ")} (default: C1)`)
    .addOption(threadsOption("how many threads count soups (default: every core, or none with --queue)"))
    .option("--state <file>", "save the census here as it grows, and go on from what is there")
    .option("--queue <url>", "give the soups to workers through Redis, as in redis://localhost")
    .option("--batch <n>", `with --queue, the soups in a batch (default: ${counted(USUAL_BATCH)})`, wholeNumber(1))
    .option("--keep-going", "go on even if most soups explode")
    .option(
      "-o, --output <file>",
      "save the census as .txt (apgsearch's log), .json, .csv or .html; - is standard output",
    )
    .addOption(
      new Option("--format <format>", "the format of -o, if its extension does not say").choices(CENSUS_FORMATS),
    )
    .addOption(jsonOption())
    .action(search);
  addExamples(
    command,
    "life search --soups 10000 --root parlour",
    "life search --soups 1e8 --rule B38/S23 --symmetry D8_1 --state run.json -o census.html",
  );
}

function soupCount(text: string): number {
  const count = generationCount(1n)(text);
  if (count > MOST_SOUPS) throw limitError(text, MOST_SOUPS, "soups");
  return Number(count);
}

async function search(options: Options): Promise<void> {
  const { soups, queue, threads, output } = options;
  if (options.batch !== undefined && queue === undefined) throw new UsageError("--batch needs --queue.");
  const format = formatOf(options);
  const { searcher, start } = await begin(options);
  const recipe = { root: start.root, symmetry: start.symmetry, rule: start.rule, ruleSource: searcher.rule.source };
  const monitor = new Monitor(start, options);
  const run = { recipe, soups, start, signal: monitor.signal, record: monitor.record, warn: monitor.warn };
  const problems: Problem[] = [];
  try {
    if ((start.ranges.at(-1)?.[1] ?? 0) > soups) {
      const message = `It holds soups past the first ${counted(soups)}, and they stay in the census.`;
      monitor.warn({ code: "more-soups", message, file: options.state });
    }
    if (queue === undefined) await searchOnThreads(run, threads);
    else
      await (await import("./queue/coordinator.ts")).searchOnQueue(run, queue, options.batch ?? USUAL_BATCH, threads);
  } catch (error) {
    // What has been counted is still worth having.
    if (!(error instanceof ParlourError) || monitor.census === start) throw error;
    problems.push(error.toProblem());
  } finally {
    monitor.close();
  }
  const { rate, stoppedBy } = monitor;
  if (stoppedBy) problems.push(stoppedBy);
  const census = searcher.withExactLifespans(monitor.census);
  try {
    if (output !== undefined && format) writeWhole(output, censusFile(census, searcher.rule, format));
  } catch (error) {
    if (!(error instanceof ParlourError)) throw error;
    problems.push(error.toProblem());
  }
  if (options.json) printJson({ ...censusJson(census), warnings: monitor.warnings, problems: problems.map(withFlags) });
  else if (output !== "-") printText(censusText(census, rate));
  printProblems("error", problems);
  if (problems.length > 0) process.exitCode = stoppedBy?.code === "interrupted" ? EXIT.interrupted : EXIT.badInput;
}

/** Whatever the options leave unsaid is as the saved search has it. */
async function begin(options: Options): Promise<{ searcher: SoupSearcher; start: SoupCensus }> {
  const { state } = options;
  const saved = state === undefined ? undefined : await readState(state);
  const folders = new RuleFolders(options, undefined);
  const searcher = new SoupSearcher({
    root: options.root ?? saved?.root ?? rootFrom(randomBytes(ROOT_BYTES)),
    rule: parseRule(folders.rule ?? saved?.rule ?? "Life", { ruleFiles: folders.textOf }),
    symmetry: options.symmetry ?? saved?.symmetry,
  });
  try {
    const start = mergeCensuses(searcher.census(0, 0), ...(saved ? [saved] : []));
    // This keeps a random root, and shows at once whether the file can be written.
    if (state !== undefined) writeState(state, start);
    return { searcher, start };
  } catch (error) {
    throw locate(error, { file: state });
  }
}
