import { expect } from "vitest";
import { openApp } from "../support/browser.ts";

/** The Life view, with the things that a test does to it. */
export async function openLife(options = {}, route = "#/life") {
  return lifeOn(await openApp(route, options));
}

export async function lifeOn(page) {
  const board = page.getByRole("application");
  await page.getByTestId("population").waitFor();
  const button = (name) => page.getByRole("button", { name, exact: true });
  return {
    page,
    board,
    warnings: page.getByRole("status", { name: "Warnings" }),
    title: page.locator(".life-title h2"),
    button,
    press: (name) => button(name).click(),
    async keys(...keys) {
      for (const key of keys) await board.press(key);
    },
    generation: async () => BigInt((await page.getByTestId("generation").textContent()).replaceAll(",", "")),
    async expectReadout(generation, population) {
      const readout = () => page.getByTestId(/generation|population/).allTextContents();
      await expect.poll(readout).toEqual([generation, population]);
    },
    async goTo(text) {
      await page.getByLabel("Go to generation").fill(text);
      await button("Go").click();
    },
    async paste(text) {
      await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
      await board.press("ControlOrMeta+v");
    },
    /** The header and cells that Ctrl+C gives. */
    async copied() {
      await page.evaluate(() => navigator.clipboard.writeText(""));
      await board.press("ControlOrMeta+c");
      const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
      await expect.poll(clipboard).not.toBe("");
      return (await clipboard())
        .replace(/^#.*\n/gm, "")
        .trim()
        .replace("\n", " ");
    },
    /** The middle of a cell on the screen, for a new board: 16 pixels a cell, around the origin. */
    async pointAt(x, y) {
      const box = await board.boundingBox();
      return [box.x + box.width / 2 + 16 * x + 8, box.y + box.height / 2 + 16 * y + 8];
    },
    async newBoard(rule = "B3/S23") {
      await button("New").click();
      await page.getByRole("dialog").getByLabel("Rule").fill(rule);
      await button("Empty board").click();
      await this.expectReadout("0", "0");
    },
    async openText(text) {
      await button("Paste").click();
      await page.getByRole("textbox", { name: "Pattern" }).fill(text);
      await page.getByRole("dialog").getByRole("button", { name: "Open", exact: true }).click();
      await page.getByRole("dialog").waitFor({ state: "detached" });
    },
    async setRule(rule) {
      await page.getByLabel("Rule", { exact: true }).fill(rule);
      await button("Apply").click();
    },
    expectRule: (rule) => expect.poll(() => page.getByLabel("Rule", { exact: true }).inputValue()).toBe(rule),
    saved: () => page.getByText("Saved", { exact: true }).waitFor(),
  };
}
