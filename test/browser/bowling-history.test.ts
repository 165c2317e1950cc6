// Importing a file again updates its games, and a game can be corrected after it is over.
import { expect, test } from "vitest";
import { chooseFile, downloadFrom, expectAccessible, expectText, openApp } from "../support/browser.ts";
import { randomWalk } from "../support/random-walk.ts";
import { button, field, fill, isOnScreen, press } from "./bowling-controls.ts";

const HEADER = "Date,Bowler,Game 1,Game 2,Game 3,Series\n";
const totals = (page) => page.locator(".bowling-total");
const offer = (page, text, name = "scores.csv") => chooseFile(button(page, "Import"), name, text);

async function take(page, text, action, name) {
  await offer(page, text, name);
  await page.getByRole("dialog").getByRole("button", { name: action }).click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

test("a mended file updates its games, under any name", async () => {
  const page = await openApp("#/bowling/history", { size: "phone", axe: false });
  const mended = `${HEADER}3/21/2026,Ann,145,177,190,512`;
  await offer(page, `${HEADER}3/21/2026,Ann,145,117,190,512`);
  expect(await isOnScreen(page.getByRole("dialog").locator(".notice").first())).toBe(true);
  await press(page, "Add 3 games");
  await offer(page, mended);
  await expectText(page.getByRole("dialog"), /game 2: 177.*You have: .*game 2: 117/);
  await expectAccessible(page);
  await press(page, "Update 1 game");
  await expectText(page.locator("main"), "512 pins in 3 games");

  for (const row of ["3/32/2026,Ann,145,177,190,512", "3/21/2026,,145,177,190,512", "3/21/2026,Ann,145,177,,"]) {
    while (await button(page, "Undo").isEnabled()) await press(page, "Undo");
    await take(page, HEADER + row, /^Add \d games/);
    await take(page, mended, /^(Add|Update) \d/, "renamed.csv");
    await expectText(page.locator(".bowling-games"), /^2026-03-21, game 3190.*game 2177.*game 1145$/);
    await expectText(field(page, "Bowler"), /^Ann$/);
  }
});

test("it shows how a file is read, and takes it as corrected", async () => {
  const page = await openApp("#/bowling/history", { size: "phone", axe: false });
  await offer(page, "Who,Lane,First,Second\nAnn,12,150,160\nAnn,12,0,0\nAnn,13,170,1800\nTotal,,320,");
  await expectText(page.getByRole("alert"), "Choose the roles above the columns");
  await field(page, "Role of First").selectOption("games");
  await field(page, "Role of Second").selectOption("games");
  await expectText(page.getByRole("rowheader"), /Header\n.*Taken\n.*Taken\n.*Has a problem\n.*Left out: summary/);
  await button(page, "Add 3 games").waitFor();
  await expectAccessible(page);
  await field(page, "A game of 0 is").selectOption("games");
  await press(page, "Add 5 games");
  await expectText(page.locator("main"), "480 pins in 5 games");

  await offer(page, "Date,Score\n2026-03-21,99", "Ida.csv");
  await page.getByLabel("The file or tab names the bowler").check();
  await press(page, "Add 1 game");
  await expectText(field(page, "Bowler"), "AnnIda");
});

test("where it is unsure it asks, and does as it is told", async () => {
  const page = await openApp("#/bowling/history", { axe: false });
  await take(page, "Ann,150,162,171", "Add 3 games");
  await offer(page, "Ann,150,162,171", "copy.csv");
  await expectText(page.getByRole("dialog"), "Is each of these a game that you have already?");
  expect(await button(page, "Add 0 games").isEnabled()).toBe(false);
  await press(page, "All are other games", "Add 3 games");
  await expectText(page.locator("main"), "966 pins in 6 games");
});

test("its own exports carry ids, so undated totals and a game exported in mid-game come back as themselves", async () => {
  const page = await openApp("#/bowling", { size: "phone", axe: false });
  const tab = (name) => page.getByRole("link", { name, exact: true }).click();
  await fill(page, { "Bowler 1": "Ann" });
  await press(page, "Start the game", "7", "2");
  await tab("History");
  await take(page, "Ann,150,162", "Add 2 games");
  const [csv, json] = [await downloadFrom(button(page, "CSV")), await downloadFrom(button(page, "JSON"))];
  await tab("Score");
  await press(page, "8", "1", "End session");
  await tab("History");

  await offer(page, json.text, json.name);
  await expectText(page.getByRole("dialog"), "You have 3 of them already");
  await press(page, "Cancel");
  await offer(page, csv.text.replace(",162", ",126"), csv.name);
  await expectText(page.getByRole("dialog"), /You have 2 of them already.These have changed/);
  await press(page, "Update 1 game");
  await expectText(totals(page), /^18\n126\n150$/);
});

test("a finished game is corrected by its frame, its marks or its total, and a deleted one comes back", async () => {
  const page = await openApp("#/bowling/history", { size: "phone" });
  await take(page, `Date,Bowler,Frames,Score\n2026-03-14,Ann,,150\n2026-03-21,Ann,${"9- ".repeat(10)},`, "Add 2 games");
  await page.getByRole("button", { name: "Correct frame 1 for Ann" }).click();
  await press(page, "Strike", "Change the game of 100");
  await fill(page, { Marks: "X 87" });
  await press(page, "Save");
  await expectText(page.getByRole("alert"), "Frame 2");
  await fill(page, { Marks: "8- ".repeat(10) });
  await press(page, "Save", "Change the game of 150");
  await fill(page, { Total: "155" });
  await press(page, "Save", "Delete the game of 80");
  await page.reload();
  await press(page, "Undo");
  await expectText(totals(page), /^80\n155$/);
});

test("nothing imported is lost on a random walk", async () => {
  const enter = async (page, n) => {
    await take(page, `Date,Bowler,Score\n2026-03-21,Guest${n}x,${100 + n}`, "Add 1 game", `${n}.csv`);
    await expectText(page.locator("main"), `Guest${n}x`);
    return `Guest${n}x`;
  };
  const page = await openApp("#/bowling/history", { axe: false });
  await randomWalk(page, { list: "Your history", read: (tab) => tab.locator("main").textContent(), enter });
});

test("a bowler's games are chosen and compared by ball, and an average is carried in", async () => {
  const page = await openApp("#/bowling/history", { size: "phone", axe: false });
  await offer(page, "Bowler,Date,League,Ball,Score\nAnn,2026-03-14,Monday,Blue,200\nAnn,2026-03-21,Monday,Red,150");
  await press(page, "Add 2 games", "Carry in");
  await fill(page.getByRole("dialog"), { "League or season": "Last year", Games: "30", Pins: "5400" });
  await press(page, "Carry it in");
  await page.reload();
  await expectText(page.locator("main"), /Composite179.*Best league180/);
  await field(page, "Compare by").selectOption("ball");
  await expectText(page.getByRole("region", { name: "By ball" }), /Blue1200200.*Red1150150/);
  await page.getByText("Choose games").click();
  await field(page, "Ball").selectOption("Red");
  await expectText(page.locator("main"), "150 pins in 1 game");
});
