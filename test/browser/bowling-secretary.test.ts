// A secretary's season in the app, on a phone. The expected figures are those of src/bowling/league/season.test.ts.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { chooseFile, downloadFrom, expectAccessible, expectText, openApp } from "../support/browser.ts";
import { parlour, scratchFolder } from "../support/command.ts";
import { button, chooseFiles, field, fill, press } from "./bowling-controls.ts";

const FOLDER = join(import.meta.dirname, "../../examples/bowling/season");
const example = (name) => readFileSync(join(FOLDER, name), "utf8");
const go = (page, name) => field(page, "League page").getByLabel(name).click();

test("the example season keeps its figures through a saved set-up and the app's files, and is published", async () => {
  const page = await openApp("#/bowling/league", { size: "phone", axe: false });
  const names = ["payments.csv", "bylaws.yaml", ...readdirSync(join(FOLDER, "scores")).map((name) => `scores/${name}`)];
  await chooseFiles(
    button(page, "Open files"),
    Object.fromEntries(names.map((name) => [name.replace("scores/", ""), example(name)])),
  );
  await press(page, "Take 250 games", "Take 61 payments");
  await go(page, "Set-up");
  await fill(page, { "League name": "Riverside" });
  await press(page, "Save the league", "Publish");
  expect(Object.keys(unzipSync((await downloadFrom(button(page, "Web site"))).bytes))).toContain(
    "bowler-zoe-adler.html",
  );
  await press(page, "Close");
  await expectText(page.getByRole("region", { name: "Leaders: Men" }), /Handicap game1Tom Reed25741Raúl Ortiz257/);

  await go(page, "Money");
  await fill(page, { "Tom Reed": "4o" });
  await page.reload();
  await expectText(page.getByRole("alert"), "What Tom Reed paid in week 7 is not an amount");
  await fill(page, { "Tom Reed": "40" });
  await expectText(page.locator("main"), /Tom Reed120.00120.006Zoë.*Remainder0.76/);
  await expectAccessible(page);
  const cwd = scratchFolder();
  for (const label of ["Bylaws", "Scores", "Payments"]) {
    const { name, bytes } = await downloadFrom(button(page, label));
    writeFileSync(join(cwd, name), bytes);
  }
  const { status, json } = parlour(["bowling", "money", ".", "--json"], { cwd });
  expect([status, json.payouts.map(({ cents }) => cents), json.accounts[1].owes]).toEqual([
    0,
    [11058, 9976, 7802, 5188],
    0,
  ]);

  await press(page, "Next season");
  await expect.poll(() => field(page, "Team 1, bowler 1, entering average").inputValue()).toBe("198");
});

test("a league from a roster has recap sheets, and takes Baker, part, pacer's and extra games", async () => {
  const page = await openApp("#/bowling/league/setup", { size: "phone" });
  await chooseFile(
    button(page, "Open a roster"),
    "list.csv",
    "Team,Bowler,Average,Division\nOwls,Ann,163,Women\nFoxes,Cy,150,Men\nSubs,Sam,140",
  );
  await page.getByText("More rules").click();
  await fill(page, { "Games a night": "2", "Baker games": "2" });
  await press(page, "Save the league");
  await page.getByRole("link", { name: "Recap sheets" }).click();
  await expectText(page.getByRole("region", { name: "Owls" }), /Baker 2.*Ann16351.*Handicap5151/s);
  await page.goBack();

  await fill(page, {
    "Ann, game 1": "96",
    "Cy, game 1": "150",
    "Owls, Baker, game 2": "140",
    "Foxes, Baker, game 2": "141",
  });
  await press(page, "Ann");
  await field(page, "Frames in game 1").selectOption("6");
  await press(page, "Done", "Substitute for Owls");
  await field(page, "The games count").selectOption("pacer");
  await press(page, "Add");
  await fill(page, { "Sam, game 1": "200" });
  await expectText(page.getByRole("row", { name: "Scratch" }), /157140\n.*150141/);
  await press(page, "Sam");
  await field(page, "The games count").selectOption("extra");
  await press(page, "Done");
  await page.reload();
  await go(page, "Standings");
  await expectText(page.getByRole("region", { name: "Averages and handicaps" }), /Ann1635100Foxes.*Sam200200181200/);
});
