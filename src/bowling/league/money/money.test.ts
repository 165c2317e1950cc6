import fc from "fast-check";
import { expect, test } from "vitest";
import { workbookOf } from "../../../core/testing/workbook.ts";
import { leagueMoney, parseCents, readPayments, scoreLeague, writePayments } from "../../index.ts";
import { bytes } from "../../testing/games.ts";
import { bylawsWith, league } from "../../testing/leagues.ts";

const sum = (items, key) => items.reduce((total, item) => total + item[key], 0);

/** Teams of four that ended twelve weeks on these points. */
async function finished(points, settings, payments) {
  const teams = points.map((won, team) => ({
    name: `T${team}`,
    bowlers: [1, 2, 3, 4].map((n) => `B${team}-${n}`),
    opening: { won, lost: 0 },
  }));
  const bylaws = await bylawsWith({ teams, weeks: 12, openingWeek: 12, ...settings });
  return leagueMoney(bylaws, scoreLeague(bylaws, { games: [] }), payments);
}

test("a base and point money, with the remainder shown", async () => {
  const settings = {
    dues: { lineage: 14, secretary: "0.50", prizeFund: "$5.50" },
    prizes: { eachTeam: 100, awards: { scratchGame: [212] } },
  };
  const money = await finished([53, 47, 45, 44, 41, 38, 37, 34], settings, [{ bowler: "b0-1", cents: 10000 }]);
  expect(money.dues).toEqual({ total: 768000, lineage: 537600, secretary: 19200, prizeFund: 211200 });
  expect(money.payouts.map(({ cents }) => cents)).toEqual([27172, 25228, 24580, 24256, 23284, 22312, 21988, 21016]);
  // Nobody has a game to win the 212 with.
  expect([money.remainder, money.accounts[0].owes]).toEqual([21200 + 164, 14000]);
});

test("teams that are level share their places' prizes, and a list that costs too much is a problem", async () => {
  const money = await finished([9, 5, 5, 5], { prizes: { added: 1000, shares: [50, 30, 20] } });
  expect([money.payouts.map(({ cents }) => cents), money.remainder]).toEqual([[50000, 16666, 16666, 16666], 2]);
  expect(await finished([2, 1], { prizes: { added: 100, places: [80, 30] } })).toMatchObject({
    remainder: -1000,
    problems: [{ code: "prizes-exceed-fund" }],
  });
});

test("any prize list pays whole cents, and no more than the fund", async () => {
  const list = fc.record({
    added: fc.integer({ min: 50_000, max: 900_000 }).map((cents) => cents / 100),
    eachTeam: fc.constantFrom(0, 10.01),
    shares: fc.constantFrom([], [33, 33], [60, 25, 15]),
    pointMoney: fc.boolean(),
  });
  const points = fc.array(
    fc.nat(40).map((quarters) => quarters / 4),
    { minLength: 2, maxLength: 7 },
  );
  const addsUp = async (won, prizes) => {
    const { fund, remainder, payouts } = await finished(won, { prizes });
    const shares = payouts.flatMap((payout) => payout.shares);
    expect(sum(shares, "cents") + sum(payouts, "remainder") + remainder).toBe(fund);
    expect(
      [remainder, ...shares.map(({ cents }) => cents)].every((cents) => Number.isInteger(cents) && cents >= 0),
    ).toBe(true);
  };
  await fc.assert(fc.asyncProperty(points, list, addsUp), { seed: 17, numRuns: 40 });
});

test("a bowler who withdraws is charged, and paid, by the week", async () => {
  const owls = {
    name: "Owls",
    bowlers: { Ann: { until: 10 }, Zed: { from: 11 }, B: 1, C: 1, D: 1 },
    opening: { won: 1, lost: 0 },
  };
  const teams = [owls, { name: "Foxes", bowlers: ["E", "F", "G"] }];
  const money = await finished([], {
    teams,
    weeks: 25,
    openingWeek: 25,
    dues: { prizeFund: 4 },
    prizes: { places: [400] },
  });
  // The Foxes' vacancy pays nothing.
  expect([money.fund, money.payouts[0].shares[0]]).toMatchObject([7 * 25 * 400, { name: "Ann", cents: 4000 }]);
});

test("on a long roster those pay who had a place, and a regular pays for a substitute", async () => {
  const teams = [
    { name: "Owls", bowlers: { Ann: 150, Ben: 150, Cat: 150 } },
    { name: "Foxes", bowlers: { Cy: 150, Di: 150 } },
  ];
  const settings = { teams, lineup: 2, substitutes: ["Sam"], dues: { lineage: 10 } };
  const report = await league(settings, ["1,Cat,150,150", "1,Sam,150,150,,Ben", "1,Cy,150,150", "1,Di,A,A"]);
  const { accounts, problems } = leagueMoney(await bylawsWith(settings), report, [
    { bowler: "Dii", cents: 5, line: 7 },
  ]);
  expect(accounts.map(({ name, due }) => `${name} ${due}`).join(", ")).toBe(
    "Ann 0, Ben 1000, Cat 1000, Cy 1000, Di 1000",
  );
  expect(problems).toMatchObject([{ code: "unknown-bowler", line: 7 }]);
});

test.each(
  Object.entries({
    "20": 2000,
    "$1,200.5": 120050,
    "12,50 €": 1250,
    "1.200,50": 120050,
    "1,200": 120000,
    ".5": 50,
    "-$5": -500,
    "(5.00)": -500,
    "19.99": 1999,
    "3.333": undefined,
    "": undefined,
    paid: undefined,
  }),
)("%j is %s cents", (text, cents) => expect(parseCents(text)).toBe(cents));

test("payments are read a row or a column to each, and read back as they are written", async () => {
  const facts = ({ payments }) => payments.map(({ bowler, cents, week }) => `${week} ${bowler} ${cents}`);
  const down = await readPayments(bytes("Dues\nWeek;Name;Paid\n1;=Ann;20,50\n2;=Ann;-3\n2;Ben;lots\n;Total;17,50"));
  expect([facts(down), down.problems]).toMatchObject([
    ["1 =Ann 2050", "2 =Ann -300"],
    [{ code: "bad-amount", line: 5 }],
  ]);
  expect(facts(await readPayments(bytes("Bowler,Wk 1,Wk 2,Total paid\n=Ann,20.50,-3,17.50")))).toEqual(facts(down));
  expect(facts(await readPayments(writePayments(down.payments)))).toEqual(facts(down));
});

test("of a workbook, the one tab of payments is read, and two are refused", async () => {
  const roster = {
    name: "Roster",
    rows: [
      ["Team", "Bowler"],
      ["Owls", "Ann"],
    ],
  };
  const paid = (name) => ({
    name,
    rows: [
      ["Bowler", "Amount"],
      ["Ann", 20.5],
    ],
  });
  expect((await readPayments(workbookOf([roster, paid("Paid")]))).payments).toMatchObject([{ cents: 2050 }]);
  await expect(readPayments(workbookOf([paid("Week 1"), paid("Week 2")]))).rejects.toMatchObject({
    code: "several-lists",
  });
});
