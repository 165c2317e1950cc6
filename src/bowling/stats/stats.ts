import { limitError, ParlourError } from "../../core/errors.ts";
import { foldName } from "../../core/text.ts";
import type { GameRecord } from "../game-record.ts";
import { followGame } from "../notation/parse.ts";
import { describeLeave, type Leave } from "../scoring/leaves.ts";
import { hasWeightedPins, type Rules, type RulesName, rulesNamed } from "../scoring/rules.ts";
import { type CarriedAverage, checkedCarried } from "./carried.ts";
import { averageOver, type Composite, compositeOf } from "./composite.ts";
import { type BallCounts, isMark, type LeaveTally, Tally } from "./tally.ts";
import { type GameTotals, groupBy, totalsOf } from "./totals.ts";

/** How often a leave came up, and how often it was spared. A tenth frame can end on one with no chance at it. */
export interface LeaveStats extends Leave {
  readonly times: number;
  readonly chances: number;
  readonly spares: number;
}

/** One bowler's figures under one rule set. Rates are left as a count and what it is out of. */
export interface BowlerStats extends GameTotals, BallCounts {
  readonly name: string;
  readonly rules: RulesName;
  /** Of `games`: those whose balls are known. */
  readonly gamesWithBalls: number;
  /** Of `gamesWithBalls`: those with a strike or spare in every frame. */
  readonly cleanGames: number;
  /** The commonest first. */
  readonly leaves: readonly LeaveStats[];
  /** Of `games` and `pins`: those that were carried in, if any were. */
  readonly carried?: { readonly games: number; readonly pins: number } | undefined;
  /** Only where some games name a league, are practice or were carried in. */
  readonly composite?: Composite | undefined;
}

/** What else statistics go by. */
export interface StatsOptions {
  /** These count in the games, the pins and the averages, and in no high score or rate. */
  readonly carried?: readonly CarriedAverage[] | undefined;
  /** The games in a series. The default is 3. */
  readonly series?: number | undefined;
}

interface Bowler {
  readonly name: string;
  readonly rules: Rules;
  readonly games: GameRecord[];
  readonly carried: CarriedAverage[];
  readonly tally: Tally;
  cleanGames: number;
}

const MOST_BOWLERS = 100_000;
const UNNAMED = "(unnamed)";

/** Statistics for each bowler, in order of first appearance. Each Baker frame goes to whoever bowled it. */
export function bowlerStats(games: readonly GameRecord[], options: StatsOptions = {}): BowlerStats[] {
  const { series = 3 } = options;
  if (!Number.isInteger(series) || series < 1)
    throw new ParlourError("bad-argument", `A series must be a whole number of games, not ${series}.`);
  const bowlers = new Map<string, Bowler>();
  const bySpelling = new Map<string, Bowler>();
  const bowlerNamed = (name: string, rules: Rules): Bowler => {
    const known = bySpelling.get(name);
    if (known?.rules === rules) return known;
    const key = `${rules.name} ${foldName(name)}`;
    const bowler = bowlers.get(key) ?? { name, rules, games: [], carried: [], tally: new Tally(rules), cleanGames: 0 };
    if (bowlers.set(key, bowler).size > MOST_BOWLERS) throw limitError("The list of bowlers", MOST_BOWLERS, "names");
    bySpelling.set(name, bowler);
    return bowler;
  };
  // A game with no S in it had no splits, if its file marks them at all.
  const filesThatMarkSplits = new Set(
    games.filter(({ marks, rules }) => rules !== "five-pin" && marks?.includes("S")).map(({ file }) => file),
  );
  for (const game of games) addGame(game, filesThatMarkSplits.has(game.file), bowlerNamed);
  for (const carried of options.carried ?? [])
    bowlerNamed(carried.bowler, rulesNamed(carried.rules)).carried.push(checkedCarried(carried));
  return Array.from(bowlers.values(), (bowler) => statsOf(bowler, options));
}

function addGame(record: GameRecord, marksSplits: boolean, bowlerNamed: (name: string, rules: Rules) => Bowler): void {
  const rules = rulesNamed(record.rules);
  const owner = record.frameBowlers ? undefined : bowlerNamed(record.bowler ?? record.team ?? UNNAMED, rules);
  if (record.finished) owner?.games.push(record);
  if (!record.marks) return;

  const { frames, ballsInFrame, finished } = followGame(record.marks, rules);
  const hasPins =
    frames.some(([first]) => first?.standing) || (frames.at(-1) ?? []).some(({ first, standing }) => first && standing);
  for (const [index, balls] of frames.entries()) {
    const name = record.frameBowlers?.[index];
    const bowler = name ? bowlerNamed(name, rules) : owner;
    const isComplete = index < frames.length - 1 || ballsInFrame === 0;
    bowler?.tally.addFrame(balls, isComplete, owner && frames[index - 1]?.at(-1), { hasPins, marksSplits });
  }
  if (owner && finished && frames.every((balls) => balls.some(isMark))) owner.cleanGames++;
}

function statsOf({ name, rules, games, carried, tally, cleanGames }: Bowler, { series }: StatsOptions): BowlerStats {
  const { trend, ...totals } = totalsOf(games, series);
  const gamesWithBalls = games.filter(({ marks }) => marks).length;
  const leaves = leavesOf([...tally.leaves.values()], rules);
  return {
    name,
    rules: rules.name,
    ...totals,
    ...withCarried(totals, carried),
    gamesWithBalls,
    cleanGames,
    ...tally.counts,
    leaves,
    trend,
    composite: compositeOf(games, carried),
  };
}

function withCarried(
  own: Pick<GameTotals, "games" | "pins">,
  carried: readonly CarriedAverage[],
): Partial<BowlerStats> {
  if (carried.length === 0) return {};
  const { games, pins } = averageOver(carried);
  return { ...averageOver([own, ...carried]), carried: { games, pins } };
}

/** A five-pin letter does not say which side fell, so there a named leave and its mirror image count as one. */
function leavesOf(tallies: readonly LeaveTally[], rules: Rules): LeaveStats[] {
  const described = tallies.map((tally) => ({ ...tally, ...describeLeave(tally.pins, { rules: rules.name }) }));
  const groups = groupBy(described, ({ name, pins }) => (hasWeightedPins(rules) && name) || pins.join("-"));
  const merged = [...groups.values()].flatMap((group) => {
    const all = (count: "times" | "chances" | "spares"): number => group.reduce((sum, leave) => sum + leave[count], 0);
    return group
      .slice(0, 1)
      .map((leave) => ({ ...leave, times: all("times"), chances: all("chances"), spares: all("spares") }));
  });
  return merged.sort(
    (a, b) => b.times - a.times || a.pins.length - b.pins.length || (a.pins[0] ?? 0) - (b.pins[0] ?? 0),
  );
}
