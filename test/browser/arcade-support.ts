import * as asteroids from "../../src/asteroids/index.ts";
import { formatReplay, parseReplay } from "../../src/invaders/index.ts";
import { playedGame } from "../../src/invaders/testing/games.ts";
import { downloadFrom, openApp } from "../support/browser.ts";

/** The display refreshes only when a test says so, and a test can hold a gamepad and count the sounds. */
function rigBrowser() {
  let [now, waiting, lastId] = [0, new Map(), 0];
  window.requestAnimationFrame = (callback) => waiting.set(++lastId, callback) && lastId;
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.refresh = (count, hertz) => {
    for (let index = 0; index < count; index++) {
      const due = waiting;
      [now, waiting] = [now + 1000 / hertz, new Map()];
      for (const callback of due.values()) callback(now);
    }
  };
  window.pads = [null];
  navigator.getGamepads = () => window.pads;
  window.sounds = 0;
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (time) {
    window.sounds++;
    start.call(this, time);
  };
}

export async function openCabinet({ route = "#/invaders", stored = {}, script, ...options } = {}) {
  const before = async (context) => {
    await context.addInitScript(rigBrowser);
    const storeOnce = (items) => location.host && localStorage.length === 0 && Object.assign(localStorage, items);
    await context.addInitScript(storeOnce, stored);
    if (script) await context.addInitScript(script);
  };
  return cabinetOn(await openApp(route, { before, ...options }));
}

export async function cabinetOn(page) {
  const parse = page.url().includes("asteroids") ? asteroids.parseReplay : parseReplay;
  const wait = (seconds, hertz = 4) =>
    page.evaluate(([count, rate]) => window.refresh(count, rate), [seconds * hertz, hertz]);
  const button = (name) => page.getByRole("button", { name, exact: true });
  await page.locator("canvas").waitFor();
  await wait(0.25);
  return {
    page,
    wait,
    button,
    card: page.getByRole("region", { name: "This game" }),
    table: page.getByRole("region", { name: "High scores" }),
    /** The game so far, as Save gives it. This pauses the game. */
    saved: async () => parse((await downloadFrom(button("Save"))).text),
    /** Fires a few times, and so scores, while time passes. */
    async shootFor(seconds) {
      for (let second = 0; second < seconds; second++) {
        await page.keyboard.press("Space");
        await wait(1);
      }
    },
    /** Long enough for the prompt to pass and the cannon to appear. */
    waitForCannon: () => wait(5.5),
  };
}

export function sampleGame(frames) {
  const game = playedGame("hunter", frames);
  return { ...game.status, replay: game.toReplay(), text: formatReplay(game.toReplay()) };
}

/** The actions in order, each once however long it was held. */
export function runsOf(inputs) {
  return [...inputs].filter((action, index) => action !== inputs[index - 1]);
}
