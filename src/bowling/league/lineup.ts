// Who fills each place in a team's lineup, game by game.
import { absentScore, bowlerHandicap, type Figure, partGameScore } from "./averages.ts";
import type { Member } from "./bylaws.ts";
import { isBaker, type LedgerEntry } from "./ledger.ts";
import type { Night } from "./nights.ts";

export interface Slot {
  /** Missing for a vacancy. */
  readonly member: Member | undefined;
  readonly status: "bowled" | "absent" | "vacant";
  readonly isSubstitute: boolean;
  readonly average: Figure;
  readonly handicap: Figure | undefined;
  readonly score: Figure;
  /** The row of a game that was bowled. */
  readonly entry: LedgerEntry | undefined;
}

/** What a bowler brings to every game of a night. */
type Figures = Pick<Slot, "average" | "handicap" | "isSubstitute"> & { readonly hasAverage: boolean };
type FiguresOf = (member: Member | undefined) => Figures;

/** The places of each game, in bowling order. A game has more than the lineup if too many bowled. */
export function lineupsOf(night: Night): Slot[][] {
  const known = new Map<Member | undefined, Figures>();
  const figuresOf: FiguresOf = (member) => {
    let figures = known.get(member);
    if (figures) return figures;
    figures = figuresFor(member, night);
    known.set(member, figures);
    return figures;
  };
  const bakers = night.entries.filter(isBaker);
  const own = bakers.length > 0 ? { ...night, entries: night.entries.filter((entry) => !isBaker(entry)) } : night;
  const lineups: Slot[][] = [];
  for (let game = 1; game <= night.bylaws.games; game++) lineups.push(lineupFor(game, own, figuresOf));
  for (const baker of bakers) {
    const members = bakerLineup(baker, own, lineups);
    lineups[baker.game - 1] = members.map((member) => slotFor(member, undefined, figuresOf(member), night));
  }
  return lineups;
}

/** Whose averages a Baker game rests on: those it names, or the night's last ordinary lineup, or the top of the roster. */
function bakerLineup({ source }: LedgerEntry, night: Night, lineups: readonly Slot[][]): (Member | undefined)[] {
  const { entries, roster, directory, bylaws } = night;
  const named = new Set(source.frameBowlers?.filter(Boolean).map((name) => directory.memberNamed(name)));
  if (named.size > 0) return [...named];
  const lastGame = Math.max(0, ...entries.filter(({ pins }) => pins !== undefined).map(({ game }) => game));
  const present = roster.filter((member) => !entries.some((entry) => entry.member === member));
  const standing = lineups[lastGame - 1]?.map(({ member }) => member) ?? [...new Set([...present, ...roster])];
  return Array.from({ length: bylaws.lineup }, (_, place) => standing[place]);
}

function lineupFor(game: number, night: Night, figuresOf: FiguresOf): Slot[] {
  const rows = night.entries.filter((entry) => entry.game === game);
  const slots: Slot[] = [];
  for (const entry of rows)
    if (entry.pins !== undefined) slots.push(slotFor(entry.member, entry, figuresOf(entry.member), night));
  const empty = night.bylaws.lineup - slots.length;
  const fillers = empty > 0 ? fillersFor(rows, night).slice(0, empty) : [];
  for (const member of fillers) slots.push(slotFor(member, undefined, figuresOf(member), night));
  return inBowlingOrder(slots, night);
}

/** Who would fill an empty place: those marked absent, then those with no row, and then vacancies. */
function fillersFor(rows: readonly LedgerEntry[], night: Night): (Member | undefined)[] {
  const isCovered = (member: Member | undefined): boolean =>
    member !== undefined &&
    rows.some((row) => row.pins !== undefined && (row.member === member || row.replaces === member));
  const listed = rows
    .filter(({ pins, member }) => pins === undefined && !isCovered(member))
    .map(({ member }) => member);
  const unlisted = night.roster.filter((member) => !isCovered(member) && !listed.includes(member));
  const vacancies = Array.from({ length: night.bylaws.lineup }, () => undefined);
  return [...lowestAverageFirst(listed, night), ...lowestAverageFirst(unlisted, night), ...vacancies];
}

/** Where more are away than there are places, someone who bowled that night is used, and then the lowest average. */
function lowestAverageFirst(members: readonly (Member | undefined)[], night: Night): (Member | undefined)[] {
  const rank = (member: Member | undefined): number => {
    if (!member) return 2000;
    const came = night.entries.some((entry) => entry.member === member && entry.pins !== undefined);
    return (came ? 0 : 1000) + (night.averages.valueAt(night.time, member) ?? night.bylaws.vacancy);
  };
  return members.toSorted((a, b) => rank(a) - rank(b));
}

function figuresFor(member: Member | undefined, { bylaws, averages, time, roster, entries, explains }: Night): Figures {
  // One bowler may have bowled ahead of the team, and must not bring those very games to the match as an average.
  const ownTime = entries.find((entry) => entry.member === member && entry.pins !== undefined)?.time;
  const value = member && !explains ? averages.valueAt(ownTime ?? time, member) : undefined;
  const known = value === undefined ? member && averages.at(ownTime ?? time, member) : { value, working: "" };
  const average = known ?? {
    value: bylaws.vacancy,
    working: `${bylaws.vacancy}, the vacancy score${member ? ", for want of an average" : ""}`,
  };
  const isSubstitute = member !== undefined && !roster.includes(member);
  return { average, hasAverage: known !== undefined, handicap: bowlerHandicap(average.value, bylaws), isSubstitute };
}

function slotFor(
  member: Member | undefined,
  entry: LedgerEntry | undefined,
  figures: Figures,
  { bylaws }: Night,
): Slot {
  const { average, hasAverage, handicap, isSubstitute } = figures;
  const status = entry ? "bowled" : member ? "absent" : "vacant";
  const frames = entry?.source.framesBowled;
  let score: Figure = { value: entry?.pins ?? 0, working: "" };
  if (!entry || frames) {
    const absent = hasAverage ? absentScore(average.value, bylaws) : average;
    score = frames ? partGameScore(score.value, frames, absent.value) : absent;
  }
  return { member, status, isSubstitute, average, handicap, score, entry };
}

/** Bowlers stand as the week's lineup has them, or else in the order of their rows. One in neither keeps the roster's place. */
function inBowlingOrder(slots: Slot[], { entries, roster, order }: Night): Slot[] {
  const vacancies = slots.filter(({ member }) => !member);
  const emptyPlaces = order?.flatMap((member, place) => (member ? [] : [place]));
  const placeOf = (slot: Slot): number | undefined => {
    if (order) return slot.member ? placeIn(order, slot.member) : emptyPlaces?.[vacancies.indexOf(slot)];
    const row = entries.find(({ member }) => member === slot.member);
    return row && (row.source.line ?? Number.MAX_SAFE_INTEGER);
  };
  const rosterPlace = ({ member }: Slot): number => (member && placeIn(roster, member)) ?? slots.length;
  const found = slots.map(placeOf);
  if (found.every((place, index) => place !== undefined && place >= (found[index - 1] ?? 0))) return slots;
  const places = slots.map((slot, index) => ({ slot, place: found[index] }));
  const placed = places
    .filter(({ place }) => place !== undefined)
    .sort((a, b) => (a.place ?? 0) - (b.place ?? 0))
    .map(({ slot }) => slot);
  const others = slots.filter((slot) => !placed.includes(slot)).sort((a, b) => rosterPlace(a) - rosterPlace(b));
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
  for (const [index, slots] of lineupsOf(night).entries()) {
    const rows = night.entries.filter(({ game }) => game === index + 1);
    if (rows.length === 0 || rows.some(isBaker)) continue;
    let vacancies = 0;
    const standing = slots.map(({ member }) => member ?? vacancies++);
    for (const [place, who] of standing.entries()) {
      const follower = standing.slice(place).find((other) => order.includes(other));
      if (follower !== who) order.splice(follower === undefined ? order.length : order.indexOf(follower), 0, who);
    }
  }
  return order.map((who) => (typeof who === "number" ? undefined : who));
}
