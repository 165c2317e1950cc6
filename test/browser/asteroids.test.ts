import { describe, expect, it } from "vitest";
import { Action, verifyReplay } from "../../src/asteroids/index.ts";
import { dropFile, expectText, shareLink } from "../support/browser.ts";
import { openCabinet, runsOf, sampleGame } from "./arcade-support.ts";

const { NOOP, FIRE, THRUST, LEFT, RIGHT, HYPERSPACE, THRUST_LEFT, THRUST_RIGHT, THRUST_RIGHT_FIRE, LEFT_FIRE } = Action;
const route = "#/asteroids";

describe("Asteroids", () => {
  it("is played by keyboard to its end, with sound, and its score and replay are kept and shared", async () => {
    const stored = {
      "parlour.asteroids.preferences":
        '{"version":2,"data":{"names":[],"muted":false,"autoFire":true,"practice":false}}',
    };
    const { page, wait, card, table, saved } = await openCabinet({ route, stored, colorScheme: "dark" });
    await page.keyboard.press("Space");
    await wait(2.5);
    await page.keyboard.press("ArrowDown");
    await wait(0.25);
    for (const key of ["ArrowUp", "ArrowRight", "Space"]) await page.keyboard.down(key).then(() => wait(0.25));
    while (!(await page.getByRole("dialog").isVisible())) await wait(20);
    await page.getByRole("textbox").fill("Ann");
    await page.keyboard.press("Enter");

    const replay = await saved();
    expect(runsOf(replay.inputs)).toEqual([NOOP, HYPERSPACE, NOOP, THRUST, THRUST_RIGHT, THRUST_RIGHT_FIRE]);
    expect(await page.evaluate("window.sounds")).toBeGreaterThan(0);
    const points = verifyReplay(replay).score.toLocaleString("en-GB");
    await page.goto(await shareLink(page));
    await expectText(card, new RegExp(`^A shared game.*it ends with ${points} points`));
    await expectText(table.locator("tbody"), `1Ann${points}`);
  });

  it("follows two thumbs on a phone, and draws its lines at the device's own resolution", async () => {
    const { page, wait, button, saved } = await openCabinet({ route, size: "phone", deviceScaleFactor: 2 });
    await button("Fire").tap();
    await wait(2.5);
    const device = await page.context().newCDPSession(page);
    const over = (name, id) =>
      button(name)
        .boundingBox()
        .then(({ x, y }) => ({ x: x + 20, y: y + 20, id }));
    const [left, thrust, fire] = [await over("Left", 0), await over("Thrust", 1), await over("Fire", 1)];
    for (const [type, ...touchPoints] of [
      ["touchStart", left],
      ["touchStart", left, thrust],
      ["touchMove", left, fire],
      ["touchEnd"],
    ]) {
      await device.send("Input.dispatchTouchEvent", { type, touchPoints });
      await wait(0.25);
    }
    await button("Hyperspace").tap();
    await wait(0.25);
    expect(runsOf((await saved()).inputs).slice(-6)).toEqual([LEFT, THRUST_LEFT, LEFT_FIRE, NOOP, HYPERSPACE, NOOP]);

    const { sharpness, litShare } = await page.locator("canvas").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const lit = data.filter((value, index) => index % 4 === 1 && value > 200).length;
      return { sharpness: canvas.width / canvas.clientWidth, litShare: lit / (data.length / 4) };
    });
    expect([sharpness, litShare > 0.001 && litShare < 0.05]).toEqual([expect.closeTo(2, 1), true]);
  });

  it("obeys a gamepad, shows the bot, and says what a replay of the other game is", async () => {
    const { page, wait, button, card, saved } = await openCabinet({ route, axe: false });
    for (const [axis, ...down] of [[0, 9], [0], [0.9], [0, 1], [0, 0], [0, 3]]) {
      const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: down.includes(index) }));
      await page.evaluate((pad) => window.pads.splice(1, 1, pad), { axes: [axis], buttons });
      await wait(0.25);
    }
    expect(runsOf((await saved()).inputs)).toEqual([NOOP, RIGHT, THRUST, FIRE, HYPERSPACE]);
    await button("End game").click();
    await button("Watch the bot").click();
    await expectText(card, /^The hunter.*it ends with [\d,]{5,} points/);
    await dropFile(page, "old.replay", sampleGame(100).text);
    await expectText(page.getByRole("alert"), "This is not an Asteroids replay. It is a game of invaders.");
  });
});
