import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readBylaws, readScores, scoreLeague, writeBylaws, writeScores } from "../../../../bowling/index.ts";
import { draftOf, newMember, withMemberChanged, withTeam, withTeamChanged } from "../setup/draft.ts";
import { changedPoints } from "../setup/misfits.ts";
import {
  retyped,
  withJoiner,
  withMove,
  withNewPerson,
  withoutMember,
  withoutTeam,
  withTeamRenamed,
} from "../setup/roster-changes.ts";
import { seasonFrom } from "../setup/save.ts";
import { withAbsence, withBowlerAt, withCell, withDate, withSubstitute } from "./entry.ts";
import { seasonOf, withScores } from "./import.ts";
import { rosterAt, shownLines } from "./lines.ts";
import { idsIn, membersOf } from "./names.ts";
import { bylawsOf, reportOf, scoresOf } from "./report.ts";
import { nameOf, nextWeek } from "./season.ts";

const bytes = (text) => new TextEncoder().encode(text);
const example = (name) => readFileSync(new URL(`../../../../../examples/bowling/league/${name}`, import.meta.url));
const BYLAWS = String(example("bylaws.yaml")).replace("series: 1", "series: 1\n  bowler-game: 1");
const weekFile = (week) => readScores(example(`scores/week-0${week}.csv`));
const together = (files) => ({
  games: files.flatMap(({ games }) => games),
  absences: files.flatMap(({ absences }) => absences),
});

async function seasonAfter(weeks, text = BYLAWS) {
  let season = seasonOf(await readBylaws(bytes(text)));
  for (const week of weeks) season = withScores(season, await weekFile(week)).season;
  return season;
}

async function saved(season, change) {
  const outcome = await seasonFrom(change(draftOf({ season }), idsIn(season)), season);
  expect(outcome.faults).toBeUndefined();
  return outcome.season;
}

const faultsOf = async (season, change) =>
  (await seasonFrom(change(draftOf({ season }), idsIn(season)), season)).faults;
const setting = (path, text) => (draft) => ({ ...draft, settings: { ...draft.settings, [path]: text } });
const order = (season, place) => shownLines(season, place).map(({ bowler }) => nameOf(season, bowler));
const bowler = (season, name) => reportOf(season).bowlers.find((each) => each.name === name);

async function byTheCommand(season) {
  const bylaws = await readBylaws(await writeBylaws(bylawsOf(season)));
  const scores = await readScores(await writeScores(scoresOf(season), { format: "csv" }));
  return { bylaws, scores, report: scoreLeague(bylaws, scores) };
}

describe("files", () => {
  test.each([[[1, 2, 3, 4]], [[4, 2, 1, 3, 2]]])("taken in the order %j give the command's results", async (weeks) => {
    const text = BYLAWS.replace("[6, 12]", "[4]");
    const files = await Promise.all([1, 2, 3, 4].map(weekFile));
    expect(reportOf(await seasonAfter(weeks, text))).toEqual(
      scoreLeague(await readBylaws(bytes(text)), together(files)),
    );
  });

  test("a score that cannot be read holds its match, and replaces no good one", async () => {
    const scores = await readScores(bytes(String(example("scores/week-01.csv")).replace(/(Ann Lee),\d+/, "$1,1511")));
    expect(reportOf(withScores(await seasonAfter([]), scores).season).weeks[0].matches[0].status).toBe("held");
    expect(reportOf(withScores(await seasonAfter([1]), scores).season)).toEqual(reportOf(await seasonAfter([1])));
  });
});

describe("the weeks already bowled stay as they were", () => {
  test.each([
    ["a team joins", (draft) => withTeam(withTeam(draft, 0, 3), 0, 3)],
    ["a team withdraws", (draft, ids) => withTeamChanged(draft, ids.team("Pin Pals"), { until: 2 })],
    ["a bowler leaves", (draft, ids) => withMove(draft, ids.bowler("Ann Lee"), 3, undefined)],
    ["a bowler changes team", (draft, ids) => withMove(draft, ids.bowler("Ann Lee"), 3, ids.team("Spare Parts"))],
    ["a substitute joins a team", (draft, ids) => withMove(draft, ids.bowler("Olu Bello"), 3, ids.team("Spare Parts"))],
    [
      "someone fills a vacancy",
      (draft, ids) => withJoiner(draft, { ...newMember(ids.team("Spare Parts")), name: "Zed" }, 3),
    ],
  ])("when %s", async (_, change) => {
    const before = await seasonAfter([1, 2]);
    const season = await saved(before, change);
    expect(reportOf(season).weeks).toEqual(reportOf(before).weeks);
    expect(season.bylaws).not.toEqual(before.bylaws);
  });

  test("when a correction changes the standings that paired a position round", async () => {
    const before = await seasonAfter([1, 2], BYLAWS.replace("[6, 12]", "[2]"));
    const last = idsIn(before).team(reportOf(before, 1).standings.at(-1).team);
    const place = { week: 1, team: last };
    const season = rosterAt(before, place)
      .flatMap((id) => [0, 1, 2].map((game) => [id, game]))
      .reduce((changed, [id, game]) => withCell(changed, place, id, game, { pins: 300, absent: undefined }), before);
    const pairs = (each) => reportOf(each).weeks[1].matches.map(({ teams }) => teams);
    expect(pairs(season)).toEqual(pairs(before));
    expect(pairs({ ...season, pairings: [] })).not.toEqual(pairs(before));
  });

  test("and a change of rules that would alter them says how", async () => {
    const before = await seasonAfter([1]);
    expect(changedPoints(await saved(before, setting("vacancy", "120")), before)).toEqual([]);
    expect(changedPoints(await saved(before, setting("points.series", "2")), before)[0]).toMatch(
      /: from [\d.]+ to [\d.]+$/,
    );
  });
});

describe("a name typed over a bowler's", () => {
  const typed = (draft, ids) => withMemberChanged(draft, ids.bowler("Ann Lee"), { name: "Zoe Park", average: "99" });

  test("is asked about in mid-season, unless only its accents or case differ", async () => {
    const [before, begun] = [await seasonAfter([]), await seasonAfter([1])];
    const asked = (season, change) => retyped(change(draftOf({ season }), idsIn(season)), season).length;
    const recased = (draft, ids) => withMemberChanged(draft, ids.bowler("Ann Lee"), { name: "ANN LÉE" });
    expect([asked(before, typed), asked(begun, typed), asked(begun, recased)]).toEqual([0, 1, 0]);
  });

  test("keeps the games for the same person, and leaves them behind for a new one", async () => {
    const before = await seasonAfter([1, 2]);
    expect(bowler(await saved(before, typed), "Zoe Park").games).toBe(6);
    const owls = idsIn(before).team("Night Owls");
    const season = await saved(before, (draft, ids) =>
      withNewPerson(
        typed(draft, ids),
        ids.bowler("Ann Lee"),
        { ...newMember(owls), name: "Zoe Park", average: "99" },
        3,
        before,
      ),
    );
    expect(reportOf(season).weeks).toEqual(reportOf(before).weeks);
    expect(bowler(season, "Zoe Park")).toMatchObject({ games: 0, nextAverage: 99 });
    expect(order(season, { week: 3, team: owls })).toEqual(["Zoe Park", "Ben Okafor", "Cy Dubois"]);
  });
});

test.each([
  [setting("games", "2"), "games", "scores for 3 games"],
  [setting("games", "x"), "games", "“Games a night” must be a whole number"],
  [setting("weeks", "5"), "positionRounds", "Raise “Weeks”"],
  [setting("openingWeek", "1"), "openingWeek", "count twice"],
  [setting("absent.score", "100"), "absent.less", "“Absent: a fixed score”"],
  [
    (draft, ids) => withMemberChanged(draft, ids.bowler("Pia Kranz"), { average: "x" }),
    /\.average$/,
    "The average must be",
  ],
  [(draft, ids) => withMemberChanged(draft, ids.bowler("Cy Dubois"), { name: "" }), /\.name$/, "The name is missing"],
  [(draft, ids) => withMove(draft, ids.bowler("Ann Lee"), 2, undefined), /\.name$/, "Choose a later week"],
  [(draft, ids) => withoutMember(draft, ids.bowler("Ann Lee")), "teams", "Ann Lee has scores"],
  [(draft, ids) => withoutTeam(draft, ids.team("Pin Pals")), "teams", "has scores"],
  [(draft, ids) => withTeamChanged(draft, ids.team("Pin Pals"), { until: 1 }), /\.name$/, "scores in week 2"],
])("set-up %# is refused at its field, in the form's words", async (change, field, words) => {
  const [fault] = await faultsOf(await seasonAfter([1, 2]), change);
  expect([fault.field, fault.message]).toEqual([expect.stringMatching(field), expect.stringContaining(words)]);
});

test("a bowler who leaves and is put back from the same week never left", async () => {
  const before = await seasonAfter([1]);
  const left = await saved(before, (draft, ids) => withMove(draft, ids.bowler("Ann Lee"), 3, undefined));
  const back = await saved(left, (draft, ids) => withMove(draft, ids.bowler("Ann Lee"), 3, ids.team("Night Owls")));
  expect([bylawsOf(left).teams[0].bowlers[0].until, bylawsOf(back)]).toEqual([2, bylawsOf(before)]);
});

test("a team that takes the place of BYE in mid-season re-pairs nothing", async () => {
  const before = await seasonAfter(
    [1, 2],
    BYLAWS.replace("teams:\n", "teams:\n  - name: BYE\n").replace("bye: earn", "bye: win"),
  );
  const season = await saved(before, (draft, ids) => withTeamRenamed(draft, ids.team("BYE"), "Wrens", before));
  expect(reportOf(season).weeks).toEqual(reportOf(before).weeks);
  expect(reportOf(season).next.matches.flatMap(({ teams }) => teams)).toContain("Wrens");
});

test("a changed order carries on to the next night, and no earlier one", async () => {
  const before = await seasonAfter([1]);
  const { team, bowler: id } = idsIn(before);
  const at = (week) => ({ week, team: team("Night Owls") });
  const season = withBowlerAt(before, at(2), id("Cy Dubois"), 0);
  expect([1, 2, 3].map((week) => order(season, at(week))[0])).toEqual(["Ann Lee", "Cy Dubois", "Cy Dubois"]);
});

test("after any edits, the files give the command the same report, and open again as the same league", async () => {
  const start = await seasonAfter([1]);
  const pick = (list, number) => list[number % list.length];
  const attempt = async (season, draft) => (await seasonFrom(draft, season)).season ?? season;
  const edits = [
    (season, place, who, n) => withCell(season, place, who, n % 3, { pins: 100 + (n % 150), absent: undefined }),
    (season, place, _, n) =>
      rosterAt(season, place)
        .flatMap((id) => [0, 1, 2].map((game) => [id, game]))
        .reduce(
          (changed, [id, game], index) => withCell(changed, place, id, game, { pins: 90 + ((n * (index + 7)) % 140) }),
          season,
        ),
    (season, place, who, n) => withAbsence(season, place, who, n % 2 ? [n % 3] : [0, 1, 2], true),
    (season, place, who, n) => withBowlerAt(season, place, who, n % 3),
    (season, place, _, n) => withDate(season, place, `2026-09-${10 + (n % 9)}`),
    (season, place, who, n) => {
      const substitute = pick(season.bylaws.substitutes, n).name;
      if (rosterAt(season, place).includes(substitute) || !rosterAt(season, place).includes(who)) return season;
      const away = withCell(withSubstitute(season, place, substitute, who), place, who, 1, {
        pins: undefined,
        absent: undefined,
      });
      return withCell(away, place, substitute, 1, { pins: 177 });
    },
    (season, place, _, n) =>
      attempt(
        season,
        withMove(
          draftOf({ season }),
          pick(membersOf(season.bylaws), n).name,
          nextWeek(season),
          n % 3 ? place.team : undefined,
        ),
      ),
    (season) => attempt(season, withTeam(draftOf({ season }), 0, nextWeek(season))),
  ];
  const step = fc.tuple(
    fc.constantFrom(...edits, edits[1], edits[1]),
    fc.integer({ min: 1, max: 3 }),
    fc.nat(4),
    fc.nat(999),
  );
  const outcome = ({ problems, warnings, ...report }) => ({
    ...report,
    problems: problems.map(({ code }) => code).sort(),
  });
  const agree = async (steps) => {
    let season = start;
    for (const [edit, week, team, number] of steps) {
      const place = { week, team: season.bylaws.teams[team].name };
      const line = pick(shownLines(season, place), number);
      if (line) season = await edit(season, place, line.bowler, number);
    }
    const { bylaws, scores, report } = await byTheCommand(season);
    expect(outcome(report)).toEqual(outcome(reportOf(season)));
    expect(outcome(reportOf(withScores(seasonOf(bylaws), scores).season))).toEqual(outcome(report));
  };
  await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 30 }), agree), {
    seed: 13,
    numRuns: 8,
  });
});
