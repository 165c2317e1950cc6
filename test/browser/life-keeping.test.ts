import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { writePayload } from "../../src/web/kit/link.ts";
import { downloadFrom, expectText, openApp } from "../support/browser.ts";
import { randomWalk } from "../support/random-walk.ts";
import { lifeOn, openLife } from "./life-page.ts";

const fixture = (name) => JSON.parse(readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8"));
const GLIDER = "x = 3, y = 3\nbo$2bo$3o!";
const quick = { axe: false };

/** Life, in a browser that holds what 1.0 left there. */
async function afterVersion1(stored) {
  const page = await openApp("#/", quick);
  const store = ({ localStorage: items = {}, "parlour.life": tables }) =>
    new Promise((resolve) => {
      Object.assign(localStorage, items);
      const request = indexedDB.open("parlour.life", 1);
      request.onupgradeneeded = () => {
        for (const [name, records] of Object.entries(tables)) {
          const table = request.result.createObjectStore(name);
          for (const [key, value] of Object.entries(records)) table.put(value, key);
        }
      };
      request.onsuccess = () => resolve();
    });
  await page.evaluate(store, stored);
  await page.reload();
  await page.goto(`${page.url()}life`);
  return lifeOn(page);
}

const holding = (summary, content) => ({
  "parlour.life": { summaries: { [summary.id]: summary }, contents: { [summary.id]: content }, rules: {} },
});

test("1.0's patterns, rules, preferences and theme all open", async () => {
  const life = await afterVersion1(fixture("life-browser-v1.json"));
  await life.expectReadout("8", "5");
  await life.expectRule("B36/S23");
  await life.button("Use the light theme").waitFor();
  expect(await life.page.getByLabel("Speed").inputValue()).toBe("Step 4");
  expect(await life.button("Grid lines").getAttribute("aria-pressed")).toBe("false");
  await life.press("Rewind");
  await life.expectRule("B3/S23");
  await life.newBoard("March");
  await life.press("Open");
  await life.page.getByRole("button", { name: /^Marchers/ }).click();
  await life.expectReadout("0", "2");
});

test("a work of 1.0 that had been run opens, and one that cannot be read is reported and kept", async () => {
  const [summary, content] = fixture("life-work-v1.json");
  await (await afterVersion1(holding(summary, content))).expectReadout("4", "5");

  const life = await afterVersion1(holding(summary, { anchors: ["[M2]\n4 9 9 9 9\n"] }));
  await expectText(life.page.getByRole("alert"), "cannot be read, because it is damaged");
  await life.press("Step");
  await life.expectReadout("1", "39");
  expect((await downloadFrom(life.button("Download the stored copy"))).text).toContain("4 9 9 9 9");
});

test("1.0's work and links under Larger than Life with B0 run as they did", async () => {
  const { work, link } = fixture("life-b0-v1.json");
  const life = await afterVersion1(holding(fixture("life-work-v1.json")[0], { anchors: [work] }));
  await life.press("Step");
  await life.expectReadout("1", "385");
  await life.page.goto(`${life.page.url()}?s=${await writePayload(1, link)}`);
  await life.expectRule("R2,C2,S3,5,B0,2,NNLiteralHistory:P20,20");
  await life.press("Step");
  await life.expectReadout("1", "386");
});

test("after a reload a paste still floats, and undo and redo go on", async () => {
  const life = await openLife(quick);
  await life.newBoard();
  await life.keys("c", "ArrowRight", "c");
  await life.expectReadout("0", "2");
  await life.paste(GLIDER);
  await life.button("Place").waitFor();
  await life.page.reload();
  await life.press("Cancel");
  await life.expectReadout("0", "2");
  await life.keys("Control+z", "Control+z", "Control+z");
  await life.expectReadout("0", "1");
  await life.page.reload();
  await life.press("Redo");
  await life.expectReadout("0", "2");
});

test("Rewind says what it leaves behind, and Undo brings it back", async () => {
  const life = await openLife(quick);
  await life.goTo("30");
  await life.expectReadout("30", "41");
  await life.setRule("B36/S23");
  await life.page.getByText("HighLife · 2 states").waitFor();
  await life.press("Rewind");
  await expectText(life.warnings, "from generation 30 on are left behind, and the rule is B3/S23 again");
  await life.press("Undo");
  await life.expectReadout("30", "41");
  await life.expectRule("B36/S23");
});

test("pastes and soups outlast any number of classics, and deleted work goes to the bin", async () => {
  const life = await openLife(quick);
  const entries = life.page.getByRole("list", { name: "Saved work" }).locator(".entry");
  await life.openText(`#N Mine\n${GLIDER}`);
  await life.press("New");
  await life.page.getByLabel("Soup's side").fill("10");
  await life.page.getByLabel("Density").fill("100");
  await life.page.keyboard.press("Enter");
  await life.expectReadout("0", "100");
  for (let classic = 0; classic < 7; classic++) {
    await life.press("Open");
    await life.page.locator(".life-tile").nth(classic).click();
    await life.saved();
  }
  await life.press("Open");
  await expect.poll(() => entries.count()).toBe(8);
  await entries.filter({ hasText: "Random soup" }).click();
  await life.expectReadout("0", "100");

  await life.press("Open");
  await life.press("Delete Random soup");
  await life.expectReadout("0", "36");
  await expectText(life.page.locator(".life-saved"), /^$/);
  await life.page.getByText("Bin (1)").click();
  await life.page.getByRole("list", { name: "Bin" }).getByRole("button").click();
  await life.expectReadout("0", "100");
});

test("a paste with no rule keeps the chosen one, and cells beyond a torus are not dropped unannounced", async () => {
  const life = await openLife(quick);
  await life.newBoard("B36/S23:T4,4");
  await life.paste(GLIDER);
  await life.expectReadout("0", "5");
  await life.expectRule("B36/S23:T4,4");
  await life.page.mouse.move(0, 0);
  await life.paste("x = 10, y = 1\n10o!");
  await life.press("Place");
  await expectText(life.warnings, /^6 cells were beyond the grid's edge/);
  await life.press("Undo");
  await life.button("Place").waitFor();
});

test("a rule that came in a link is remembered", async () => {
  const rule = fixture("life-browser-v1.json")["parlour.life"].rules.march.text;
  const life = await openLife(quick, `#/life?s=${await writePayload(1, `x = 1, y = 1, rule = March\nA!\n${rule}`)}`);
  await life.expectRule("March");
  await life.newBoard("B3/S23");
  await life.page.reload();
  await life.setRule("March");
  await life.page.getByText("3 states · endless plane").waitFor();
});

test("two tabs keep to their own works, and follow each other in the same one", async () => {
  const first = await openLife(quick);
  await first.openText("x = 3, y = 3\nb2o$2o$bo!");
  await first.saved();
  const tab = await first.page.context().newPage();
  await tab.goto(first.page.url());
  const second = await lifeOn(tab);
  await second.goTo("821");
  await first.expectReadout("821", "319");
  await second.openText(GLIDER);
  await first.goTo("1103");
  await first.expectReadout("1,103", "116");
  await first.saved();
  await Promise.all([first.page.reload(), tab.reload()]);
  await first.expectReadout("1,103", "116");
  await second.expectReadout("0", "5");
});

test("nothing entered in Life is lost on a random walk", async () => {
  const { page } = await openLife(quick);
  const title = (tab) => tab.locator(".life-desk:not([aria-busy=true]) .life-title h2");
  await randomWalk(page, {
    list: "Open",
    read: (tab) => title(tab).textContent(),
    async enter(tab, n) {
      await tab.getByRole("button", { name: "Edit the name and comments" }).click();
      await tab.getByRole("textbox", { name: "Name" }).fill(`named${n}x`);
      await tab.keyboard.press("Enter");
      await tab.getByRole("dialog").waitFor({ state: "detached" });
      return `named${n}x`;
    },
    async open(tab, n) {
      await tab.goto(`${tab.url()}?s=${await writePayload(1, `#N linked${n}x\n${GLIDER}`)}`);
      await expectText(title(tab), `linked${n}x`);
      return `linked${n}x`;
    },
  });
});
