import type { Account, LeagueMoney, Prize } from "../../bowling/index.ts";
import { AWARD_TITLES } from "./award-tables.ts";
import { type Cell, filled, type Money, type SheetTable } from "./sheet-table.ts";

const money = (cents: number): Money => ({ cents });
const unlessZero = (cents: number): Cell => (cents === 0 ? null : { cents });

function total<Item>(items: readonly Item[], cents: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + cents(item), 0);
}

export function moneyTables(result: LeagueMoney): SheetTable[] {
  return filled([duesTable(result), fundTable(result), prizesTable(result), payoutsTable(result)]);
}

/** What is owed comes first, so that a phone shows it. */
function duesTable({ accounts, week }: LeagueMoney): SheetTable {
  const figures = (some: readonly Account[]): Cell[] => {
    const all = (key: "due" | "paid" | "owes" | "credit"): number => total(some, (account) => account[key]);
    return [unlessZero(all("owes")), unlessZero(all("credit")), money(all("paid")), money(all("due"))];
  };
  const rows = accounts.map((account) => [
    account.team ?? "Substitute",
    account.name,
    ...figures([account]),
    account.weeks,
  ]);
  return {
    title: week === 0 ? "Dues before week 1" : `Dues after week ${week}`,
    header: ["Team", "Bowler", "Owes", "In credit", "Paid", "Due", "Weeks"],
    rows: rows.length > 0 ? [...rows, ["All teams", null, ...figures(accounts)]] : [],
  };
}

function fundTable({ dues, fund, remainder }: LeagueMoney): SheetTable {
  const lines = Object.entries({
    Dues: dues.total,
    "Less lineage": dues.lineage,
    "Less the secretary's fee": dues.secretary,
    "Added money": fund - dues.prizeFund,
    "Prize fund": fund,
    "Less prizes": fund - remainder,
  }).filter(([, cents]) => cents !== 0);
  const rows = [...lines, ["Remainder", remainder] as const].map(([label, cents]) => [label, money(cents)]);
  return { title: "The season's money", header: ["Item", "Amount"], rows };
}

export function prizeTitle({ kind, award, division, part }: Prize): string {
  const titles = {
    champion: "Champion",
    "each-team": "Each team",
    place: "Standings",
    points: "Point money",
    award: "",
  };
  return [award ? AWARD_TITLES[award] : titles[kind], division, part && `weeks ${part.from} to ${part.to}`]
    .filter(Boolean)
    .join(", ");
}

function prizesTable({ prizes, isFinal }: LeagueMoney): SheetTable {
  return {
    title: isFinal ? "Prize list" : "Prize list, as things stand",
    header: ["Prize", "Place", "Winner", "Amount"],
    rows: prizes.map((prize) => [prizeTitle(prize), prize.place ?? null, prize.name, money(prize.cents)]),
  };
}

/** Each bowler's share of the team's prizes, and then the bowlers' own. */
function payoutsTable({ payouts, prizes }: LeagueMoney): SheetTable {
  const own = prizes.filter(({ isTeam }) => !isTeam);
  const rows = payouts.flatMap(({ team, shares, remainder }): Cell[][] => [
    ...shares.map(({ name, cents }) => [team, name, money(cents)]),
    ...(remainder > 0 ? [[team, "(odd cents)", money(remainder)]] : []),
  ]);
  for (const name of new Set(own.map((prize) => prize.name)))
    rows.push(["Own prizes", name, money(total(own, (prize) => (prize.name === name ? prize.cents : 0)))]);
  const all = total(prizes, ({ cents }) => cents);
  return {
    title: "Payout",
    header: ["From", "Bowler", "Amount"],
    rows: rows.length > 0 ? [...rows, ["All prizes", null, money(all)]] : [],
  };
}
