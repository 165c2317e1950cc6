import { type Command, Option } from "commander";
import { type Analysis, analyze, type Chart, chartOfGame, type Problem } from "../../beats/index.ts";
import { notesOn } from "../../render/beats/figures.ts";
import { bestPicture, drawPicture, PICTURES, type Picture } from "../../render/beats/picture.ts";
import { paint } from "../colour.ts";
import { addExamples } from "../command.ts";
import { UsageError } from "../failure.ts";
import { writeWhole } from "../files.ts";
import { jsonOption, limitedNumber, seedOption } from "../options.ts";
import { withProgress } from "../progress.ts";
import { printable, report } from "../report.ts";
import { intervalsText, movesTable } from "./analysis-text.ts";
import {
  addChartOptions,
  GAME_HELP,
  loadRelation,
  priorOption,
  type SourceOptions,
  scaleNote,
  toleranceOption,
} from "./source.ts";

interface Options extends SourceOptions {
  readonly tolerance?: string;
  readonly assumeEven?: boolean;
  readonly uncertainty?: boolean;
  readonly prior?: number;
  readonly draws?: number;
  readonly requireViable?: boolean;
  readonly seed?: number;
  readonly output?: string;
  readonly picture?: Picture;
  readonly json?: boolean;
}

export function define(command: Command): void {
  addChartOptions(command)
    .argument("<game>", GAME_HELP)
    .option("--roles", "the rows are one player's moves and the columns another's")
    .addOption(toleranceOption())
    .option("--assume-even", "take pairs that have no result as even")
    .option("--uncertainty", "say how far the sample sizes leave the verdict in doubt, and what to test next")
    .addOption(
      priorOption("add this to each pair's wins and losses (default: go by the ratings)").implies({
        uncertainty: true,
      }),
    )
    .addOption(
      new Option("--draws <n>", "how many charts to draw for --uncertainty")
        .argParser(limitedNumber(1, 1_000_000, "draws"))
        .implies({ uncertainty: true }),
    )
    .option("--require-viable", "exit with status 1 if any move is not viable")
    .addOption(seedOption("seed for --uncertainty, or for a game that must be simulated"))
    .option("-o, --output <file>", "draw the game as an .svg file")
    .addOption(new Option("--picture <kind>", "what to draw (default: a graph for a few rules)").choices(PICTURES))
    .addOption(jsonOption())
    .action(run);
  addExamples(
    command,
    "beats analyze well",
    "beats analyze chart.csv --tolerance 1% --require-viable",
    "beats analyze log.csv --uncertainty --min-games 20",
    "beats analyze types.csv --scale multiplier -o types.svg",
  );
}

async function run(source: string, options: Options): Promise<void> {
  if (options.output !== undefined && !/\.svg$/i.test(options.output)) {
    throw new UsageError("The picture is SVG, so give -o a name that ends in .svg.");
  }
  const relation = await loadRelation(source, options);
  const chart = relation.chart ?? chartOfGame(relation.game, options);
  const analysis = await withProgress((progress) =>
    analyze(chart, {
      ...options,
      onProgress: (done) =>
        progress.update(`${options.uncertainty ? "Drawing charts" : "Finding ranges"}: ${Math.floor(100 * done)}%`),
    }),
  );
  if (options.output !== undefined) {
    writeWhole(
      options.output,
      drawPicture(
        options.picture ?? (options.uncertainty ? "chances" : bestPicture(chart, !relation.chart)),
        chart,
        analysis,
      ),
    );
  }
  const scale = relation.chart && { scale: chart.scale, scaleAssumed: options.scale === undefined };
  report(options, {
    reading: relation.reading,
    warnings: [...(relation.game ? relation.warnings : []), ...analysis.warnings],
    problems: options.requireViable ? unviable(analysis) : undefined,
    json: () => ({ ...analysis, ...scale }),
    text: () => describe(analysis, chart, relation.chart ? [scaleNote(chart, options)] : []),
  });
}

function describe(analysis: Analysis, chart: Chart, moreNotes: readonly string[]): string {
  const { verdict, moves, columnMoves } = analysis;
  const tables = columnMoves
    ? [movesTable("Row move", moves, analysis), movesTable("Column move", columnMoves, analysis)]
    : [movesTable("Move", moves, analysis), ...intervalsText(analysis)];
  return [paint("bold", printable(verdict)), ...tables, [...notesOn(analysis, chart), ...moreNotes].join("\n")].join(
    "\n\n",
  );
}

function unviable({ moves, columnMoves = [] }: Analysis): Problem[] {
  const names = [...moves, ...columnMoves].filter(({ viable }) => !viable).map(({ name }) => name);
  const message = `Not viable: ${names.join(", ")}. "parlour beats rebalance" finds what to change.`;
  return names.length === 0 ? [] : [{ code: "not-viable", message, moves: names }];
}
