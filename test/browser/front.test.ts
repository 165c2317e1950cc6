import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { ENTRIES, surfaceOf } from "../../scripts/api/declarations.ts";
import { expectText, openApp, SIZES } from "../support/browser.ts";

describe.each(SIZES)("on a %s", (size) => {
  test("the front page shows the five games", async () => {
    const page = await openApp("#/", { size, colorScheme: size === "phone" ? "dark" : "light" });
    const links = await page.getByRole("main").getByRole("heading").getByRole("link").all();
    const routes = await Promise.all(links.map((link) => link.getAttribute("href")));
    expect(routes).toEqual(["#/life", "#/bowling", "#/beats", "#/invaders", "#/asteroids"]);
  });
});

test("the front page needs under 100 kB gzipped", async () => {
  const bodies = [];
  const before = (context) => context.on("response", (response) => bodies.push(response.body()));
  const page = await openApp("#/", { before, axe: false });
  await page.waitForLoadState("networkidle");
  const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
  expect(sizes.length).toBeGreaterThanOrEqual(3);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(100_000);
});

test("the reference has every export and problem code, and its links lead somewhere", async () => {
  const page = await openApp("#/", { size: "phone" });
  await page.getByRole("link", { name: "Library reference" }).click();
  await expectText(page.locator("#bad-usage"), "status 2");
  for (const [engine, types] of ENTRIES) {
    await page.goto(new URL(`reference-${engine}.html`, page.url()).href);
    expect((await page.locator("h3").allTextContents()).sort()).toEqual([...surfaceOf(types).exported.keys()].sort());
    const astray = (links) => links.map(({ hash }) => hash).filter((hash) => !document.getElementById(hash.slice(1)));
    expect(await page.locator("a[href^='#']").evaluateAll(astray)).toEqual([]);
  }
  await expectText(
    page.locator("section:has(#verifyReplay)"),
    /Plays a replay to its end.*\(replay: Replay\): GameStatus/,
  );
  await expectText(page.locator("#limit-exceeded"), "stated limits");
});

test("the chosen theme survives a reload, and an unknown route gets a message", async () => {
  const page = await openApp("#/chess%", { axe: false });
  await expectText(page.getByRole("heading"), "There is no such page");
  const background = () => page.evaluate("getComputedStyle(document.body).backgroundColor");
  const light = await background();
  await page.getByRole("button", { name: "Use the dark theme" }).click();
  await page.reload();
  await page.getByRole("button", { name: "Use the light theme" }).waitFor();
  expect(await background()).not.toBe(light);
});
