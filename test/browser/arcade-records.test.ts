import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { writePayload } from "../../src/web/kit/link.ts";
import { chooseFile, expectText } from "../support/browser.ts";
import { randomWalk } from "../support/random-walk.ts";
import { cabinetOn, openCabinet, sampleGame } from "./arcade-support.ts";

const fixture = (name) => readFileSync(new URL(`../../src/web/invaders/fixtures/${name}`, import.meta.url), "utf8");
const namesIn = (table) => table.locator(".arcade-name").allTextContents();

/** Starts a game and scores in it. */
async function score({ page, button, wait, waitForCannon, shootFor }, start = "Play") {
  if (start) await button(start).click();
  await waitForCannon();
  await page.keyboard.down("ArrowRight");
  await wait(0.75);
  await page.keyboard.up("ArrowRight");
  await shootFor(2);
}

async function endGame({ button }) {
  await button("Pause").click();
  await button("End game").click();
}

describe("names", () => {
  it("go to the game that has just ended and to no other, and can be put right later", async () => {
    const cabinet = await openCabinet({ axe: false });
    const { page, button, table } = cabinet;
    const offered = [];
    for (const keys of ["Ann\n", "Bob\n", undefined]) {
      await score(cabinet);
      await endGame(cabinet);
      offered.push(await page.getByRole("textbox").inputValue());
      await (keys ? page.keyboard.type(keys) : page.keyboard.press("Escape"));
    }
    expect([offered, await namesIn(table)]).toEqual([
      ["", "Ann", "Bob"],
      ["Ann", "Bob", "Player 1"],
    ]);
    await button("Change the name on game 2").click();
    await page.keyboard.type("Rob\n");
    await page.reload();
    await expect.poll(() => namesIn(table)).toEqual(["Ann", "Rob", "Player 1"]);
  });

  it("are asked of both players, on the screen of a phone", async () => {
    const cabinet = await openCabinet({
      size: "phone",
      stored: { "parlour.invaders.preferences": fixture("preferences-v2.json") },
    });
    const { page, button, wait, table } = cabinet;
    await button("Two players").tap();
    await page.keyboard.down("Space");
    await page.keyboard.down("ArrowRight");
    const dialog = page.getByRole("dialog", { name: "Game over" });
    while (!(await dialog.isVisible())) await wait(30);
    const boxes = await Promise.all(
      (await dialog.locator("input, [type=submit]").all()).map((each) => each.boundingBox()),
    );
    expect(boxes.map(({ y, height }) => y >= 0 && y + height <= 780)).toEqual([true, true, true]);
    await dialog.getByLabel("Name of player 1").fill("Cy");
    await button("Save names").tap();
    await expect.poll(async () => (await namesIn(table)).sort()).toEqual(["Bea", "Cy"]);
  });
});

describe("a game in play", () => {
  it("waits through a reload and through someone's link, and keeps one place in the table", async () => {
    const cabinet = await openCabinet({ axe: false });
    const { page, button, card, table, saved, wait } = cabinet;
    await score(cabinet);
    const figures = await card.textContent();
    await page.reload();
    await expectText(card, figures);
    const { inputs } = await saved();
    await button("Resume").click();
    await wait(0.25);
    await wait(1);

    await page.goto(`${page.url()}?s=${await writePayload(1, sampleGame(600).text)}`);
    await expectText(card, "A shared game");
    await button("Your games").click();
    await page.getByRole("button", { name: /^Your game: \d+ points so far/ }).click();
    await button("Resume").waitFor();
    expect((await saved()).inputs.length - inputs.length).toBeGreaterThan(58);
    expect(await namesIn(table)).toEqual(["Player 1"]);
  });
});

describe("what is stored", () => {
  it("opens as 1.0 left it, and so does a link that 1.0 made", async () => {
    const stored = {
      "parlour.invaders.scores": fixture("scores-v1.json"),
      "parlour.invaders.preferences": fixture("preferences-v1.json"),
    };
    const cabinet = await openCabinet({ route: fixture("link-v1.txt").trim(), stored, axe: false });
    const { page, button, card } = cabinet;
    await expectText(card, /^A shared game.*it ends with 590 points/);
    await button("Watch game 1").click();
    await expectText(card, /^Ada.*it ends with 100 points/);
    expect(await page.getByLabel("Hold to keep firing").isChecked()).toBe(true);
    await button("Close the replay").click();
    await score(cabinet);
    await endGame(cabinet);
    expect(await page.getByRole("textbox").inputValue()).toBe("Ada");
  });
});

it("nothing played or opened in Invaders is lost on a random walk", async () => {
  const { page } = await openCabinet({ axe: false });
  const hasOpened = (tab, text) => expectText(tab.getByRole("region", { name: "This game" }), text).then(() => text);
  await randomWalk(page, {
    list: "Your games",
    /** A game shows its title once it is watched. */
    async read(tab) {
      const { card, button } = await cabinetOn(tab);
      if (await button("Watch it again").isVisible()) await button("Watch it again").click();
      return (await card.allTextContents()).join();
    },
    async enter(tab, n) {
      const cabinet = await cabinetOn(tab);
      if (await cabinet.button("Close the replay").isVisible()) await cabinet.button("Close the replay").click();
      await score(cabinet);
      await endGame(cabinet);
      await tab.getByRole("textbox").fill(`named${n}x`);
      await cabinet.button("Save name").click();
      await expectText(cabinet.table, `named${n}x`);
      return `named${n}x`;
    },
    async open(tab, n) {
      await chooseFile((await cabinetOn(tab)).button("Open"), `opened${n}x.replay`, sampleGame(200 + n).text);
      return hasOpened(tab, `opened${n}x`);
    },
  });
});
