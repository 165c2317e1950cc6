import { describe, expect, it } from "vitest";
import { Action, verifyReplay } from "../../src/invaders/index.ts";
import { writePayload } from "../../src/web/kit/link.ts";
import { chooseFile, dropFile, expectText, SIZES, shareLink } from "../support/browser.ts";
import { openCabinet, sampleGame } from "./arcade-support.ts";

describe.each(SIZES)("on a %s", (size) => {
  it("scrubs through a replay, takes over, and shares the result by link", async () => {
    const [whole, part] = [sampleGame(3000), sampleGame(1234)];
    const { page, wait, button, card, table, saved } = await openCabinet({ size });
    await chooseFile(button("Open"), "<b>hunt.replay", whole.text);
    await expectText(card, new RegExp(`^<b>hunt.replay.*it ends with ${whole.score} points`));
    for (const frame of ["2900", "1234"]) await page.getByRole("slider").fill(frame);
    await expectText(card, `Score${part.score}Wave`);

    await button("Take over").click();
    await button("Resume").click();
    await page.keyboard.down("ArrowLeft");
    await wait(0.5);
    const replay = await saved();
    expect(replay.inputs.subarray(0, 1234)).toEqual(part.replay.inputs);
    expect(new Set(replay.inputs.subarray(1234))).toEqual(new Set([Action.LEFT]));

    await page.goto(await shareLink(page));
    await expectText(card, new RegExp(`^A shared game.*it ends with ${verifyReplay(replay).score} points`));
    expect(await page.getByRole("slider").getAttribute("max")).toBe(String(replay.inputs.length));
    expect(await table.locator("tbody").count()).toBe(0);
    await expect.poll(() => page.url()).toMatch(/#\/invaders$/);
    await page.reload();
    await expectText(card, /^A shared game/);
  });
});

describe("replays", () => {
  it("of the bot can be watched and steered by keyboard alone", async () => {
    const { page, wait, button, card } = await openCabinet({ axe: false });
    await button("Watch the bot").press("Enter");
    await expectText(card, "The hunter");
    await wait(1);
    for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft", ","]) await page.keyboard.press(key);
    await wait(1);
    expect(Number(await page.getByRole("slider").inputValue())).toBeCloseTo(59.5 + 298 - 1, -0.1);
    await page.keyboard.press("t");
    await expectText(page.getByRole("status"), "Paused");
  });

  it("obey Space and the arrows after the timeline has been dragged", async () => {
    const { page, wait, button } = await openCabinet({ axe: false });
    await chooseFile(button("Open"), "hunt.replay", sampleGame(3000).text);
    const slider = page.getByRole("slider");
    await slider.click();
    const frame = Number(await slider.inputValue());
    await page.keyboard.press("ArrowRight");
    await expect.poll(() => slider.inputValue()).toBe(String(frame + 298));
    await page.keyboard.press("Space");
    await wait(1);
    expect(Number(await slider.inputValue())).toBeCloseTo(frame + 298 + 59.5, -0.1);
  });

  it("get a message when they are damaged, in a link or in a file", async () => {
    const tampered = sampleGame(600).text.replace('"inputs":"', '"inputs":"r');
    const { page, card } = await openCabinet({ route: `#/invaders?s=${await writePayload(1, tampered)}`, axe: false });
    await expectText(page.getByRole("alert"), "The replay is damaged");
    await dropFile(page, "notes.txt", "hello");
    await expectText(page.getByRole("alert"), "notes.txt: This is not an Invaders replay.");
    expect(await card.count()).toBe(0);
  });
});
