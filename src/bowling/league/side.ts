// One team's pins in one match.
import { type Figure, handicapOf, sum } from "./averages.ts";
import type { Bylaws, Member } from "./bylaws.ts";
import type { Slot } from "./lineup.ts";
import type { BowlerResult } from "./results.ts";

export interface SideGame {
  readonly slots: readonly Slot[];
  readonly forfeited: boolean;
  /** A forfeited game counts 0. */
  readonly scratch: number;
  readonly handicap: number;
  readonly working: string;
}

export function sideGame(slots: readonly Slot[], opponents: readonly Slot[] | undefined, bylaws: Bylaws): SideGame {
  const present = slots.filter(({ status }) => status === "bowled").length;
  if (present < bylaws.legalLineup) {
    const working = `forfeited, with ${present} bowling and ${bylaws.legalLineup} needed`;
    return { slots, forfeited: true, scratch: 0, handicap: 0, working };
  }
  const scores = slots.map(({ score }) => score.value);
  const scratch = sum(scores);
  const handicap = teamHandicap(slots, opponents, bylaws);
  const added = handicap ? `; handicap ${handicap.working}; total ${scratch + handicap.value}` : "";
  return {
    slots,
    forfeited: false,
    scratch,
    handicap: handicap?.value ?? 0,
    working: `${scores.join(" + ")} = ${scratch}${added}`,
  };
}

function teamHandicap(
  slots: readonly Slot[],
  opponents: readonly Slot[] | undefined,
  { handicap }: Bylaws,
): Figure | undefined {
  if (!handicap) return undefined;
  if (handicap.by === "bowler") {
    const each = slots.map((slot) => slot.handicap?.value ?? 0);
    return { value: sum(each), working: `${each.join(" + ")} = ${sum(each)}` };
  }
  const basis = handicap.by === "team" ? handicap.basis : teamAverage(opponents ?? slots);
  return handicapOf(teamAverage(slots), basis, handicap);
}

function teamAverage(slots: readonly Slot[]): number {
  return sum(slots.map(({ average }) => average.value));
}

/** A line for each bowler, and for each vacancy. */
export function bowlerResults(games: readonly SideGame[]): BowlerResult[] {
  const lines = new Map<Member | number, { readonly first: Slot; readonly slots: (Slot | undefined)[] }>();
  for (const [game, { slots }] of games.entries()) {
    let vacancies = 0;
    for (const slot of slots) {
      const who = slot.member ?? vacancies++;
      const line = lines.get(who) ?? { first: slot, slots: games.map((): Slot | undefined => undefined) };
      line.slots[game] = slot;
      lines.set(who, line);
    }
  }
  return [...lines.values()].map(({ first, slots }) => bowlerResult(first, slots));
}

function bowlerResult(
  { member, isSubstitute, average, handicap }: Slot,
  slots: readonly (Slot | undefined)[],
): BowlerResult {
  const absence = slots.find((slot) => slot?.status === "absent");
  return {
    name: member?.name ?? "Vacancy",
    substitute: isSubstitute,
    average: average.value,
    handicap: handicap?.value ?? null,
    games: slots.map((slot) => (slot ? { pins: slot.score.value, status: slot.status } : null)),
    series: sum(slots.map((slot) => slot?.score.value ?? 0)),
    working: [
      `Average: ${average.working}`,
      ...(handicap ? [`Handicap: ${handicap.working}`] : []),
      ...(absence ? [`Absent score: ${absence.score.working}`] : []),
    ],
  };
}
