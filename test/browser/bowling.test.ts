import { describe, expect, test } from "vitest";
import stored from "../../src/web/bowling/fixtures/stored-v1.json" with { type: "json" };
import storedSince from "../../src/web/bowling/fixtures/stored-v2.json" with { type: "json" };
import { chooseFile, downloadFrom, expectAccessible, expectText, openApp, SIZES } from "../support/browser.ts";
import { randomWalk } from "../support/random-walk.ts";
import { button, fill, press, withStorage } from "./bowling-controls.ts";

const HOSTILE = "<img src=x>";
const totals = (page) => page.locator(".bowling-total");

async function start(page, ...names) {
  for (const [index, name] of names.entries()) await page.getByLabel(`Bowler ${index + 1}`, { exact: true }).fill(name);
  await press(page, "Start the game");
}

async function bowl(page, keys) {
  await button(page, "Strike").waitFor();
  await page.keyboard.type(keys, { delay: 20 });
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
  await bowl(page, "x7/9-x-88/-6xx");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await press(other, "Strike", "8", "1");
  await expectText(page.getByRole("heading", { level: 2 }), "Ann: 167");
  await press(page, "End session");
  expect(await page.getByLabel("Bowler 1", { exact: true }).inputValue()).toBe("Ann");
  await other.getByRole("link", { name: "History", exact: true }).click();
  await expectText(other.locator("main"), "167 pins in 1 game");
});

test("five-pin offers only counts that the pins can make, and a foul keeps them and shows in the history", async () => {
  const page = await openApp("#/bowling", { size: "phone", axe: false });
  await page.getByLabel("Rules").selectOption("five-pin");
  await start(page, "Ann");
  await press(page, "Foul", "11");
  await expectText(page.locator(".bowling-keys :enabled"), /^2\n4\nMiss\nSpare$/);
  await expectText(page.locator("main"), "Fouls −15");
  await page.getByRole("link", { name: "History" }).click();
  await expectText(page.locator(".bowling-games"), /Fouls −15.*11.*F/);
});

test("an ended session reopens, its earlier games can be corrected, and an equal game that day is another", async () => {
  const page = await openApp("#/bowling", { size: "phone", axe: false });
  const history = async (expected) => {
    await page.getByRole("link", { name: "History", exact: true }).click();
    await expectText(totals(page), expected);
    await page.getByRole("link", { name: "Score", exact: true }).click();
  };
  await page.getByLabel("Bowler 1", { exact: true }).fill("Ann");
  await page.reload();
  await press(page, "Start the game");
  await bowl(page, "x".repeat(12));
  await press(page, "End session", "Start the game");
  await bowl(page, "x".repeat(12));
  await press(page, "Next game", "7", "2", "End session");
  await history(/^9\n300\n300$/);

  await page.reload();
  await press(page, "Reopen it");
  await page.getByLabel("Game 1").click();
  await page.getByRole("button", { name: "Correct frame 1 for Ann" }).click();
  await press(page.getByRole("dialog"), "9", "Spare");
  await expectAccessible(page);
  await press(page, "End session");
  await history(/^9\n290\n300$/);
  await press(page, "Undo", "Undo", "End session");
  await history(/^9\n300\n300$/);
});

test("the screen stays awake at the lane, and no longer", async () => {
  const countLocks = () => {
    globalThis.locks = 0;
    const request = async () => {
      globalThis.locks++;
      return { release: () => globalThis.locks-- };
    };
    Object.defineProperty(Navigator.prototype, "wakeLock", { value: { request } });
  };
  const page = await openApp("#/bowling", {
    size: "phone",
    axe: false,
    before: (context) => context.addInitScript(countLocks),
  });
  await start(page, "Ann");
  await expect.poll(() => page.evaluate("locks")).toBe(1);
  await press(page, "End session");
  await expect.poll(() => page.evaluate("locks")).toBe(0);
});

test("an unreadable history is reported, and new games are stored beside it", async () => {
  const damaged = { version: 1, data: [{ total: "many" }] };
  const page = await openApp("#/bowling", { axe: false, before: withStorage({ "parlour.bowling.history": damaged }) });
  await expectText(page.getByRole("alert"), /Your bowling history.*cannot be read/);
  expect(JSON.parse((await downloadFrom(button(page, "Download the stored copy"))).text)).toEqual(damaged);
  await start(page, "Ann");
  await press(page, "7", "2", "End session");
  await page.getByRole("link", { name: "your history" }).click();
  await page.reload();
  await expectText(totals(page), /^9$/);
});

test("nothing entered at the lane is lost on a random walk", async () => {
  await randomWalk(await openApp("#/bowling", { axe: false }), {
    list: "Your sessions",
    read: async (page) => (await page.locator(".bowling-board").allTextContents()).join(),
    async enter(page, n) {
      if (await button(page, "Start the game").isVisible()) await start(page, "Ann");
      await press(page, "Bowlers");
      await fill(page, { "Someone joins": `Guest${n}x` });
      await press(page, "Join", "Close");
      await expectText(page.locator(".bowling-board"), `Guest${n}x`);
      return `Guest${n}x`;
    },
    async open(page, n) {
      if (await button(page, "End session").isVisible()) await press(page, "End session");
      await start(page, `Host${n}x`);
      await expectText(page.locator(".bowling-board"), `Host${n}x`);
      return `Host${n}x`;
    },
  });
});

test("what version 1 stored still opens", async () => {
  const page = await openApp("#/bowling", { colorScheme: "dark", before: withStorage(stored) });
  await button(page, "Pin 7").waitFor();
  await expectAccessible(page);
  await page.getByRole("link", { name: "History" }).click();
  await expectText(totals(page), /^0\n187\n9$/);
  await page.getByRole("link", { name: "League" }).click();
  await expectText(page.locator("main"), "Sample League: after week 1");
});

test("and so does what version 2 stores", async () => {
  const page = await openApp("#/bowling", { axe: false, before: withStorage(storedSince) });
  await press(page, "Reopen it");
  await page.getByRole("link", { name: "History" }).click();
  await expectText(totals(page), /^9\n187$/);
  await page.getByRole("link", { name: "League" }).click();
  await expectText(page.locator("main"), /Sample League: after week 1.*1Foxes20100.0170.*2Owls020.0150/);
  await page.getByLabel("Set-up").click();
  expect(await page.getByLabel("Team 1", { exact: true }).inputValue()).toBe("Barn Owls");
});
