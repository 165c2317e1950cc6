// Parsing, checking and scoring marks beside npm's `bowling`; then the command on files of up to a million games.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Random } from "../../src/core/random.ts";
import { median, printTable, seconds } from "../measure.ts";
import { timeLeagues } from "./league.ts";

// The built library, as users get it: tsx adds a naming call to every closure in the source.
const LIBRARY = new URL("../../dist/lib/bowling.js", import.meta.url).href;
const { formatGame, scoreGame }: typeof import("parlour/bowling") = await import(LIBRARY);
const rival: (frames: readonly string[]) => { cumulative: number }[] = createRequire(import.meta.url)("bowling");

const COMMAND = join(import.meta.dirname, "../../dist/cli/parlour.js");
/** The `dist/cli/parlour.js` of another release, to time in the same run. */
const BASELINE = process.env.PARLOUR_BASELINE;
const REPORT_MEMORY = "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";
const ROUNDS = 7;

/** A league bowler's game: about a third of racks are strikes, and over half of the rest are spared. */
function randomGame(random: Random): string {
  const balls: number[] = [];
  let game = scoreGame(balls);
  while (game.next) {
    const up = game.next.counts.length - 1;
    const clears = random.fraction() < (game.next.first ? 0.35 : 0.55);
    balls.push(clears ? up : Math.max(0, up - 1 - random.below(4)));
    game = scoreGame(balls);
  }
  return formatGame(game);
}

function rivalTotal(game: string): number | undefined {
  try {
    return rival(game.split(" "))[9]?.cumulative;
  } catch {
    return undefined;
  }
}

async function compareRates(all: readonly string[]): Promise<void> {
  const games = all.filter((game) => rivalTotal(game) !== undefined);
  const wrong = games.find((game) => rivalTotal(game) !== scoreGame(game).total);
  if (wrong) throw new Error(`The two scorers disagree on ${wrong}.`);
  // The other package takes frames, so it is given them already split, outside the timing.
  const framed = games.map((game) => game.split(" "));
  const [ours, theirs]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await seconds(() => games.reduce((sum, game) => sum + scoreGame(game).total, 0)));
    theirs.push(await seconds(() => framed.reduce((sum, frames) => sum + (rival(frames)[9]?.cumulative ?? 0), 0)));
  }
  const rate = (times: readonly number[]): string => Math.round(games.length / median(times)).toLocaleString("en");
  const ratio = `${(median(theirs) / median(ours)).toFixed(1)}×`;
  printTable(
    ["Games", "Parlour, a second", "bowling 1.4.3, a second", "Ratio"],
    [[games.length.toLocaleString("en"), rate(ours), rate(theirs), ratio]],
  );
}

async function timeCommand(program: string, command: string, file: string): Promise<string> {
  let kilobytes = 0;
  const time = await seconds(() => {
    const args = ["--import", REPORT_MEMORY, program, "bowling", command, file, "--json"];
    const { status, stderr } = spawnSync(process.execPath, args, {
      stdio: ["ignore", "ignore", "pipe"],
      encoding: "utf8",
    });
    if (status !== 0) throw new Error(stderr);
    kilobytes = Number(stderr);
  });
  return `${time.toFixed(1)} s, ${Math.round(kilobytes / 1024)} MB`;
}

async function timeFiles(games: readonly string[]): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "parlour-bench-"));
  const file = join(folder, "games.csv");
  const rows: string[][] = [];
  const addRows = async (label: string): Promise<void> => {
    for (const program of BASELINE ? [COMMAND, BASELINE] : [COMMAND]) {
      const times = [await timeCommand(program, "score", file), await timeCommand(program, "stats", file)];
      rows.push([program === COMMAND ? label : "The same, on the baseline", ...times]);
    }
  };
  try {
    for (const count of [100_000, 300_000, 1_000_000]) {
      const lines = Array.from(
        { length: count },
        (_, n) => `Bowler ${n % 500},2026-03-${10 + (n % 19)},${games[n % games.length]}\n`,
      );
      writeFileSync(file, `Bowler,Date,Frames\n${lines.join("")}`);
      await addRows(`${count.toLocaleString("en")}, as marks`);
    }
    const nights = Array.from(
      { length: 250_000 },
      (_, n) => `Bowler ${n % 500},3/${10 + (n % 19)}/2026,${[1, 3, 7, 11].map((step) => 100 + ((n * step) % 151))}\n`,
    );
    writeFileSync(file, `Bowler,Date,G1,G2,G3,G4\n${nights.join("")}`);
    await addRows("1,000,000, as totals");
  } finally {
    rmSync(folder, { recursive: true });
  }
  printTable(["Games in the file", "bowling score --json", "bowling stats --json"], rows);
}

const random = Random.seeded(300);
const games = Array.from({ length: 50_000 }, () => randomGame(random));
const part = process.argv[2];
const parts = { rate: () => compareRates(games), files: () => timeFiles(games), league: timeLeagues };
for (const [name, run] of Object.entries(parts)) {
  if (part !== undefined && part !== name) continue;
  await run();
  console.log();
}
