import { scoreGame } from "../../score-game.ts";
import { RULES } from "../../scoring/rules.ts";
import { groupBy } from "../../stats/totals.ts";
import type { BowlerNight, BowlerSeason } from "../bowler-season.ts";
import type { Bylaws } from "../bylaws.ts";
import type { LedgerEntry } from "../ledger.ts";
import type { Honour } from "../results.ts";

type Feat = readonly [kind: Honour["kind"], score: number, working: string];

/** Every honour score, by week. */
export function honoursIn(bowlers: readonly BowlerSeason[], entries: readonly LedgerEntry[], bylaws: Bylaws): Honour[] {
  const offNight = groupBy(entries, ({ week, time }) => (time === week ? undefined : `${week} ${time}`));
  const isOpposed = ({ week, time, team }: LedgerEntry): boolean =>
    offNight.get(`${week} ${time}`)?.some((other) => other.team !== team) ?? true;
  const honours: Honour[] = [];
  for (const { member, nights } of bowlers) {
    for (const night of nights) {
      const feats: Feat[] = [];
      for (const entry of night.entries) addGameFeats(feats, entry, night, isOpposed, bylaws);
      addSeriesFeats(feats, night, isOpposed, bylaws);
      for (const [kind, score, working] of feats)
        honours.push({ kind, name: member.name, week: night.week, score, working });
    }
  }
  return honours.sort((a, b) => a.week - b.week);
}

/** The association's honours are not given for games bowled ahead or made up with no opponent. */
function addGameFeats(
  feats: Feat[],
  entry: LedgerEntry,
  { average }: BowlerNight,
  isOpposed: (entry: LedgerEntry) => boolean,
  bylaws: Bylaws,
): void {
  const { pins = 0, source } = entry;
  const { rules, awards } = bylaws;
  const frames = source.marks ? framesOf(source.marks, bylaws) : "";
  if (pins === RULES[rules].perfectGame) {
    if (isOpposed(entry)) feats.push(["perfect-game", pins, `${pins} in game ${entry.game}`]);
  } else if (frames && /^X{11}/.test(frames) && isOpposed(entry))
    feats.push(["eleven-in-a-row", pins, source.marks ?? ""]);
  if (frames && /^\/{10}/.test(frames)) feats.push(["all-spare", pins, source.marks ?? ""]);
  if (pins === 200 && /^(?:X\/){5}|^(?:\/X){5}/.test(frames)) feats.push(["dutch-200", pins, source.marks ?? ""]);
  if (pins - average >= (awards?.gameOver ?? 75))
    feats.push(["game-over-average", pins, `${pins} − ${average} = ${pins - average} over average`]);
}

/** A character for each full rack: X for a strike, / for a spare, and - for neither. */
function framesOf(marks: string, { rules }: Bylaws): string {
  const balls = scoreGame(marks, { rules }).frames.flat();
  return balls
    .flatMap((ball, index) =>
      !ball.first ? [] : ball.outcome === "strike" ? "X" : balls[index + 1]?.outcome === "spare" ? "/" : "-",
    )
    .join("");
}

function addSeriesFeats(
  feats: Feat[],
  { entries, games, series, average }: BowlerNight,
  isOpposed: (entry: LedgerEntry) => boolean,
  { rules, awards }: Bylaws,
): void {
  if (series === undefined || games.length < 2) return;
  const over = series - games.length * average;
  if (rules === "tenpin" && games.length === 3 && series >= 800 && entries.every(isOpposed))
    feats.push([series === 900 ? "900-series" : "800-series", series, `${games.join(" + ")} = ${series}`]);
  if (over >= (awards?.seriesOver ?? 140))
    feats.push(["series-over-average", series, `${series} − ${games.length} × ${average} = ${over} over average`]);
  const thrice = games.find((pins, index) => pins === games[index + 1] && pins === games[index + 2]);
  if (thrice) feats.push(["triplicate", thrice, games.join(", ")]);
}
