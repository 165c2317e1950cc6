// `npm run bench -- search [apgsearch] [rules] [memory] [queue] [ten-million]`: whole processes, start-up included.
// APGSEARCH names apgsearch's program, built for b3s23 and C1. `ten-million` runs only when it is named.
import { spawnSync } from "node:child_process";
import { median, printTable } from "../measure.ts";
import { type Run, runApgsearch, runSearch } from "./processes.ts";
import { queueCost } from "./queue.ts";

const SOUPS = 100_000;
/** A round for each. */
const ROOTS = ["bench-a", "bench-b", "bench-c"];
const OTHER_SEARCHES = [
  ["B3/S23", "D8_1", 100_000],
  ["B38/S23", "C1", 50_000],
  ["B3678/S34678", "C1", 200_000],
  ["B2-a/S12", "C1", 100_000],
  ["B3/S2-i34q", "C1", 50_000],
  ["B36/S23", "C1", 5000],
  ["B3/S23:T64,64", "C1", 200],
] as const;

const whole = (figure: number): string => Math.round(figure).toLocaleString("en");

/** The two stop a switch engine at different times, and so count more or less of its trail. */
function checkAgreement(ours: Run, theirs: Run): void {
  const codes = new Set([...ours.census.keys(), ...theirs.census.keys()]);
  const wrong = [...codes].filter((code) => {
    const [a = 0, b = 0] = [ours.census.get(code), theirs.census.get(code)];
    return Math.abs(a - b) > Math.max(a, b) / 100;
  });
  if (wrong.length > 0) throw new Error(`The censuses differ in ${wrong.join(", ")}`);
}

function besideApgsearch(): void {
  const program = process.env.APGSEARCH;
  if (!program) console.log("Leaving out apgsearch: set APGSEARCH to its program.\n");
  const rounds = ROOTS.map((root) => {
    const theirs = program ? runApgsearch(program, root, SOUPS) : undefined;
    const ours = [runSearch(root, SOUPS, 1), runSearch(root, SOUPS, 2)];
    if (theirs) for (const run of ours) checkAgreement(run, theirs);
    return [theirs, ...ours];
  });
  const rows = ["apgsearch, one thread", "Parlour, one thread", "Parlour, two threads"].map((name, index) => {
    const middle = (figure: (run: Run, first: Run) => number): number =>
      median(rounds.map((runs) => figure(runs[index] as Run, (runs[0] ?? runs[1]) as Run)));
    if (index === 0 && !program) return undefined;
    const speed = middle((run, first) => first.seconds / run.seconds);
    return [
      name,
      whole(middle((run) => SOUPS / run.seconds)),
      `${speed.toFixed(2)} x`,
      `${whole(middle((run) => run.megabytes))} MB`,
    ];
  });
  printTable(
    [`${whole(SOUPS)} soups of Life`, "Soups a second", "Speed", "Memory"],
    rows.filter((row) => row !== undefined),
  );
}

function otherRules(): void {
  const rows = OTHER_SEARCHES.map(([rule, symmetry, soups]) => {
    const { seconds } = runSearch("bench", soups, 1, "--rule", rule, "--symmetry", symmetry);
    return [rule, symmetry, whole(soups), whole(soups / seconds)];
  });
  printTable(["Rule", "Symmetry", "Soups", "Soups a second, on one thread"], rows);
}

function memory(counts: readonly number[]): void {
  const rows = counts.map((soups) => [whole(soups), `${whole(runSearch("bench", soups, 2).megabytes)} MB`]);
  printTable(["Soups of Life", "Peak memory, on two threads"], rows);
}

const PARTS: Readonly<Record<string, () => unknown>> = {
  apgsearch: besideApgsearch,
  rules: otherRules,
  memory: () => memory([300_000, 1_000_000]),
  queue: () =>
    spawnSync("redis-server", ["--version"]).error
      ? console.log("Leaving out the queue: there is no redis-server.")
      : queueCost(),
  "ten-million": () => memory([10_000_000]),
};

const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : Object.keys(PARTS).slice(0, -1)) {
  const part = PARTS[name];
  if (!part) throw new Error(`There is no part "${name}". Choose from ${Object.keys(PARTS).join(", ")}.`);
  await part();
  console.log();
}
