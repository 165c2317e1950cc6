// A league in mid-season: nothing entered is lost, and no later change rewrites a week already bowled.
import { expect, test } from "vitest";
import oldLeague from "../../src/web/bowling/fixtures/league-v1.json" with { type: "json" };
import { downloadFrom, expectAccessible, expectText, openApp } from "../support/browser.ts";
import { randomWalk } from "../support/random-walk.ts";
import { button, byTheCommand, chooseFiles, field, fill, isOnScreen, press, withStorage } from "./bowling-controls.ts";

const BYLAWS = `name: Mondays
games: 1
weeks: 8
bye: win
points: {game: 1, series: 0, bowler-game: 1}
teams:
  - {name: Owls, bowlers: {Ann: 150, Ben: 130}}
  - {name: Foxes, bowlers: {Cy: 180, Di: 110}}
  - {name: Hares, bowlers: {Eve: 150, Fay: 150}}
  - {name: Moles, bowlers: {Gus: 150, Hal: 150}}
substitutes: {Sam: 190}`;
const night = (week) =>
  `Week,Bowler,Game 1\n${["Ann,152", "Ben,120", "Cy,150", "Di,100", "Eve,101", "Fay,102", "Gus,103", "Hal,104"].map((row) => `${week},${row}`).join("\n")}`;
/** Week 1 is Owls v Foxes and Hares v Moles, and week 2 Owls v Hares and Foxes v Moles. */
const POINTS = "Owls 6, Moles 4, Foxes 2, Hares 0";

async function openLeague(options) {
  const page = await openApp("#/bowling/league", { axe: false, ...options });
  await chooseFiles(button(page, "Open files"), { "1.csv": night(1), "bylaws.yaml": BYLAWS, "2.csv": night(2) });
  await press(page, "Take 16 games");
  return page;
}

async function expectPoints(page, expected) {
  await field(page, "League page").getByLabel("Standings").click();
  const rows = page.getByRole("region", { name: "Standings" }).locator("tbody tr");
  const read = () =>
    rows.evaluateAll((all) => all.map(({ cells }) => `${cells[1].textContent} ${cells[2].textContent}`).join(", "));
  await expect.poll(read).toBe(expected);
}

async function openWeek(page, week) {
  await page.getByLabel("Enter scores").click();
  await page.getByText("Type scratch totals").waitFor();
  await field(page, "Week").selectOption(String(week));
  await page.waitForURL(`**/scores/${week}`);
  await page.getByRole("heading", { name: "Lanes 1–2" }).waitFor();
}

test("files open in any order, Undo takes back one step, and other bylaws are another league", async () => {
  const page = await openLeague({ size: "phone" });
  await expectPoints(page, POINTS);
  await openWeek(page, 3);
  await fill(page, { "Ann, game 1": "199" });
  await page.reload();
  expect(await field(page, "Ann, game 1").inputValue()).toBe("199");
  await press(page, "Undo");
  await expect.poll(() => field(page, "Ann, game 1").inputValue()).toBe("");
  await expectPoints(page, POINTS);

  await chooseFiles(button(page, "Open files"), { "other.yaml": BYLAWS.replace("Mondays", "Fridays") });
  await expectText(page.locator("main"), "Fridays: before week 1");
  await press(page, "Your leagues");
  await page.getByRole("button", { name: /^Mondays/ }).click();
  await expectPoints(page, POINTS);
});

test("a correction to one file's columns can serve them all, and a bowler called Sum is no total", async () => {
  const page = await openApp("#/bowling/league", { axe: false });
  const odd = (week) => night(week).replace("Game 1", "Knocked").replace("Ben", "Sum");
  await chooseFiles(button(page, "Open files"), { "1.csv": odd(1), "2.csv": odd(2) });
  await expectText(page.locator("main"), "Now open the league's bylaws");
  await chooseFiles(button(page, "Open files"), { "bylaws.yaml": BYLAWS.replace("Ben", "Sum") });
  await field(page, "Role of Knocked").selectOption("total");
  await press(page, "Read every file this way", "Take 16 games");
  await expectPoints(page, POINTS);
});

test("a mistyped score leaves the one before it counting, and retyping changes no lineup", async () => {
  const page = await openLeague({ size: "phone" });
  await openWeek(page, 1);
  await field(page, "Ann, game 1").focus();
  await page.keyboard.type("1622");
  await page.reload();
  await expectText(page.getByRole("alert"), /0 to 300.*Still 152/);
  expect(await field(page, "Ann, game 1").inputValue()).toBe("1622");
  await expectPoints(page, POINTS);

  await openWeek(page, 1);
  await fill(page, { "Ann, game 1": "" });
  await page.keyboard.type("310");
  await expectText(page.getByRole("alert"), "No score");
  await press(page, "Scores");
  await expectText(page.locator(".toast"), "Game 1 of Ann in week 1 is not a score");
  await expectPoints(page, "Moles 4, Owls 3, Foxes 2, Hares 0");
  await openWeek(page, 1);
  await fill(page, { "Ann, game 1": "152" });
  await expectPoints(page, POINTS);
});

test("on a phone a game is marked missed and the order changed without a keyboard, and a substitute stays as set", async () => {
  const page = await openLeague({ size: "phone" });
  await openWeek(page, 3);
  expect(await page.getByText("or type").isVisible()).toBe(false);
  await press(page, "Ben");
  await page.getByLabel("Missed game 1").check();
  await field(page, "Place in the order").getByLabel("1").click();
  await expectAccessible(page);
  await press(page, "Done", "Substitute for Owls", "Add", "Sam");
  await field(page, "In place of").selectOption("Ann");
  await page.reload();
  await expectText(page.getByRole("region", { name: "Scores for Owls" }), /Ben.*Ann.*Samfor Ann/);
  expect(await field(page, "Ben, game 1").inputValue()).toBe("A");

  await press(page, "Substitute for Moles");
  expect(await field(page, "Who bowls").textContent()).not.toContain("Sam");
  await fill(page, { Name: "sam" });
  await press(page, "Add");
  await expectText(page.getByRole("alert"), "Sam is in this match already");
  await press(page, "Close");
  await fill(page, { "Sam, game 1": "200", "Ann, game 1": "100" });
  await field(page, "Ben, game 1").fill("100");
  await expectText(page.getByRole("alert"), "more than 2 bowlers");
  await expect.poll(() => isOnScreen(page.locator(".notice"))).toBe(true);
});

test("a new team, a new person, leaving, joining and changing team leave the weeks bowled alone", async () => {
  const page = await openLeague({ size: "phone" });
  const setUp = () => page.getByLabel("Set-up").click();
  await setUp();
  await press(page, "Add a team");
  await fill(page, { "Team 5": "Wrens", "Team 5, bowler 1, name": "Ivy", "Team 1, bowler 1, name": "Zoe" });
  await press(page, "Save the league");
  await expectAccessible(page);
  await press(page, "A new person");
  await expectText(page.locator("main"), "Wrens");
  await expectPoints(page, POINTS);

  await setUp();
  await press(page, "Di Leaves");
  await field(page, "First week away").selectOption("2");
  await press(page, "Save");
  await expectText(page.getByRole("alert"), "Di has a place with Foxes in week 2");
  await field(page, "First week away").selectOption("3");
  await press(page, "Save", "Eve Changes team");
  await field(page, "New team").selectOption("Foxes");
  await press(page, "Save");
  await button(page, "Someone joins").nth(2).click();
  await fill(page.getByRole("dialog"), { Name: "Jo" });
  await press(page, "Save");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await fill(page, { "Points for a game": "2" });
  await press(page, "Save the league");
  await expectText(page.getByRole("dialog"), "Owls: from 6 to 8");
  await press(page, "Cancel", "Discard changes");
  await expectPoints(page, POINTS);

  await openWeek(page, 3);
  const lineup = (team) =>
    page
      .getByRole("region", { name: `Scores for ${team}` })
      .getByRole("button")
      .allTextContents();
  expect(await Promise.all(["Owls", "Foxes", "Hares"].map(lineup))).toEqual([
    ["Zoe", "Ben"],
    ["Cy", "Eve"],
    ["Fay", "Jo"],
  ]);
  const { status, json } = await byTheCommand(page);
  expect([status, json.standings.map(({ team, won }) => `${team} ${won}`).join(", ")]).toEqual([0, POINTS]);
  expect(json.bowlers.slice(0, 2)).toMatchObject([
    { name: "Ann", games: 2 },
    { name: "Zoe", games: 0 },
  ]);
});

test("a league that version 1 stored has the standings that it showed, before and after an edit", async () => {
  const page = await openApp("#/bowling/league", {
    axe: false,
    before: withStorage({ "parlour.bowling.league": oldLeague }),
  });
  await expectText(page.locator("main"), /1Owls13192.912331557.*2Foxes1137.110801476/);
  await openWeek(page, 2);
  expect(await field(page, "Bowled on").inputValue()).toBe("2026-01-15");
  await fill(page, { "Sam, game 1": "202" });
  await page.reload();
  await page.getByLabel("Standings").click();
  await expectText(page.locator("main"), /1Owls13192.912341558/);
  await press(page, "Undo");
  await expectText(page.locator("main"), /1Owls13192.912331557/);
});

test("scores that version 1 left under another league's bylaws can still be downloaded", async () => {
  const stored = { version: 1, data: { ...oldLeague.data, bylaws: BYLAWS.replace("Ann", "Abe") } };
  const page = await openApp("#/bowling/league", {
    axe: false,
    before: withStorage({ "parlour.bowling.league": stored }),
  });
  expect((await downloadFrom(button(page, "Download all the stored scores"))).text).toMatch(/Owls,Ann,.*160/);
});

test("nothing entered in a league is lost on a random walk", async () => {
  const page = await openApp("#/bowling/league/scores/1", { axe: false });
  const open = async (tab, n) => {
    await chooseFiles(button(tab, "Open files"), { "bylaws.yaml": BYLAWS.replace("Owls", `Owls${n}x`) });
    await expectText(tab.locator("main"), `Owls${n}x`);
    await openWeek(tab, 1);
    return `Owls${n}x`;
  };
  const read = async (tab) => {
    await tab.locator(".bowling-grid, .empty").first().waitFor();
    return tab
      .locator("main")
      .evaluate(
        (main) => `${main.textContent} ${[...main.querySelectorAll("input")].map(({ value }) => `[${value}]`)}`,
      );
  };
  const enter = async (tab, n) => {
    if (!(await field(tab, "Ann, game 1").isVisible())) await open(tab, n);
    await fill(tab, { "Ann, game 1": String(200 + n) });
    return `[${200 + n}]`;
  };
  await randomWalk(page, { list: "Your leagues", read, enter, open });
});
