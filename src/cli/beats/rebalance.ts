import { extname } from "node:path";
import { type Command, Option } from "commander";
import { type ChartFormat, formatChart, type Rebalance, rebalance } from "../../beats/index.ts";
import { foldName } from "../../core/text.ts";
import {
  byRank,
  formatNumber,
  formatShare,
  formatSigned,
  formatStanding,
  summariseChanges,
} from "../../render/beats/figures.ts";
import { paint } from "../colour.ts";
import { addExamples } from "../command.ts";
import { UsageError } from "../failure.ts";
import { refuseToOverwrite, writeWhole } from "../files.ts";
import { collect, jsonOption } from "../options.ts";
import { withProgress } from "../progress.ts";
import { printable, printProblems, report } from "../report.ts";
import { formatTextTable } from "../text-table.ts";
import {
  addChartOptions,
  GAME_HELP,
  loadRelation,
  type SourceOptions,
  scaleNote,
  toleranceOption,
  weightsIn,
} from "./source.ts";

interface Options extends SourceOptions {
  readonly move?: string;
  readonly target?: string;
  readonly lock?: readonly string[];
  readonly step?: string;
  readonly tolerance?: string;
  readonly handicaps?: boolean;
  readonly output?: string;
  readonly json?: boolean;
}

const FORMATS: Readonly<Record<string, ChartFormat>> = {
  ".csv": "csv",
  ".tsv": "tsv",
  ".txt": "tsv",
  ".md": "markdown",
};

export function define(command: Command): void {
  addChartOptions(command)
    .argument("<chart>", GAME_HELP)
    .addOption(new Option("--move <name>", "make this move viable (default: every move)").conflicts("target"))
    .option("--target <mix>", "make this mix an equilibrium: uniform, or weights such as a=2,b=1,c=1")
    .option("--lock <pair>", "keep a:b as it is, or all of a's pairs; may be repeated", collect)
    .option("--step <size>", "change cells only by multiples of this, on the chart's scale")
    .addOption(toleranceOption())
    .option("--handicaps", "strengthen or weaken whole moves instead of single pairs")
    .option("-o, --output <file>", "write the new chart as .csv, .tsv or .md (- for standard output)")
    .addOption(jsonOption())
    .action(run);
  addExamples(
    command,
    "beats rebalance chart.csv --move Rogue --step 0.5 --lock Knight:Rogue",
    "beats rebalance chart.csv --handicaps -o balanced.csv",
  );
}

async function run(source: string, options: Options): Promise<void> {
  const format = formatOf(options);
  refuseToOverwrite(options.output, [source]);
  const relation = await loadRelation(source, options);
  const subject = relation.chart ?? relation.game;
  const result = await withProgress((progress) =>
    rebalance(subject, {
      ...options,
      target: options.target === undefined || options.target === "uniform" ? options.target : weightsIn(options.target),
      locks: options.lock?.map((lock) => splitLock(lock, subject.moves)),
      onProgress: () => progress.update("Searching for a smaller change"),
    }),
  );
  const { chart, ...rest } = result;
  const warnings = [...(relation.game ? relation.warnings : []), ...result.warnings];
  if (options.output !== undefined) writeWhole(options.output, formatChart(chart, { format }));
  if (options.output === "-") return printProblems("warning", warnings);
  report(options, {
    reading: relation.reading,
    warnings,
    json: () => ({ ...rest, scale: chart.scale, moves: chart.moves, cells: chart.cells }),
    text: () => [...describe(result), ...(relation.chart ? [scaleNote(chart, options)] : [])].join("\n\n"),
  });
}

function formatOf({ output, json }: Options): ChartFormat {
  if (output === "-" && json) throw new UsageError("Standard output cannot take both the chart and --json.");
  const format = output === undefined || output === "-" ? "csv" : FORMATS[extname(output).toLowerCase()];
  if (!format) throw new UsageError("Give -o a name that ends in .csv, .tsv or .md.");
  return format;
}

/** A name may itself hold a colon, so the split is the one that leaves two moves. */
function splitLock(lock: string, moves: readonly string[]): string[] {
  const isMove = (name: string): boolean => moves.some((move) => foldName(move) === foldName(name));
  const splits = Array.from(lock.matchAll(/[:,/]| vs\.? /g), ({ index, 0: mark }) => [
    lock.slice(0, index),
    lock.slice(index + mark.length),
  ]);
  return [[lock], ...splits].find((names) => names.every(isMove)) ?? splits[0] ?? [lock];
}

function describe(result: Rebalance): string[] {
  const { before, after, changes, handicaps } = result;
  const summary = paint("bold", summariseChanges(result));
  if (changes.length === 0) return [summary, printable(after.verdict)];
  const edits = handicaps
    ? formatTextTable(
        handicaps.map(({ name, handicap }) => [name, formatSigned(handicap, 3)]),
        { header: ["Move", "Log-odds"] },
      )
    : formatTextTable(
        changes.map((change) => [
          change.move,
          change.against,
          formatNumber(change.before, 7),
          formatNumber(change.after, 7),
        ]),
        { header: ["Move", "Against", "Before", "After"] },
      );
  const rows = byRank(before.moves).map((was) => {
    const now = after.moves.find(({ name }) => name === was.name) ?? was;
    return [
      was.name,
      formatShare(was.share),
      formatStanding(was, before),
      formatShare(now.share),
      formatStanding(now, after),
    ];
  });
  const shares = formatTextTable(rows, { header: ["Move", "Before", "", "After", ""] });
  return [summary, edits, shares, printable(`Before: ${before.verdict}\nAfter: ${after.verdict}`)];
}
