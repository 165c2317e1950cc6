import { analyze, parseChart } from "../../src/beats/index.ts";
import { eachPair, indices } from "../../src/beats/lists.ts";
import { loadSolver, type Solver, withModel } from "../../src/beats/solver/highs.ts";
import { Random } from "../../src/core/random.ts";
import { median, printTable, seconds } from "../measure.ts";

const CASES = [
  { moves: 100, decimals: 2, charts: 9, target: 5 },
  { moves: 100, decimals: 15, charts: 9, target: 5 },
  { moves: 300, decimals: 2, charts: 3, target: 10 },
  { moves: 300, decimals: 15, charts: 3, target: 10 },
];

/** Win rates from 0.2 to 0.8. */
export function randomChart(moves: number, decimals: number, random: Random): string[][] {
  const total = 10 ** decimals;
  const cells = indices(moves).map(() => new Array<string>(moves).fill("0.5"));
  for (const [a, b] of eachPair(moves)) {
    const wins = Math.round(total * (0.2 + 0.6 * (random.fraction() + random.fraction() / 2 ** 32)));
    cells[a]?.splice(b, 1, (wins / total).toFixed(decimals));
    cells[b]?.splice(a, 1, ((total - wins) / total).toFixed(decimals));
  }
  return cells;
}

/** The textbook program, maximise Σy with Wy ≤ 1, from arrays and with the solver's default options. */
export function bareSolve(solver: Solver, rates: readonly (readonly number[])[]): number {
  const all = indices(rates.length);
  const variables = all.map(() => ({ cost: -1, lower: 0, upper: Infinity }));
  const constraints = rates.map((factors) => ({ variables: all, factors, lower: -Infinity, upper: 1 }));
  return withModel(solver, variables, constraints, (model) => {
    model.run();
    if (Math.abs(model.getObjectiveValue() + 2) > 1e-6) throw new Error("The bare solve went wrong.");
    return model.getSolution().colValue.length;
  });
}

export async function benchAnalysis(): Promise<void> {
  const solver = await loadSolver();
  const random = Random.seeded(1);
  const rows: string[][] = [];
  for (const { moves, decimals, charts, target } of CASES) {
    const times: number[][] = [];
    for (let run = 0; run <= charts; run++) {
      const cells = randomChart(moves, decimals, random);
      const [rates, text] = [cells.map((row) => row.map(Number)), cells.join("\n")];
      const chart = parseChart(text);
      const works = [() => bareSolve(solver, rates), () => analyze(chart), () => parseChart(text)];
      const taken: number[] = [];
      for (const work of works) taken.push(1000 * (await seconds(work)));
      // The first run is a warm-up.
      if (run > 0) times.push(taken);
    }
    const milliseconds = [0, 1, 2].map((column) => median(times.map((taken) => taken[column] ?? 0)).toFixed(0));
    const ratio = median(times.map(([bare = 1, analysis = 0]) => analysis / bare));
    rows.push([String(moves), String(decimals), ...milliseconds, ratio.toFixed(1), `at most ${target}`]);
  }
  printTable(
    ["Moves", "Decimals", "Bare solve, ms", "Analysis, ms", "Reading, ms", "Analysis in solves", "Target"],
    rows,
  );
}
