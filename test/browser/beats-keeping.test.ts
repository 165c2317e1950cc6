import { expect, test } from "vitest";
import { writePayload } from "../../src/web/kit/link.ts";
import { expectText, openApp, shareLink } from "../support/browser.ts";
import { randomWalk } from "../support/random-walk.ts";

const editor = (page) => page.getByRole("textbox", { name: "Rules or chart" });

const button = (page, name) => page.getByRole("button", { name, exact: true });
const tab = (page, name) => page.getByRole("navigation", { name: "Beats" }).getByRole("link", { name }).click();
const verdict = (page) => page.locator(".beats-headline");
const expectRules = (page, text) => expect.poll(() => editor(page).inputValue()).toBe(text);

const SHEET = `Season 3 matchups
vs\tTier\tAnt\tBee\tCat\tNotes
Ant\tS\t-\t6\t7\tslow, but tough
Bee\tA\t4\t-\t7\t
Cat\tB\t3\t3\t-\tnew
`;

async function pasteOver(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await editor(page).press("ControlOrMeta+a");
  await editor(page).press("ControlOrMeta+v");
  await expectRules(page, text);
}

test("a cell's edit and a rebalance keep the title and the other columns, and Undo never takes a new game", async () => {
  const page = await openApp("#/beats", { axe: false });
  await pasteOver(page, SHEET);
  await expectText(verdict(page), "Ant is the only move");
  await page.getByRole("spinbutton", { name: "Result" }).fill("6.5");
  await page.keyboard.press("Enter");
  await expectRules(page, SHEET.replace("-\t6\t", "-\t6.5\t").replace("A\t4", "A\t3.5"));

  await tab(page, "Rebalance");
  await button(page, "Preview").click();
  await button(page, "Apply").click();
  await expectText(verdict(page), "All 3 moves are viable");
  const rebalanced = await editor(page).inputValue();
  const withoutFigures = (text) => text.replace(/\t[\d.]+/g, "\t#");
  expect(withoutFigures(rebalanced)).toBe(withoutFigures(SHEET));

  await pasteOver(page, "new beats old");
  expect(await button(page, "Undo").isDisabled()).toBe(true);
  await button(page, "Your games").click();
  await page.getByRole("button", { name: /^Season 3/ }).click();
  await expectRules(page, rebalanced);
});

test("a paste shows each column's role, and a correction is followed and kept", async () => {
  const page = await openApp("#/beats", { size: "phone" });
  await pasteOver(page, "winner,loser\nAnt,Bee\nAnt,Bee\nAnt,Bee\nBee,Ant\n");
  const best = page.getByRole("region", { name: "Equilibrium" }).locator("tbody tr").first();
  await expectText(best, /^Ant100/);
  const roles = page.getByRole("region", { name: "How the file is read" }).getByRole("combobox");
  expect(await roles.first().inputValue()).toBe("winner");
  await roles.first().selectOption("loser");
  await roles.last().selectOption("winner");
  await expectText(best, /^Bee100/);
  await page.reload();
  await expectText(best, /^Bee100/);
});

test("someone's link is a new game, and leaves the user's own as it is in another tab", async () => {
  const page = await openApp("#/beats", { axe: false });
  await editor(page).fill("mine beats yours");
  const other = await page.context().newPage();
  await other.goto(`${page.url()}?s=${await writePayload(1, JSON.stringify({ text: "theirs beats ours" }))}`);
  await expectRules(other, "theirs beats ours");
  await page.reload();
  await expectRules(page, "mine beats yours");
});

test("a match, locks and a proposal outlast a change of tab, and Share says which chart it sends", async () => {
  const page = await openApp("#/beats/play", { axe: false });
  await button(page, "Knight").click();
  await button(page, "Mage").click();
  await expectText(page.locator(".beats-story"), "Throw 2");
  const match = () => page.getByRole("region", { name: "Match" }).textContent();
  const played = await match();
  await tab(page, "Rebalance");
  await button(page, "Lock").click();
  await button(page, "Preview").click();
  await button(page, "Apply").waitFor();
  await tab(page, "Play");
  await expect.poll(match).toBe(played);
  await tab(page, "Rebalance");
  await button(page, "Unlock Knight against Archer").waitFor();

  await button(page, "Share").click();
  await expectText(page.getByRole("dialog"), "as it stands, without the proposed change");
  await button(page, "Close").click();
  const link = await shareLink(page, "Share the proposal");
  await page.reload();
  await button(page, "Unlock Knight against Archer").waitFor();
  await tab(page, "Play");
  await expect.poll(match).toBe(played);
  await page.goto(link);
  await expectText(verdict(page), "All 6 moves are viable");
});

test("nothing entered in Beats is lost on a random walk", async () => {
  await randomWalk(await openApp("#/beats", { axe: false }), {
    list: "Your games",
    read: (page) => editor(page).inputValue(),
    async enter(page, n) {
      await editor(page).fill(`typed${n}x beats b`);
      return `typed${n}x`;
    },
    async open(page, n) {
      await page.goto(`${page.url()}?s=${await writePayload(1, JSON.stringify({ text: `linked${n}x beats b` }))}`);
      await expectText(page.getByRole("region", { name: "Equilibrium" }), `linked${n}x`);
      return `linked${n}x`;
    },
  });
});
