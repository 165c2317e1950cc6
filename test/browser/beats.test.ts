import { readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { readApp } from "../../src/cli/web/app-files.ts";
import { serveApp } from "../../src/cli/web/server.ts";
import {
  APP_FOLDER,
  chooseFile,
  downloadFrom,
  expectAccessible,
  expectText,
  openApp,
  SIZES,
  shareLink,
} from "../support/browser.ts";

const fixture = (path) => readFileSync(new URL(`../../src/${path}`, import.meta.url));
const editor = (page) => page.getByRole("textbox", { name: "Rules or chart" });
const verdict = (page) => page.locator(".beats-headline");
const table = (page) => page.getByRole("region", { name: "Equilibrium" });
const button = (page, name) => page.getByRole("button", { name, exact: true });

const PASTED =
  "\tKnight\tArcher\tMage\tRogue\nKnight\t5\t6\t4.5\t7\nArcher\t4\t5\t7\t6\nMage\t5.5\t3\t5\t6\nRogue\t3\t4\t4.4\t5\n";

describe.each(SIZES)("at %s size", (size) => {
  test("a pasted chart is analysed, its doubtful pair marked, and a rebalance previewed and applied", async () => {
    const page = await openApp("#/beats", { size, axe: false, colorScheme: size === "phone" ? "dark" : "light" });
    await editor(page).fill(PASTED);
    await expectText(verdict(page), "but Rogue is not worth playing");
    await expectText(table(page), /Knight57.1%4\/7/);
    await expectText(page.locator(".problems"), "Mage against Rogue is 6 and the reverse is 4.4");
    expect(await page.locator("svg .doubt").count()).toBe(2);
    await expectAccessible(page);

    await page.getByRole("link", { name: "Find a fix" }).click();
    await page.locator('[data-row="0"][data-column="3"]').click();
    await button(page, "Unlock Knight against Rogue").waitFor();
    await page.getByRole("radio", { name: "A target mix" }).check();
    await page.getByRole("textbox", { name: "Step" }).fill("");
    await page.keyboard.press("Enter");
    await expectText(page.getByRole("region", { name: "Proposed change" }), "No smaller change will do");
    await expectAccessible(page);
    await button(page, "Apply").click();
    await expectText(verdict(page), "All 4 moves are viable, and best play uses them equally");
    expect(await editor(page).inputValue()).toMatch(/^Knight\t.*\t7$/m);
    await button(page, "Undo").click();
    await expect.poll(() => editor(page).inputValue()).toBe(PASTED);
  });

  test("a match against a bot, by button and by key", async () => {
    const page = await openApp("#/beats/play", { size });
    await page.getByLabel("Game", { exact: true }).selectOption("rps");
    await page.getByLabel("Opponent").selectOption("copycat");
    await button(page, "rock").click();
    await page.keyboard.press("2");
    await expectText(page.locator(".beats-story"), "Throw 2: paper covers rock: you win.");
    await button(page, "rock").press("Enter");
    await expectText(page.locator(".beats-story"), "Throw 3: paper covers rock: you lose.");
    await button(page, "New match").click();
    await expectText(page.locator(".beats-story"), "Make your throw.");
  });
});

test("typed rules are followed, keep markup as text, survive a reload and travel by link", async () => {
  const page = await openApp("#/beats", { axe: false });
  const rules = 'a beats b\nb beats "<img src=x>"\n';
  await editor(page).fill(`${rules}b beats a`);
  await expectText(page.getByRole("alert"), "line 3: This says that b beats a");
  await editor(page).fill(`${rules}"<img src=x>" beats a`);
  await expectText(table(page), "<img src=x>33.3%");
  expect(await page.locator("main img").count()).toBe(0);
  expect((await downloadFrom(button(page, "Save as SVG"))).text).toContain("&lt;img src=x&gt;");

  await page.reload();
  await expectText(verdict(page), "All 3 moves");
  const link = await shareLink(page);
  await page.getByLabel("Game", { exact: true }).selectOption("well");
  await expectText(verdict(page), "rock is not worth playing");
  await page.goto(link.slice(0, -6));
  await expectText(page.getByRole("alert"), "This link is damaged");
  await page.goto(link);
  await expectText(table(page), "<img src=x>");
});

test("a stored workspace and a link of version 1 open, as does a workbook, and a cell can be edited", async () => {
  const stored = String(fixture("web/beats/fixtures/workspace-v1.json"));
  const before = (context) =>
    context.addInitScript((text) => location.host && localStorage.setItem("parlour.beats.workspace", text), stored);
  const page = await openApp("#/beats", { axe: false, before });
  await expectText(table(page), /a57.1%.*accept a win rate of 49%/);

  await chooseFile(button(page, "Open"), "cycle.xlsx", fixture("beats/fixtures/cycle.xlsx"));
  await expectText(table(page), "Zoé57.1%4/7");
  await page.getByRole("spinbutton", { name: "Result" }).fill("0.7");
  await page.keyboard.press("Enter");
  await expectText(table(page), "Zoé44.4%4/9");

  await page.goto(`${page.url()}?s=${String(fixture("web/beats/fixtures/link-v1.txt")).trim()}`);
  await expectText(table(page), /a57.1%.*accept a win rate of 49%/);
});

test("a link of version 2 opens with its corrections", async () => {
  const page = await openApp(`#/beats?s=${String(fixture("web/beats/fixtures/link-v2.txt")).trim()}`, { axe: false });
  await expectText(table(page), "Bee100");
});

test("the solver loads with the host gone, from an app under a path", async () => {
  const files = new Map([...readApp(APP_FOLDER)].map(([name, content]) => [`a/b/${name}`, content]));
  const { server, url } = await serveApp(files, 0);
  onTestFinished(() => server.close());
  const page = await openApp("#/", { url: `${url}a/b/`, serviceWorkers: "allow", axe: false });
  await page.getByText("Ready to work offline").waitFor();
  server.close();
  server.closeAllConnections();
  await page.goto(`${url}a/b/#/beats`);
  await page.reload();
  await expectText(table(page), "Knight42.9%3/7");
});
