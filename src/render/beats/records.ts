// Ratings, fields and line-ups in words, the same for the command and the app.
import type { Lineup, LineupChoice, MoveInField, RankedLineup, RatedMove, Ratings } from "../../beats/index.ts";
import { formatShare, shortFraction } from "./figures.ts";

/** Standard errors to each side of a 95% interval. */
export const Z = 1.96;

export const LINEUPS_SHOWN = 10;

export function byRating(moves: readonly RatedMove[]): RatedMove[] {
  return moves.toSorted((a, b) => a.group - b.group || a.rank - b.rank);
}

export function byWinRate(moves: readonly MoveInField[]): MoveInField[] {
  return moves.toSorted((a, b) => b.winRate - a.winRate);
}

export function ratingsHeadline({ moves, groups }: Ratings): string {
  const [first, second] = byRating(moves).filter(({ group }) => group === 1);
  if (!first || !second) return "No two competitors met, so there is nothing to rate.";
  const lead = first.elo - second.elo;
  const opening = `${first.name} leads${groups > 1 ? ` the largest of ${groups} groups` : ""}`;
  if (lead === 0) return `${first.name} and ${second.name} are level at the top.`;
  const isClear = first.standardError === null || lead > Z * Math.hypot(first.standardError, second.standardError ?? 0);
  return `${opening} by ${lead < 1.5 ? "about a point" : `${lead.toFixed(0)} points`}${isClear ? "" : `, which is within the error: ${second.name} could be better`}.`;
}

export function describeCycles({ cycles: { finding, pValue, surprises } }: Ratings): string[] {
  if (finding === "untested") return ["Too few pairs have enough games to tell whether some counter others."];
  const p = `p ${(pValue ?? 0) < 0.001 ? "< 0.001" : `= ${(pValue ?? 0).toFixed(pValue && pValue < 0.01 ? 3 : 2)}`}`;
  if (finding === "not-shown") return [`No real cycle is shown: luck could explain what the ratings do not (${p}).`];
  const examples = surprises
    .slice(0, 3)
    .map(
      ({ moves: [move, other], winRate, expected, games }) =>
        `${move} wins ${formatShare(winRate)} of ${games} games against ${other}, where the ratings give ${formatShare(expected)}.`,
    );
  return [`There are real cycles beyond the ratings (${p}), so no single ranking tells all.`, ...examples];
}

export function lineupHeadline({ winRate, exactWinRate }: Lineup): string {
  const exact = exactWinRate?.includes("/") && shortFraction(exactWinRate);
  return `We win ${formatShare(winRate)} of series under best play${exact ? ` (exactly ${exact})` : ""}.`;
}

export function bestLineupHeadline(ranked: readonly RankedLineup[]): string {
  const { decks = [], winRate = 0 } = ranked[0] ?? {};
  const opening = ranked.length === 1 ? "The only line-up" : `The best of ${ranked.length} line-ups`;
  return `${opening} is ${decks.join(", ")}, which wins ${formatShare(winRate)} of series.`;
}

export function describeChoices({ ours, theirs }: Lineup, bans: number): string[] {
  const mix = (choices: readonly LineupChoice[]): string =>
    choices
      .filter(({ share }) => share > 0)
      .map(({ decks, share }) => decks.join(" and ") + (share < 1 ? ` ${formatShare(share)} of the time` : ""))
      .join(", ");
  const verb = bans > 0 ? "ban" : "start with";
  return [`We ${verb} ${mix(ours)}.`, `They ${verb} ${mix(theirs)}.`];
}
