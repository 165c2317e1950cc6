import { expect, test } from "vitest";
import { FOUR_DECKS } from "../../src/beats/testing/records.ts";
import { expectAccessible, expectText, openApp } from "../support/browser.ts";

const tab = (page, name) => page.getByRole("navigation", { name: "Beats" }).getByRole("link", { name }).click();
const headline = (page) => page.locator(".beats-headline");
const tick = (page, group, deck) => page.getByRole("group", { name: group }).getByLabel(deck, { exact: true }).click();

async function openWith(text) {
  const page = await openApp("#/beats", { size: "phone", axe: false });
  await page.getByRole("textbox", { name: "Rules or chart" }).fill(text);
  return page;
}

test("a sparse log is refused with a way on, and then gets ratings and a verdict with its doubt", async () => {
  const page = await openWith("deck,opponent,wins,losses\n<b>a</b>,b,22,18\nb,c,30,10\nc,d,30,10\nd,e,2,1");
  await expectText(headline(page), /6 of 10 pairs.*Ratings/);
  await page.getByLabel("Show the doubt").check();
  await expectText(headline(page), /Too few games to tell/);
  await expectText(page.getByRole("region", { name: "Each pair's interval" }), "59.8% to 85.8%");
  await tab(page, "Ratings");
  await expectText(headline(page), "<b>a</b> leads by 35 points");
  await page.getByLabel("Least games").fill("lots");
  await expectText(headline(page), '"lots" is not a number of games');
  await page.getByLabel("Least games").fill("10");
  await page.reload();
  await expect
    .poll(() => page.getByRole("region", { name: "Ratings, best first" }).locator("tbody tr").count())
    .toBe(4);
  await expectAccessible(page);
});

test("a field and a series are answered, and outlast a reload", async () => {
  const page = await openWith(FOUR_DECKS);
  await tab(page, "Field");
  for (const [deck, weight] of Object.entries({ A: "50", B: "30", C: "10", D: "10" }))
    await page.getByRole("textbox", { name: deck, exact: true }).fill(weight);
  await expectText(headline(page), "A does best against this field, winning 53%");
  await expectAccessible(page);

  await tab(page, "Line-up");
  for (const deck of ["B", "C"]) await tick(page, "Our decks", deck);
  for (const deck of ["C", "D"]) await tick(page, "Their decks", deck);
  await expectText(headline(page), "exactly 3/5");
  await page.getByLabel("Bans each").selectOption("1");
  await expectText(headline(page), "no deck left after 1 ban");
  await page.getByLabel("Bans each").selectOption("0");
  await page.getByLabel("Choose our best line-up").check();
  await tick(page, "Our pool", "C");
  await page.reload();
  await expectText(headline(page), "The best of 2 line-ups is A, which wins 60.0%");
  await expectAccessible(page);
  await tab(page, "Field");
  await expectText(headline(page), "winning 53%");
});
