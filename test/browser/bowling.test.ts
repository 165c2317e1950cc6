import { describe, expect, test } from "vitest";
import stored from "../../src/web/bowling/fixtures/stored-v1.json" with { type: "json" };
import { chooseFile, downloadFrom, expectAccessible, expectText, openApp, SIZES } from "../support/browser.ts";

const HOSTILE = "<img src=x>";
const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const totals = (page) => page.locator(".bowling-total");
const withStorage = (items) => (context) =>
  context.addInitScript((entries) => {
    if (location.protocol !== "http:") return;
    for (const [key, text] of entries) if (localStorage.getItem(key) === null) localStorage.setItem(key, text);
  }, Object.entries(items));

async function press(scope, ...names) {
  for (const name of names) await button(scope, name).click();
}

async function start(page, ...names) {
  for (const [index, name] of names.entries()) await page.getByLabel(`Bowler ${index + 1}`, { exact: true }).fill(name);
  await press(page, "Start the game");
}

describe.each(SIZES)("at %s size", (size) => {
  test("scores by count and by pins, corrects a ball, and loses nothing to a reload", async () => {
    const page = await openApp("#/bowling", { size });
    await start(page, "Ann", HOSTILE);
    await press(page, "Strike", "7");
    expect([await button(page, "3").isEnabled(), await button(page, "4").isEnabled()]).toEqual([true, false]);
    await press(page, "2");
    await page.getByLabel("Pins left").click();
    await press(page, "Pin 7", "Pin 10", "2 left");
    expect(await button(page, "Pin 4").isEnabled()).toBe(false);
    await press(page, "Pin 10", "1 left");
    await expectText(totals(page), /^28\n9$/);
    await expectText(page.getByTitle("Split"), "8");

    await page.getByRole("button", { name: "Correct frame 1 for Ann" }).click();
    await press(page.getByRole("dialog"), "Pin 5", "1 left", "Miss");
    await page.reload();
    await expectText(totals(page), /^18\n9$/);
    await expectText(page.getByRole("region", { name: "Scoresheet" }), new RegExp(`Best finish 258.*${HOSTILE}`));
  });

  test("imports history with its problems by row, charts it and exports it", async () => {
    const page = await openApp("#/bowling/history", { size });
    const file = `Date,Bowler,Frames,Score\n3/4/2026,${HOSTILE},,150\n3/4/2026,Ben,X 87\n3/11/2026,${HOSTILE},${"8[7-10]1 ".repeat(10)}`;
    await chooseFile(button(page, "Import"), "log.csv", file);
    await expectText(page.getByRole("alert"), "line 3: Frame 2");
    await page.getByLabel("Month first").click();
    await press(page, "Add 2 games");
    await page.getByRole("img", { name: "The average went from 150 to 120" }).waitFor();
    await page.getByRole("img", { name: "Leave 7-10" }).waitFor();
    expect((await downloadFrom(button(page, "Sheet"))).text).toContain("&lt;img src=x&gt;");
    await chooseFile(button(page, "Import"), "again.csv", (await downloadFrom(button(page, "CSV"))).text);
    await expectText(page.getByRole("dialog"), "You have 2 of them already");
    await press(page, "Cancel");
  });
});

test("a whole game by keyboard goes into the history, and a second tab follows it", async () => {
  const page = await openApp("#/bowling", { axe: false });
  await expectAccessible(page);
  await page.getByLabel("Bowler 1", { exact: true }).fill("Ann");
  await page.keyboard.press("Enter");
  await button(page, "Strike").waitFor();
  await page.keyboard.type("x7/9-x-88/-6xx", { delay: 20 });
  const other = await page.context().newPage();
  await other.goto(page.url());
  await press(other, "Strike", "8", "1");
  await expectText(page.getByRole("heading", { level: 2 }), "Ann: 167");
  await press(page, "End session");
  expect(await page.getByLabel("Bowler 1", { exact: true }).inputValue()).toBe("Ann");
  await other.getByRole("link", { name: "History" }).click();
  await expectText(other.locator("main"), "167 pins in 1 game");
});

test("five-pin offers only counts that the pins can make, and a foul keeps them", async () => {
  const page = await openApp("#/bowling", { axe: false });
  await page.getByLabel("Rules").selectOption("five-pin");
  await start(page, "Ann");
  await press(page, "Foul", "11");
  await expectText(page.locator(".bowling-keys :enabled"), /^2\n4\nMiss\nSpare$/);
  await expectText(page.locator("main"), "Fouls −15");
});

test("an unreadable store is reported, and never written over", async () => {
  const damaged = '{"version":1,"data":[{"total":"many"}]}';
  const page = await openApp("#/bowling", { axe: false, before: withStorage({ "parlour.bowling.history": damaged }) });
  await expectText(page.getByRole("alert"), "your bowling history cannot be read");
  await start(page, "Ann");
  await press(page, "Strike", "End session");
  await page.reload();
  await page.getByRole("button", { name: "Correct frame 1 for Ann" }).waitFor();
  expect(await page.evaluate('localStorage.getItem("parlour.bowling.history")')).toBe(damaged);
});

test("a full store is reported, and the game goes on", async () => {
  const page = await openApp("#/bowling", { axe: false });
  await start(page, "Ann");
  await page.evaluate(() => {
    for (let size = 2 ** 23, filler = ""; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {}
    }
  });
  await press(page, "7", "2");
  await expectText(page.getByRole("alert"), "storage is full");
  await expectText(totals(page), "9");
});

test("what version 1 stored still opens", async () => {
  const items = Object.fromEntries(Object.entries(stored).map(([key, value]) => [key, JSON.stringify(value)]));
  const page = await openApp("#/bowling", { colorScheme: "dark", before: withStorage(items) });
  await button(page, "Pin 7").waitFor();
  await expectAccessible(page);
  await page.getByRole("link", { name: "History" }).click();
  await expectText(totals(page), /^0\n187\n9$/);
  await page.getByRole("link", { name: "League" }).click();
  await expectText(page.locator("main"), "Sample League: after week 1");
});
