import { leagueDates, leaguePayments, type Payment, type Problem, parseCents } from "../../../../bowling/index.ts";
import { idsIn } from "./names.ts";
import { bylawsOf } from "./report.ts";
import { type Id, nameOf, type Paid, type Season, weekWithin } from "./season.ts";

export function paymentsOf(season: Season): Payment[] {
  return (season.payments ?? [])
    .filter(({ cents }) => cents !== 0)
    .toSorted((a, b) => a.week - b.week)
    .map(({ bowler, week, cents }) => ({ bowler: nameOf(season, bowler), week, cents }));
}

export function isUnread({ typed }: Paid): boolean {
  return typed !== undefined && parseCents(typed) === undefined;
}

export function unreadPayments(season: Season): Problem[] {
  return (season.payments ?? []).filter(isUnread).map(({ bowler, week }) => ({
    code: "bad-amount",
    message: `What ${nameOf(season, bowler)} paid in week ${week} is not an amount. Correct it or clear it.`,
  }));
}

export function paidAt({ payments = [] }: Season, bowler: Id, week: number): Paid | undefined {
  return payments.find((paid) => paid.bowler === bowler && paid.week === week);
}

/** Each takes the place of what that bowler paid that week. */
export function withPaid(season: Season, changed: readonly Paid[]): Season {
  const all = new Map([...(season.payments ?? []), ...changed].map((paid) => [`${paid.week} ${paid.bowler}`, paid]));
  return { ...season, payments: [...all.values()].filter(({ cents, typed }) => cents !== 0 || typed) };
}

/** A file's payments, summed by bowler and week. One with only a date goes to that week, and one with neither to the first. */
export function paidIn(season: Season, payments: readonly Payment[]): { paid: Paid[]; problems: Problem[] } {
  const bylaws = bylawsOf(season);
  const [dates, ids] = [leagueDates(bylaws), idsIn(season)];
  const rows = leaguePayments(bylaws, payments);
  const sums = new Map<string, Paid>();
  for (const { bowler: name, cents, week: given, date = "" } of rows.payments) {
    const week = weekWithin(season, given ?? dates.filter((night) => night <= date).length);
    const key = `${week} ${name}`;
    sums.set(key, { bowler: ids.bowler(name), week, cents: cents + (sums.get(key)?.cents ?? 0) });
  }
  return { paid: [...sums.values()], problems: [...rows.problems] };
}
