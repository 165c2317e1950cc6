import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { chooseFile, downloadFrom, expectAccessible, expectText, openApp } from "../support/browser.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const editor = (page) => page.getByRole("textbox", { name: "Rules or chart" });
const expectRules = (page, text) => expect.poll(() => editor(page).inputValue()).toBe(text);
const goTo = (page, game) => page.getByRole("navigation", { name: "Games" }).getByRole("link", { name: game }).click();
const withScript = (script) => ({ axe: false, before: (context) => context.addInitScript(script) });

async function restore(page, content) {
  await page.getByRole("banner").getByRole("button", { name: "Back up or restore" }).click();
  await chooseFile(button(page, "Restore a backup"), "backup.json", content);
}

test("one file carries work, history, settings and what only 1.0 has touched to another browser", async () => {
  const stored = readFileSync(new URL("../../src/web/invaders/fixtures/scores-v1.json", import.meta.url), "utf8");
  const page = await openApp(
    "#/beats",
    withScript(`location.host && localStorage.setItem("parlour.invaders.scores", ${JSON.stringify(stored)})`),
  );
  await editor(page).fill("first beats b");
  await editor(page).fill("second beats b");
  await button(page, "Use the dark theme").click();
  await button(page, "Back up or restore").click();
  const { name, text } = await downloadFrom(button(page, "Save a backup"));
  expect(name).toMatch(/^parlour-backup-\d{4}-\d\d-\d\d\.json$/);

  const other = await openApp("#/beats", { axe: false });
  await restore(other, text.slice(0, -20));
  await expectText(other.getByRole("alert"), "backup.json: This is not a backup of Parlour, or it was cut short.");
  await chooseFile(button(other, "Restore a backup"), "backup.json", text);
  await expectText(other.getByRole("dialog"), "Restored 2 items");
  await expectAccessible(other);
  await button(other, "Close").click();
  await button(other, "Use the light theme").waitFor();
  await expectRules(other, "second beats b");
  await button(other, "Undo").click();
  await expectRules(other, "first beats b");
  await goTo(other, "Invaders");
  await expectText(other.getByRole("main"), JSON.parse(stored).data[0].name);
});

test("a backup of version 1 restores", async () => {
  const page = await openApp("#/life", { axe: false });
  await restore(page, readFileSync(new URL("fixtures/backup-v1.json", import.meta.url)));
  await expectText(page.getByTestId("generation"), /^1$/);
  await button(page, "Close").click();
  await button(page, "Place").waitFor();
  await goTo(page, "Beats");
  await expectRules(page, "fire melts ice");
  await button(page, "Redo").click();
  await expectRules(page, "fire melts ice\nice freezes water");
});

test("a refusal to keep the work is told in a message that expires, stays in its view and leaves the tabs clear", async () => {
  const page = await openApp("#/beats", {
    size: "phone",
    ...withScript("if (navigator.storage) navigator.storage.persist = async () => false"),
  });
  await page.clock.install();
  const toast = page.locator(".toast");
  await editor(page).fill("a beats b");
  await expectText(toast, "may clear your work");
  const tabs = await page.getByRole("navigation", { name: "Beats" }).boundingBox();
  expect((await toast.boundingBox()).y).toBeGreaterThan(tabs.y + tabs.height);
  await page.clock.fastForward(10_000);
  await toast.waitFor({ state: "detached" });

  await page.goto(`${page.url()}?s=1.broken`);
  await expectText(toast, "This link is damaged");
  await page.getByRole("link", { name: "Play" }).click();
  await page.getByLabel("Opponent").waitFor();
  expect(await toast.count()).toBe(0);

  await button(page, "Your games").click();
  await page.getByRole("dialog").getByRole("button", { name: "Back up or restore" }).click();
  await page.getByText("Safari does so after seven days").waitFor();
  await expectAccessible(page);
});

test("a reload in the same instant as two edits loses neither", async () => {
  const page = await openApp("#/beats", { axe: false });
  const editAndReload = (field) => {
    for (const text of ["a beats b", "b beats c"]) {
      field.value = text;
      field.dispatchEvent(new InputEvent("input", { bubbles: true, inputType: "insertFromPaste" }));
    }
    location.reload();
  };
  await Promise.all([page.waitForEvent("load"), editor(page).evaluate(editAndReload)]);
  await expectRules(page, "b beats c");
  await button(page, "Undo").click();
  await expectRules(page, "a beats b");
});

test("a full store is reported, a bug is not blamed on it, and the work that it refused survives a reload", async () => {
  const page = await openApp("#/beats", { axe: false });
  const failWith = (error) => page.evaluate(`IDBObjectStore.prototype.put = () => { throw ${error} }; undefined`);
  await failWith('new RangeError("too deep")');
  await editor(page).fill("a beats");
  await expectText(page.getByRole("alert"), "Parlour failed (too deep). This is a bug.");
  await failWith('new DOMException("No room", "QuotaExceededError")');
  await editor(page).fill("a beats b");
  await expectText(page.getByRole("alert"), "storage is full");
  page.on("dialog", (dialog) => dialog.accept());
  await page.reload();
  await expectRules(page, "a beats b");
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("with site data blocked, Life still runs and says that nothing is stored", async () => {
  const block = () => {
    const refuse = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get: refuse });
    IDBFactory.prototype.open = refuse;
  };
  const page = await openApp("#/life", withScript(block));
  await button(page, "Step").click();
  await expectText(page.getByTestId("population"), "39");
  await expectText(page.getByRole("alert"), "does not let Parlour store your work");
  await expectText(page.locator(".life-saved"), "Not saved");
});
