// One team's pins in one match.
import { type Figure, handicapOf, sum, truncated } from "./averages.ts";
import type { Bylaws, Member } from "./bylaws.ts";
import type { Slot } from "./lineup.ts";
import type { Night } from "./nights.ts";
import type { Award } from "./points.ts";
import type { BowlerPoints, BowlerResult } from "./results.ts";

export interface SideGame {
  readonly slots: readonly Slot[];
  readonly forfeited: boolean;
  /** Then `slots` only give the lineup's averages, and no bowler has a score. */
  readonly isBaker: boolean;
  /** A forfeited game counts 0. */
  readonly scratch: number;
  readonly handicap: number;
  readonly working: string;
}

const NO_WORKING: readonly string[] = [];

export function sideGame(
  slots: readonly Slot[],
  opponents: readonly Slot[] | undefined,
  { bylaws, explains }: Night,
): SideGame {
  const present = slots.filter(({ status }) => status === "bowled").length;
  if (present < bylaws.legalLineup) {
    const working = `forfeited, with ${present} bowling and ${bylaws.legalLineup} needed`;
    return { slots, forfeited: true, isBaker: false, scratch: 0, handicap: 0, working };
  }
  const scores = slots.map(({ score }) => score.value);
  const scratch = sum(scores);
  if (!explains && bylaws.handicap?.by === "bowler") {
    const handicap = slots.reduce((total, slot) => total + (slot.handicap?.value ?? 0), 0);
    return { slots, forfeited: false, isBaker: false, scratch, handicap, working: "" };
  }
  const handicap = teamHandicap(slots, opponents, bylaws);
  const added = handicap ? `; handicap ${handicap.working}; total ${scratch + handicap.value}` : "";
  return {
    slots,
    forfeited: false,
    isBaker: false,
    scratch,
    handicap: handicap?.value ?? 0,
    working: `${scores.join(" + ")} = ${scratch}${added}`,
  };
}

/** A Baker game with no score is forfeited. */
export function bakerGame(
  pins: number | undefined,
  slots: readonly Slot[],
  opponents: readonly Slot[] | undefined,
  bylaws: Bylaws,
): SideGame {
  const game = { slots, isBaker: true, forfeited: pins === undefined, scratch: pins ?? 0 };
  if (pins === undefined) return { ...game, handicap: 0, working: "a Baker game, forfeited" };
  const handicap = bakerHandicap(slots, opponents, bylaws);
  const added = handicap ? `; handicap ${handicap.working}; total ${pins + handicap.value}` : "";
  return { ...game, handicap: handicap?.value ?? 0, working: `${pins} in a Baker game${added}` };
}

type Figures = readonly Pick<Slot, "average" | "handicap">[];

export function bakerHandicap(slots: Figures, opponents: Figures | undefined, bylaws: Bylaws): Figure | undefined {
  const { handicap: share = "mean" } = bylaws.baker ?? {};
  const whole = share === "none" ? undefined : teamHandicap(slots, opponents, bylaws);
  if (!whole || share === "sum") return whole;
  return truncated(`${whole.working}, and ${whole.value} ÷ ${slots.length}`, whole.value, slots.length);
}

export function teamHandicap(slots: Figures, opponents: Figures | undefined, { handicap }: Bylaws): Figure | undefined {
  if (!handicap) return undefined;
  if (handicap.by === "bowler") {
    const each = slots.map((slot) => slot.handicap?.value ?? 0);
    return { value: sum(each), working: `${each.join(" + ")} = ${sum(each)}` };
  }
  const basis = handicap.by === "team" ? handicap.basis : teamAverage(opponents ?? slots);
  return handicapOf(teamAverage(slots), basis, handicap);
}

function teamAverage(slots: Figures): number {
  return sum(slots.map(({ average }) => average.value));
}

/** A line for each bowler, and for each vacancy. */
export function bowlerResults(games: readonly SideGame[], awards: readonly Award[], explains: boolean): BowlerResult[] {
  const lines = new Map<Member | number, { readonly first: Slot; readonly slots: (Slot | undefined)[] }>();
  for (const [game, { slots, isBaker }] of games.entries()) {
    if (isBaker) continue;
    let vacancies = 0;
    for (const slot of slots) {
      const who = slot.member ?? vacancies++;
      const line = lines.get(who);
      if (line) line.slots[game] = slot;
      else lines.set(who, { first: slot, slots: games.map((_, index) => (index === game ? slot : undefined)) });
    }
  }
  return [...lines.values()].map(({ first, slots }) => bowlerResult(first, slots, awards, explains));
}

function bowlerResult(
  first: Slot,
  slots: readonly (Slot | undefined)[],
  awards: readonly Award[],
  explains: boolean,
): BowlerResult {
  const { member, isSubstitute, average, handicap } = first;
  const working = explains ? figuresInWords(first, slots) : [];
  let series = 0;
  let substituteFor: string | undefined;
  const games = slots.map((slot) => {
    if (!slot) return null;
    const { score, status, entry } = slot;
    series += score.value;
    substituteFor ??= entry?.replaces?.name;
    const framesBowled = entry?.source.framesBowled;
    if (!framesBowled) return { pins: score.value, status };
    working.push(`Part-game: ${score.working}`);
    return { pins: score.value, status, framesBowled };
  });
  let points: BowlerPoints | undefined;
  for (const award of awards) {
    if (!member || award.bowler !== member) continue;
    points = { won: (points?.won ?? 0) + award.won, lost: (points?.lost ?? 0) + award.lost };
    working.push(award.working);
  }
  return {
    name: member?.name ?? "Vacancy",
    substitute: isSubstitute,
    substituteFor,
    average: average.value,
    handicap: handicap?.value ?? null,
    games,
    series,
    points,
    working: explains ? working : NO_WORKING,
  };
}

function figuresInWords({ average, handicap }: Slot, slots: readonly (Slot | undefined)[]): string[] {
  const working = [`Average: ${average.working}`];
  const absence = slots.find((slot) => slot?.status === "absent");
  if (handicap) working.push(`Handicap: ${handicap.working}`);
  if (absence) working.push(`Absent score: ${absence.score.working}`);
  return working;
}
