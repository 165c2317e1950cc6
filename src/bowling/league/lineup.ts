// Who fills each place in a team's lineup, game by game.
import { absentScore, bowlerHandicap, type Figure } from "./averages.ts";
import type { Member } from "./bylaws.ts";
import type { Night } from "./nights.ts";

export interface Slot {
  /** Missing for a vacancy. */
  readonly member: Member | undefined;
  readonly status: "bowled" | "absent" | "vacant";
  readonly isSubstitute: boolean;
  readonly average: Figure;
  readonly handicap: Figure | undefined;
  readonly score: Figure;
}

/** The places of one game, in bowling order. It is longer than the lineup if too many bowled. */
export function lineupFor(game: number, night: Night): Slot[] {
  const rows = night.entries.filter((entry) => entry.game === game);
  const bowled = rows.filter(({ pins }) => pins !== undefined);
  const isCovered = (member: Member | undefined): boolean =>
    member !== undefined && bowled.some((entry) => entry.member === member || entry.replaces === member);
  const listed = rows
    .filter(({ pins, member }) => pins === undefined && !isCovered(member))
    .map(({ member }) => member);
  const unlisted = night.roster.filter((member) => !isCovered(member) && !listed.includes(member));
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
  const { bylaws, averages, time, roster } = night;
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
    isSubstitute: member !== undefined && !roster.includes(member),
    average,
    handicap: bowlerHandicap(average.value, bylaws),
    score: pins === undefined ? missed : { value: pins, working: "" },
  };
}

/** Bowlers stand as the week's lineup has them, or else in the order of their rows. One in neither keeps the roster's place. */
function inBowlingOrder(slots: readonly Slot[], { entries, roster, order }: Night): Slot[] {
  const vacancies = slots.filter(({ member }) => !member);
  const emptyPlaces = order?.flatMap((member, place) => (member ? [] : [place]));
  const placeOf = (slot: Slot): number | undefined => {
    if (order) return slot.member ? placeIn(order, slot.member) : emptyPlaces?.[vacancies.indexOf(slot)];
    const row = entries.find(({ member }) => member === slot.member);
    return row && (row.source.line ?? Number.MAX_SAFE_INTEGER);
  };
  const rosterPlace = ({ member }: Slot): number => (member && placeIn(roster, member)) ?? slots.length;
  const places = new Map(slots.map((slot) => [slot, placeOf(slot)]));
  const placed = slots.filter((slot) => places.get(slot) !== undefined);
  const others = slots.filter((slot) => !placed.includes(slot)).sort((a, b) => rosterPlace(a) - rosterPlace(b));
  placed.sort((a, b) => (places.get(a) ?? 0) - (places.get(b) ?? 0));
  for (const slot of others) placed.splice(rosterPlace(slot), 0, slot);
  return placed;
}

function placeIn(members: readonly (Member | undefined)[], member: Member): number | undefined {
  const place = members.indexOf(member);
  return place < 0 ? undefined : place;
}

/** One order that gives every game's. Someone who comes in later stands just ahead of the next bowler in that game. */
export function orderOfNight(night: Night): (Member | undefined)[] {
  const order: (Member | number)[] = [];
  for (let game = 1; game <= night.bylaws.games; game++) {
    if (!night.entries.some((entry) => entry.game === game)) continue;
    let vacancies = 0;
    const standing = lineupFor(game, night).map(({ member }) => member ?? vacancies++);
    for (const [place, who] of standing.entries()) {
      const follower = standing.slice(place).find((other) => order.includes(other));
      if (follower !== who) order.splice(follower === undefined ? order.length : order.indexOf(follower), 0, who);
    }
  }
  return order.map((who) => (typeof who === "number" ? undefined : who));
}
