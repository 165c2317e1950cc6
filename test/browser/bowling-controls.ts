// What bowling's browser tests share.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { downloadFrom } from "../support/browser.ts";
import { parlour, scratchFolder } from "../support/command.ts";

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const field = (scope, label) => scope.getByLabel(label, { exact: true });

export async function press(scope, ...names) {
  for (const name of names) await button(scope, name).click();
}

export async function fill(scope, values) {
  for (const [label, value] of Object.entries(values)) await field(scope, label).fill(value);
}

/** Picks several files at once, by name. */
export async function chooseFiles(opener, files) {
  const [picker] = await Promise.all([opener.page().waitForEvent("filechooser"), opener.click()]);
  await picker.setFiles(
    Object.entries(files).map(([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) })),
  );
}

/** Prepares a profile with what version 1 kept in local storage. */
export const withStorage = (items) => (context) =>
  context.addInitScript((entries) => {
    if (location.protocol !== "http:") return;
    for (const [key, value] of entries)
      if (localStorage.getItem(key) === null) localStorage.setItem(key, JSON.stringify(value));
  }, Object.entries(items));

/** Whether a user would see it without scrolling, and with nothing on top of it. */
export function isOnScreen(locator) {
  return locator.evaluate((element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(left + width / 2, top + height / 2));
  });
}

/** Downloads the league's files, and runs the command on them. */
export async function byTheCommand(page) {
  const cwd = scratchFolder();
  for (const label of ["Bylaws", "Scores"]) {
    const { name, bytes } = await downloadFrom(button(page, label));
    writeFileSync(join(cwd, name), bytes);
  }
  return parlour(["bowling", "league", "bylaws.yaml", "--json"], { cwd });
}
