import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { chooseFile, expectAccessible, expectText, openApp, SIZES } from "../support/browser.ts";
import { button, byTheCommand, fill, isOnScreen, press } from "./bowling-controls.ts";

const example = (name) => readFileSync(join(import.meta.dirname, "../../examples/bowling/league", name));

test.each(SIZES)(
  "at %s size, a league that is set up and scored here gives the command the same standings",
  async (size) => {
    const page = await openApp("#/bowling/league/setup", { size });
    await fill(page, {
      "League name": "<i>Mondays</i>",
      "Games a night": "1",
      "Handicap basis": "",
      "Team 1": "Owls",
      "Team 2": "Foxes",
    });
    await fill(page, {
      "Team 1, bowler 1, name": "Ann",
      "Team 1, bowler 1, entering average": "150",
      "Team 1, bowler 2, name": "Ben",
    });
    await fill(page, {
      "Team 1, bowler 2, entering average": "130",
      "Team 2, bowler 1, name": "Cy",
      "Team 2, bowler 2, name": "Di",
    });
    await page.reload();
    await button(page, "Save the league").click();
    await expectText(page.getByRole("alert"), "The handicap needs a basis. Set “Handicap basis”");
    expect(await isOnScreen(page.getByRole("alert"))).toBe(true);
    if (size === "phone") await expectAccessible(page);
    await fill(page, { "Handicap basis": "200" });
    await button(page, "Save the league").click();

    await page.getByLabel("Ben is absent").check();
    await button(page, "Substitute for Foxes").click();
    await fill(page, { Name: "Sam", "Entering average": "190" });
    await page.getByLabel("In place of").selectOption("Di");
    await button(page, "Add").click();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await fill(page, { "Ann, game 1": "160", "Cy, game 1": "180", "Sam, game 1": "310" });
    await expectText(page.getByRole("alert"), "0 to 300");
    await fill(page, { "Sam, game 1": "210" });
    // Owls: 160 + 120 + 45 + 63. Foxes: 180 + 210 + 18 + 9.
    await expectText(page.getByRole("row", { name: "With handicap" }), /388\n.*417/);
    if (size === "desktop") await expectAccessible(page);

    await page.getByLabel("Standings").click();
    await page.reload();
    await expectText(page.locator("main"), /<i>Mondays<\/i>: after week 1.*1Foxes20/);
    const { status, json } = await byTheCommand(page);
    expect([status, json.standings]).toMatchObject([
      0,
      [{ team: "Foxes", won: 2, handicapPins: 417 }, { handicapPins: 388 }],
    ]);
  },
);

test("opens the command's files, carries scores to a new name, explains a figure and prints", async () => {
  const page = await openApp("#/bowling/league", { axe: false });
  await chooseFile(button(page, "Open files"), "bylaws.yaml", example("bylaws.yaml"));
  await expectText(page.locator("main"), "before week 1");
  await chooseFile(button(page, "Open files"), "week.csv", `${example("scores/week-01.csv")}1,Pin Pals,Nobody,1,2,3\n`);
  await expectText(page.getByRole("alert"), 'line 16: "Nobody" is on no roster');
  await page.getByRole("button", { name: /^Take \d+ games$/ }).click();

  await page.getByLabel("Set-up").click();
  await fill(page, { "Team 1, bowler 1, name": "Ann Park" });
  await press(page, "Save the league", "The same person");
  await button(page, "Ann Park").first().click();
  await expectText(page.getByRole("dialog"), /90% of \(220 − 171\) = 44.1, truncated to 44.*÷ 3 games/);
  await page.keyboard.press("Escape");

  await page.emulateMedia({ media: "print" });
  expect([
    await button(page, "Print").isVisible(),
    await page.getByRole("cell", { name: "Ann Park" }).first().isVisible(),
  ]).toEqual([false, true]);
});
