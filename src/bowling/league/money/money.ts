import { groupBy } from "../../stats/totals.ts";
import { sum } from "../averages.ts";
import type { Bylaws } from "../bylaws.ts";
import type { LeagueReport } from "../results.ts";
import { centsOf, formatCents } from "./cents.ts";
import { accountsOf, type Charge, chargesOf, leaguePayments } from "./dues.ts";
import type { Payment } from "./payments.ts";
import { prizeList } from "./prizes.ts";
import type { LeagueMoney, Payout, Prize } from "./results.ts";

/** Dues, arrears and the prize list, as they stand after `report`'s week. Every payment given is counted. */
export function leagueMoney(bylaws: Bylaws, report: LeagueReport, payments: readonly Payment[] = []): LeagueMoney {
  const charges = chargesOf(bylaws, report);
  const weekly = {
    lineage: centsOf(bylaws.dues?.lineage),
    secretary: centsOf(bylaws.dues?.secretary),
    prizeFund: centsOf(bylaws.dues?.prizeFund),
  };
  const fee = sum(Object.values(weekly));
  const inSeason = (cents: number): number => cents * charges.length;
  const dues = {
    total: inSeason(fee),
    lineage: inSeason(weekly.lineage),
    secretary: inSeason(weekly.secretary),
    prizeFund: inSeason(weekly.prizeFund),
  };
  const added = centsOf(bylaws.prizes?.added);
  const fund = dues.prizeFund + added;
  const counted = leaguePayments(bylaws, payments);
  const accounts = accountsOf(report, { charges, fee, payments: counted.payments });
  const problems = [...counted.problems];
  const { prizes, fixed, working } = prizeList(fund, bylaws, report);
  const paidOut = sum(prizes.map(({ cents }) => cents));
  if (fixed > fund) {
    const message = `The fixed prizes come to ${formatCents(fixed)}, but the fund is ${formatCents(fund)}. Lower them by ${formatCents(fixed - fund)}, or add to the fund.`;
    problems.push({ code: "prizes-exceed-fund", message });
  }
  const times = (label: string, cents: number): string =>
    `${label}: ${charges.length} weekly fees × ${formatCents(cents)} = ${formatCents(inSeason(cents))}`;
  return {
    ...{ week: report.week, fee, accounts, dues, fund, isFinal: report.champion !== null, prizes },
    payouts: payoutsOf(prizes, charges),
    remainder: fund - paidOut,
    working: [
      `Weekly fee: ${Object.values(weekly).map(formatCents).join(" + ")} = ${formatCents(fee)}`,
      times("Dues", fee),
      times("Lineage", weekly.lineage),
      times("Secretary", weekly.secretary),
      times("Prize fund", weekly.prizeFund),
      ...(added > 0
        ? [`With added money: ${formatCents(dues.prizeFund)} + ${formatCents(added)} = ${formatCents(fund)}`]
        : []),
      ...working,
      `Remainder: ${formatCents(fund)} − ${formatCents(paidOut)} in prizes = ${formatCents(fund - paidOut)}`,
    ],
    problems,
  };
}

/** A bowler who joined late, or withdrew, has a share for each week charged. */
function payoutsOf(prizes: readonly Prize[], charges: readonly Charge[]): Payout[] {
  const chargesByTeam = groupBy(charges, ({ team }) => team);
  const payouts = Array.from(
    groupBy(prizes, ({ name, isTeam }) => (isTeam ? name : undefined)),
    ([team, won]): Payout => {
      const [total, all] = [sum(won.map(({ cents }) => cents)), chargesByTeam.get(team) ?? []];
      const shares = Array.from(
        groupBy(all, ({ name }) => name),
        ([name, own]) => {
          const cents = Math.floor((total * own.length) / all.length);
          return {
            name,
            cents,
            working: `${formatCents(total)} × ${own.length} of the team's ${all.length} weekly fees = ${formatCents(cents)}`,
          };
        },
      );
      return { team, cents: total, shares, remainder: total - sum(shares.map(({ cents }) => cents)) };
    },
  );
  return payouts.sort((a, b) => b.cents - a.cents);
}
