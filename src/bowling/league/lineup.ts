// Who fills each place in a team's lineup, game by game.
import { type Averages, absentScore, bowlerHandicap, type Figure } from "./averages.ts";
import { type Bylaws, type Member, rosterIn, type Team } from "./bylaws.ts";
import type { LedgerEntry } from "./ledger.ts";

export interface Slot {
  /** Missing for a vacancy. */
  readonly member: Member | undefined;
  readonly status: "bowled" | "absent" | "vacant";
  readonly isSubstitute: boolean;
  readonly average: Figure;
  readonly handicap: Figure | undefined;
  readonly score: Figure;
}

export interface Night {
  readonly bylaws: Bylaws;
  readonly averages: Averages;
  readonly team: Team;
  readonly week: number;
  readonly time: number;
  /** The team's rows for the week. */
  readonly entries: readonly LedgerEntry[];
}

/** The places of one game, in the order of the score file's rows. It is longer than the lineup if too many bowled. */
export function lineupFor(game: number, night: Night): Slot[] {
  const rows = night.entries.filter((entry) => entry.game === game);
  const bowled = rows.filter(({ pins }) => pins !== undefined);
  const isCovered = (member: Member | undefined): boolean =>
    member !== undefined && bowled.some((entry) => entry.member === member || entry.replaces === member);
  const listed = rows
    .filter(({ pins, member }) => pins === undefined && !isCovered(member))
    .map(({ member }) => member);
  const unlisted = rosterIn(night.week, night.team).filter((member) => !isCovered(member) && !listed.includes(member));
  const vacancies = Array.from({ length: night.bylaws.lineup }, () => undefined);

  const fillers = [...lowestAverageFirst(listed, night), ...lowestAverageFirst(unlisted, night), ...vacancies]
    .slice(0, Math.max(0, night.bylaws.lineup - bowled.length))
    .map((member) => slotFor(member, undefined, night));
  return inBowlingOrder([...bowled.map(({ member, pins }) => slotFor(member, pins, night)), ...fillers], night);
}

/** Where more are away than there are places, someone who bowled that night is used, and then the lowest average. */
function lowestAverageFirst(members: readonly (Member | undefined)[], night: Night): (Member | undefined)[] {
  const rank = (member: Member | undefined): number => {
    if (!member) return 2000;
    const came = night.entries.some((entry) => entry.member === member && entry.pins !== undefined);
    return (came ? 0 : 1000) + (night.averages.at(night.time, member)?.value ?? night.bylaws.vacancy);
  };
  return members.toSorted((a, b) => rank(a) - rank(b));
}

function slotFor(member: Member | undefined, pins: number | undefined, night: Night): Slot {
  const { bylaws, averages, time, team, week } = night;
  // One bowler may have bowled ahead of the team, and must not bring those very games to the match as an average.
  const ownTime = night.entries.find((entry) => entry.member === member && entry.pins !== undefined)?.time;
  const known = member && averages.at(ownTime ?? time, member);
  const vacancy = {
    value: bylaws.vacancy,
    working: `${bylaws.vacancy}, the vacancy score${member ? ", for want of an average" : ""}`,
  };
  const average = known ?? vacancy;
  const missed = known ? absentScore(known.value, bylaws) : vacancy;
  return {
    member,
    status: pins !== undefined ? "bowled" : member ? "absent" : "vacant",
    isSubstitute: member !== undefined && !rosterIn(week, team).includes(member),
    average,
    handicap: bowlerHandicap(average.value, bylaws),
    score: pins === undefined ? missed : { value: pins, working: "" },
  };
}

/** Bowlers stand in the order of their rows. One with no row keeps the place that the roster gives. */
function inBowlingOrder(slots: readonly Slot[], { entries, team, week }: Night): Slot[] {
  const roster = rosterIn(week, team);
  const rowOf = (slot: Slot): LedgerEntry | undefined => entries.find(({ member }) => member === slot.member);
  const lineOf = (slot: Slot): number => rowOf(slot)?.source.line ?? Number.MAX_SAFE_INTEGER;
  const rosterPlace = ({ member }: Slot): number => (member ? roster.indexOf(member) : slots.length);
  const order = slots.filter(rowOf).sort((a, b) => lineOf(a) - lineOf(b));
  const others = slots.filter((slot) => !rowOf(slot)).sort((a, b) => rosterPlace(a) - rosterPlace(b));
  for (const slot of others) order.splice(rosterPlace(slot), 0, slot);
  return order;
}
