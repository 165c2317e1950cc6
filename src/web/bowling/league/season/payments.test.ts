import * as v from "valibot";
import { expect, test } from "vitest";
import { leagueMoney } from "../../../../bowling/index.ts";
import stored from "../../fixtures/league-v2.json" with { type: "json" };
import { draftOf, withMemberChanged } from "../setup/draft.ts";
import { seasonFrom } from "../setup/save.ts";
import { LEAGUE_SHAPE } from "../stored-shape.ts";
import { paidIn, paymentsOf, withPaid } from "./payments.ts";
import { bylawsOf, reportOf } from "./report.ts";

const { season } = stored.data;
const moneyOf = (league) => leagueMoney(bylawsOf(league), reportOf(league), paymentsOf(league));

test("a stored league with special scores and payments opens whole", () => {
  v.assert(LEAGUE_SHAPE, stored.data);
  expect(reportOf(season)).toMatchObject({
    standings: [{ team: "Owls", won: 2, scratchPins: 297 }, { won: 1 }],
    bowlers: [{ games: 0 }, { games: 1 }, { pins: 200 }],
  });
  expect(moneyOf(season)).toMatchObject({ accounts: [{ owes: 950 }, { owes: 1950 }], remainder: 400 });
});

test("a file taken twice counts once, and a payment follows its bowler to a new name", async () => {
  const take = (league) =>
    withPaid(
      league,
      paidIn(league, [
        { bowler: "cy", cents: 500 },
        { bowler: "Cy", cents: 250, week: 1 },
      ]).paid,
    );
  const before = take(take(season));
  const saved = await seasonFrom(withMemberChanged(draftOf({ season: before }), "k4", { name: "Cyril" }), before);
  expect(moneyOf(saved.season).accounts[1]).toMatchObject({ name: "Cyril", paid: 750 });
});

test("amounts in the set-up may have commas of their own", async () => {
  const draft = draftOf({ season });
  const saved = await seasonFrom(
    { ...draft, settings: { ...draft.settings, "prizes.places": "1,200, 7,50 3" } },
    season,
  );
  expect(saved.season.bylaws.prizes.places).toEqual([1200, 7.5, 3]);
});
