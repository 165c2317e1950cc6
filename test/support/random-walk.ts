// Does at random what loses work: edits, undoes, reloads at once, opens other work, deletes, and uses a second tab.
// At the end, everything that was ever entered must be on screen in some version of some document.
// PARLOUR_SEED takes every test on another walk.
import { expect } from "vitest";
import { Random } from "../../src/core/random.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });

/**
 * `page` is on the view, and `view` says how to use it:
 * - `list`: the label of the button that opens the view's list of documents.
 * - `enter(page, n)`: enters something that is unique to the number `n`, from whatever state the view is in. It gives
 *   the text by which `read` will show it, once the view shows that it has been taken.
 * - `read(page)`: what the view shows of the open document, as text.
 * - `open(page, n)`, if the view can: opens a link, a file or a sample. It may give a text, as `enter` does.
 */
export async function randomWalk(page, { list, enter, read, open }, { seed = 1, rounds = 1 } = {}) {
  const random = Random.seeded(Number(process.env.PARLOUR_SEED ?? seed));
  const tabs = [page];
  const entered = [];
  const done = [];
  let tab = page;

  const press = async (name) => {
    const control = button(tab, name).first();
    if ((await control.isVisible()) && (await control.isEnabled())) await control.click();
  };
  const moves = {
    enter: async () => entered.push(await enter(tab, done.length)),
    undo: () => press("Undo"),
    redo: () => press("Redo"),
    open: async () => entered.push(await open?.(tab, done.length)),
    async enterAndReload() {
      await moves.enter();
      await tab.reload();
      await expect.poll(() => read(tab), { message: done.join() }).toContain(entered.at(-1));
    },
    async switchTab() {
      if (tabs.length === 1) {
        tabs.push(await page.context().newPage());
        await tabs[1].goto(page.url());
      }
      tab = tabs.find((other) => other !== tab);
      await tab.bringToFront();
    },
    async delete() {
      await button(tab, list).click();
      const bins = await tab
        .getByRole("list", { name: "Saved work" })
        .getByRole("button", { name: /^Delete/ })
        .all();
      if (bins.length > 0) await bins[random.below(bins.length)].click();
      await tab.keyboard.press("Escape");
    },
  };

  // Each round makes every move, in its own order.
  for (let round = 0; round < rounds; round++) {
    const left = [...Object.keys(moves), "enter", "enter", "undo", "switchTab"];
    while (left.length > 0) {
      const [move] = left.splice(random.below(left.length), 1);
      done.push(move);
      await button(tab, list).waitFor();
      await moves[move]();
    }
  }

  await tabs[1].close({ runBeforeUnload: true });
  await page.reload();
  const missing = await lookFor(entered.filter(Boolean), page, list, read);
  expect(missing, `lost after ${done.join(", ")}`).toEqual([]);
}

/** Goes through the bin, the documents and their versions as a user would, and gives the texts that never showed. */
async function lookFor(texts, page, list, read) {
  const entries = (name) => page.locator(`ul[aria-label="${name}"] .entry`);
  /** Gives whether there was such an entry. */
  const choose = async (name, index) => {
    await button(page, list).click();
    await page.getByRole("dialog", { name: list }).waitFor();
    for (const summary of await page.locator("dialog summary").all()) await summary.click();
    const count = await entries(name).count();
    const isThere = index < count;
    if (isThere)
      await entries(name)
        .nth(count - 1 - index)
        .click();
    else await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    return isThere;
  };
  while (await choose("Bin", 0));

  let missing = texts;
  const look = async () => {
    const shown = await read(page);
    missing = missing.filter((text) => !shown.includes(text));
  };
  // Choosing a version moves its document to the top of the list, so those that have none collect at the bottom.
  await button(page, list).click();
  await page.getByRole("dialog", { name: list }).waitFor();
  const documents = await entries("Saved work").count();
  await page.keyboard.press("Escape");
  for (let visited = 0, unmoved = 0; visited < documents && missing.length > 0; visited++) {
    await choose("Saved work", unmoved);
    await look();
    let version = 0;
    while (missing.length > 0 && (await choose("Versions", version))) {
      await look();
      version++;
    }
    if (version === 0) unmoved++;
  }
  return missing;
}
