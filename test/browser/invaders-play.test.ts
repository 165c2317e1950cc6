import { describe, expect, it } from "vitest";
import { Action, verifyReplay } from "../../src/invaders/index.ts";
import { expectText, SIZES } from "../support/browser.ts";
import { openCabinet, runsOf } from "./arcade-support.ts";

const { NOOP, FIRE, RIGHT, LEFT, RIGHT_FIRE, LEFT_FIRE } = Action;

describe.each(SIZES)("on a %s", (size) => {
  it("plays a game to its end, and keeps the score under a name that stays text", async () => {
    const { page, wait, button, card, table, saved } = await openCabinet({
      size,
      colorScheme: size === "phone" ? "dark" : "light",
    });
    await (size === "phone" ? button("Play").tap() : page.keyboard.press("Space"));
    await wait(5.5);
    await page.keyboard.down("ArrowRight");
    await wait(0.75);
    await page.keyboard.up("ArrowRight");
    await (size === "phone" ? button("Fire").tap() : page.keyboard.press("Space"));
    for (let waits = 0; waits < 30 && !(await card.textContent()).includes("Game over"); waits++) await wait(5);
    await expectText(card, "Game over");
    await page.getByRole("dialog", { name: "Game over" }).waitFor();
    await page.keyboard.type("  <img src=x> pm\n");
    const { score, over } = verifyReplay(await saved());
    expect([score > 0, over]).toEqual([true, true]);
    await page.reload();
    await expectText(table.locator("tbody"), `1<img src=x> pm${score}`);
    await button("Watch game 1").click();
    await expectText(card, `it ends with ${score} points`);
  });
});

describe("the controls", () => {
  it("never miss a tap, run at one speed at 60 and 144 Hz, and let go when the tab is left", async () => {
    const { page, wait, button, saved, waitForCannon } = await openCabinet({ axe: false });
    await button("Play").click();
    await waitForCannon();
    await page.keyboard.press("Space");
    await wait(0.25);
    await page.keyboard.down("ArrowRight");
    await wait(2, 60);
    await page.keyboard.up("ArrowRight");
    await page.keyboard.down("KeyA");
    await wait(2, 144);
    await page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await expectText(page.getByRole("status"), "Paused");
    await wait(30);
    await page.keyboard.press("p");
    await wait(0.25);

    const { inputs } = await saved();
    expect(runsOf(inputs)).toEqual([NOOP, FIRE, NOOP, RIGHT, LEFT, NOOP]);
    const framesOf = (action) => inputs.filter((each) => each === action).length;
    expect([framesOf(FIRE), framesOf(RIGHT), framesOf(LEFT), inputs.length]).toEqual([
      1,
      expect.closeTo(119, -0.5),
      expect.closeTo(119, -0.5),
      expect.closeTo(595, -0.5),
    ]);
  });

  it("follow two thumbs, one of which rolls from left to right", async () => {
    const { page, wait, button, saved, waitForCannon } = await openCabinet({ size: "phone", axe: false });
    await button("Fire").tap();
    await waitForCannon();
    const device = await page.context().newCDPSession(page);
    const over = async (name, id) =>
      button(name)
        .boundingBox()
        .then(({ x, y }) => ({ x: x + 30, y: y + 30, id }));
    const [left, right, fire] = [await over("Left", 0), await over("Right", 0), await over("Fire", 1)];
    for (const [type, ...touchPoints] of [
      ["touchStart", left],
      ["touchStart", left, fire],
      ["touchMove", right, fire],
      ["touchEnd"],
    ]) {
      await device.send("Input.dispatchTouchEvent", { type, touchPoints });
      await wait(0.25);
    }
    expect(runsOf((await saved()).inputs).slice(-5)).toEqual([NOOP, LEFT, LEFT_FIRE, RIGHT_FIRE, NOOP]);
  });

  it("include a gamepad", async () => {
    const { page, wait, saved } = await openCabinet({ axe: false });
    for (const [axis, ...down] of [[0, 9], [0.1], [0.9], [0, 14, 0], [0, 9]]) {
      const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: down.includes(index) }));
      await page.evaluate((pad) => window.pads.splice(1, 1, pad), { axes: [axis], buttons });
      await wait(0.25);
    }
    await expectText(page.getByRole("status"), "Paused");
    expect(runsOf((await saved()).inputs)).toEqual([NOOP, RIGHT, LEFT_FIRE]);
  });
});

describe("sound and picture", () => {
  const pressStart = async ({ page, wait }) => {
    const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === 9 }));
    await page.evaluate((pad) => window.pads.push(pad), { axes: [0], buttons });
    await wait(5.5);
  };

  it("has sound for a player who touches only a gamepad", async () => {
    const cabinet = await openCabinet({ axe: false });
    await pressStart(cabinet);
    await expect.poll(() => cabinet.wait(0.25).then(() => cabinet.page.evaluate("window.sounds"))).toBeGreaterThan(0);
  });

  it("says what to do where a gamepad is not allowed to start the sound", async () => {
    const script = () => {
      Object.defineProperty(BaseAudioContext.prototype, "state", { value: "suspended" });
      Object.defineProperty(UserActivation.prototype, "hasBeenActive", { value: false });
    };
    const cabinet = await openCabinet({ axe: false, script });
    await pressStart(cabinet);
    await expectText(cabinet.page.getByRole("region", { name: "Game", exact: true }), "needs a click or a key");
  });

  it("has sound until it is muted, and draws only the game's colours", async () => {
    const { page, wait, button, waitForCannon } = await openCabinet({ axe: false });
    await page.keyboard.press("1");
    const soundsAfter = (seconds) => wait(seconds).then(() => page.evaluate("window.sounds"));
    await waitForCannon();
    await expect.poll(() => soundsAfter(0.25)).toBeGreaterThan(0);
    await page.keyboard.press("m");
    expect(await button("Mute").getAttribute("aria-pressed")).toBe("true");
    const sounds = await soundsAfter(0);
    expect(await soundsAfter(5)).toBe(sounds);

    const picture = await page.locator("canvas").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return { colours: new Set(new Uint32Array(data.buffer)).size, scale: canvas.clientWidth / 224 };
    });
    expect(picture).toEqual({ colours: 3, scale: 2 });
  });
});
