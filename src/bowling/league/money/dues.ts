// Who is charged for each week, and where each bowler stands.
import { ParlourError, type Problem } from "../../../core/errors.ts";
import { groupBy } from "../../stats/totals.ts";
import { sum } from "../averages.ts";
import { type Bylaws, isRollOff, type Member } from "../bylaws.ts";
import { Directory } from "../directory.ts";
import type { LeagueReport, MatchResult, TeamResult } from "../results.ts";
import { Rosters } from "../rosters.ts";
import { leagueSchedule, type Pairing } from "../schedule.ts";
import { formatCents } from "./cents.ts";
import type { Payment, PaymentFile } from "./payments.ts";
import type { Account } from "./results.ts";

/** One bowler's fee for one week. */
export interface Charge {
  readonly week: number;
  readonly team: string;
  readonly name: string;
}

/** For the whole season. A regular pays for a substitute, and nobody for a vacancy, a roll-off or a bye that is not bowled. */
export function chargesOf(bylaws: Bylaws, report: LeagueReport): Charge[] {
  const rosters = new Rosters(bylaws);
  const known = new Map([...report.weeks, ...(report.next ? [report.next] : [])].map((night) => [night.week, night]));
  return leagueSchedule(bylaws).flatMap(({ week, matches: planned }) => {
    if (isRollOff(week, bylaws)) return [];
    const matches: readonly (Pairing & Partial<MatchResult>)[] = known.get(week)?.matches ?? planned;
    const results = new Map(matches.flatMap((match) => match.results ?? []).map((result) => [result.team, result]));
    const idle = bylaws.bye === "earn" ? [] : matches.flatMap(({ teams }) => (teams.length === 1 ? teams : []));
    return bylaws.teams.flatMap((team) => {
      const result = results.get(team.name);
      if (idle.includes(team.name) && !result?.games.length) return [];
      return payers(rosters.of(team, week), result, bylaws).map(({ name }) => ({ week, team: team.name, name }));
    });
  });
}

/** On a roster that is longer than the lineup, those pay who had a place that night. */
function payers(roster: readonly Member[], result: TeamResult | undefined, { lineup }: Bylaws): Member[] {
  const gamesOf = ({ name }: Member): number =>
    (result?.bowlers ?? [])
      .filter((bowler) => (bowler.substituteFor ?? bowler.name) === name)
      .flatMap(({ games }) => games.filter(Boolean)).length;
  return roster.length > lineup ? roster.toSorted((a, b) => gamesOf(b) - gamesOf(a)).slice(0, lineup) : [...roster];
}

export function accountsOf(
  report: LeagueReport,
  {
    charges,
    fee,
    payments,
  }: { readonly charges: readonly Charge[]; readonly fee: number; readonly payments: readonly Payment[] },
): Account[] {
  const paidBy = groupBy(payments, ({ bowler }) => bowler);
  const charged = groupBy(charges, ({ name }) => name);
  return report.bowlers
    .filter(({ name }) => (fee > 0 && charged.has(name)) || paidBy.has(name))
    .map(({ name, team }): Account => {
      const weeks = charged.get(name)?.filter(({ week }) => week <= report.week).length ?? 0;
      const amounts = paidBy.get(name)?.map(({ cents }) => cents) ?? [];
      const [due, paid] = [weeks * fee, sum(amounts)];
      const working = [
        `Due: ${weeks} weeks × ${formatCents(fee)} = ${formatCents(due)}`,
        `Paid: ${amounts.length > 1 ? `${amounts.map(formatCents).join(" + ")} = ` : ""}${formatCents(paid)}`,
        due >= paid
          ? `Owes: ${formatCents(due)} − ${formatCents(paid)} = ${formatCents(due - paid)}`
          : `In credit: ${formatCents(paid)} − ${formatCents(due)} = ${formatCents(paid - due)}`,
      ];
      return { name, team, weeks, due, paid, owes: Math.max(0, due - paid), credit: Math.max(0, paid - due), working };
    });
}

/** Payments as a league counts them, with names as the bylaws spell them. One by nobody in the league is a problem. */
export function leaguePayments(bylaws: Bylaws, given: readonly Payment[]): PaymentFile {
  const directory = new Directory(bylaws);
  const problems = new Map<string, Problem>();
  const payments = given.flatMap((payment) => {
    try {
      if (Number.isSafeInteger(payment.cents))
        return { ...payment, bowler: directory.memberNamed(payment.bowler).name };
      throw new ParlourError("bad-amount", `A payment must be whole cents, not ${payment.cents}.`);
    } catch (error) {
      if (!(error instanceof ParlourError)) throw error;
      problems.set(
        `${payment.line} ${error.message}`,
        new ParlourError(error.code, error.message, payment).toProblem(),
      );
      return [];
    }
  });
  return { payments, problems: [...problems.values()] };
}
