import { expect, test } from "vitest";
import { restoreCensus, SoupSearcher } from "../../src/life/index.ts";
import { downloadFrom, expectText, openApp } from "../support/browser.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const soupsOn = async (page) => Number((await page.locator(".figures dd").first().textContent()).replaceAll(",", ""));

test("a search goes on after a reload, counts each soup once, and opens its finds on the board", async () => {
  const page = await openApp("#/life/search");
  await page.getByLabel("Root").fill("parlour");
  await button(page, "Start a new search").dblclick();
  await expect.poll(() => soupsOn(page)).toBeGreaterThan(0);
  await page.reload();
  const before = await soupsOn(page);
  await expect.poll(() => soupsOn(page)).toBeGreaterThan(Math.max(before, 76));
  await button(page, "Pause").click();

  const { ranges, census } = restoreCensus(JSON.parse((await downloadFrom(button(page, "JSON"))).text));
  const searcher = new SoupSearcher({ root: "parlour" });
  const blocks = ranges.reduce(
    (sum, [from, until]) => sum + (searcher.census(from, until - from).census.xs4_33 ?? 0),
    0,
  );
  expect(census.xs4_33).toBe(blocks);

  await button(page, "Open Glider").click();
  await expectText(page.locator(".life-side"), /glider.*Population5/is);
  await page.goBack();
  await button(page, "Soup of Block").click();
  await expectText(page.locator(".life-side"), /soup:parlour0.*Population117/s);
  await page.goBack();
  await button(page, "Go on").waitFor();
});

test("on a phone, a find from far down the gallery opens with the board in view", async () => {
  const page = await openApp("#/life/search", { size: "phone" });
  await button(page, "Start a new search").click();
  await expect.poll(() => soupsOn(page)).toBeGreaterThan(0);
  await button(page, "Pause").click();
  await button(page, "Open Glider").click();
  await expectText(page.locator(".life-side"), /Population5/);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("on a phone, a bad rule is explained, and one that explodes stops the search", async () => {
  const page = await openApp("#/life/search", { size: "phone" });
  await page.getByLabel("Rule").fill("B9/S23");
  await button(page, "Start a new search").click();
  await expectText(page.getByRole("alert"), /9/);
  await page.getByLabel("Rule").fill("Seeds");
  await button(page, "Start a new search").click();
  await page.getByText("Most soups explode under B2/S").waitFor();
  await button(page, "Go on").waitFor();
});
