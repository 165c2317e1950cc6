// A league's time beside its length, and beside the statistics of the same games.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Random } from "../../src/core/random.ts";
import { median, printTable, seconds } from "../measure.ts";

const COMMAND = join(import.meta.dirname, "../../dist/cli/parlour.js");
/** The most teams that bylaws may have. */
const TEAMS = 100;
const LINEUP = 5;
const ROUNDS = 3;

/** A handicap league with a position round every tenth week, and one absence in twenty. */
function writeLeague(folder: string, weeks: number): void {
  const random = Random.seeded(weeks);
  const teams = Array.from({ length: TEAMS }, (_, team) => ({
    name: `Team ${team + 1}`,
    bowlers: Array.from({ length: LINEUP }, (_, place) => ({
      name: `Bowler ${team + 1}-${place + 1}`,
      average: 130 + random.below(70),
    })),
  }));
  const positionRounds = Array.from({ length: weeks / 10 }, (_, round) => 10 * (round + 1));
  const bylaws = { version: 2, weeks, positionRounds, handicap: { percent: 90, basis: 220 }, teams };
  const rows = ["Week,Team,Bowler,Game 1,Game 2,Game 3"];
  for (let week = 1; week <= weeks; week++) {
    for (const team of teams) {
      for (const { name, average } of team.bowlers) {
        const isAbsent = random.below(20) === 0;
        const games = [1, 2, 3].map(() => (isAbsent ? "absent" : average - 40 + random.below(81)));
        rows.push([week, team.name, name, ...games].join());
      }
    }
  }
  writeFileSync(join(folder, "bylaws.json"), JSON.stringify(bylaws));
  writeFileSync(join(folder, "scores.csv"), rows.join("\n"));
}

function timeCommand(cwd: string, ...args: readonly string[]): Promise<number> {
  return seconds(() => {
    const { status, stderr } = spawnSync(process.execPath, [COMMAND, "bowling", ...args], {
      cwd,
      stdio: ["ignore", "ignore", "pipe"],
    });
    if (status !== 0) throw new Error(String(stderr));
  });
}

async function timeSeason(weeks: number): Promise<{ weeks: number; league: number; stats: number }> {
  const folder = mkdtempSync(join(tmpdir(), "parlour-bench-"));
  const [league, stats]: [number[], number[]] = [[], []];
  try {
    writeLeague(folder, weeks);
    for (let round = 0; round < ROUNDS; round++) {
      league.push(await timeCommand(folder, "league", "bylaws.json", "scores.csv"));
      stats.push(await timeCommand(folder, "stats", "scores.csv"));
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  return { weeks, league: median(league), stats: median(stats) };
}

export async function timeLeagues(): Promise<void> {
  const short = await timeSeason(20);
  printTable(
    ["Weeks", "Games", "bowling league", "Over 20 weeks' time", "Over bowling stats"],
    [short, await timeSeason(200)].map(({ weeks, league, stats }) => [
      String(weeks),
      (weeks * TEAMS * LINEUP * 3).toLocaleString("en"),
      `${league.toFixed(1)} s`,
      `${(league / short.league).toFixed(1)}×`,
      `${(league / stats).toFixed(1)}×`,
    ]),
  );
}
