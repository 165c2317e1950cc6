// Opens the built app in Chromium. A test fails if its pages log an error or ask another host for anything,
// or if they end with a serious axe finding or wider than the screen.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { chromium } from "playwright-core";
import { afterAll, expect, inject, onTestFinished } from "vitest";
import { readApp } from "../../src/cli/web/app-files.ts";
import { serveApp } from "../../src/cli/web/server.ts";

export const APP_FOLDER = resolve(import.meta.dirname, "../../dist/web");
export const SIZES = ["desktop", "phone"];

const DEVICES = {
  desktop: { viewport: { width: 1280, height: 800 } },
  phone: { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true },
};

/** Chromium would otherwise start two more renderers for each profile, for a toolbar that nobody sees. */
const UNSEEN_FEATURES =
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,WebUIReloadButton,InitialWebUI,PreloadTopChromeWebUI,SpareRendererForSitePerProcess";
/** The switch replaces Playwright's own, so it repeats those features that call other hosts or upset automation. */
const UNWANTED_FEATURES =
  "AimEnabled,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch,LensOverlay,HttpsUpgrades,PaintHolding,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose";
const SWITCHES = ["--disable-gpu", "--disable-quic", `--disable-features=${UNSEEN_FEATURES},${UNWANTED_FEATURES}`];

let browser: ReturnType<typeof chromium.launch> | undefined;
let site: ReturnType<typeof serveApp> | undefined;

afterAll(async () => {
  await (await browser)?.close();
  (await site)?.server.close();
});

/**
 * A page at `route`, such as `#/life`, in a new browser profile. The options are `size`, `before(context)` to prepare
 * the profile, `url` for another server, `axe: false` to skip the closing check, and any of Playwright's for a context.
 */
export async function openApp(route = "#/", { size = "desktop", before, url, axe = true, ...options } = {}) {
  browser ??= chromium.launch({ executablePath: inject("chromium"), args: SWITCHES });
  site ??= serveApp(readApp(APP_FOLDER), 0);
  const home = url ?? (await site).url;
  const context = await (await browser).newContext({
    ...DEVICES[size],
    locale: "en-GB",
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  context.setDefaultTimeout(30_000);
  // Otherwise every test would download the whole app for offline use.
  if (options.serviceWorkers !== "allow") await context.addInitScript("delete Navigator.prototype.serviceWorker");
  const faults = watchForFaults(context, new URL(home).origin);
  await before?.(context);
  const page = await context.newPage();
  onTestFinished(async ({ task }) => {
    try {
      if (axe && !page.isClosed() && task.result?.state !== "fail") await expectAccessible(page);
      expect(faults).toEqual([]);
    } finally {
      await context.close();
    }
  });
  await page.goto(new URL(route, home).href);
  await page.locator("main h1").waitFor({ state: "attached" });
  await page.locator("main p.loading").waitFor({ state: "detached" });
  return page;
}

function watchForFaults(context, origin) {
  const faults = [];
  context.on("console", (message) => message.type() === "error" && faults.push(`console: ${message.text()}`));
  context.on("weberror", (error) => faults.push(`uncaught: ${error.error().stack}`));
  context.on("request", (request) => {
    const address = new URL(request.url());
    if (address.protocol !== "data:" && address.origin !== origin) faults.push(`other host: ${address}`);
  });
  return faults;
}

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  const findings = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`));
  expect(findings).toEqual([]);
  const width = await page.evaluate("document.documentElement.scrollWidth");
  expect(width, "the page's width").toBeLessThanOrEqual(page.viewportSize().width);
}

/** Waits until the text of what `locator` finds holds a string or matches a pattern. */
export async function expectText(locator, expected) {
  await expect.poll(async () => (await locator.allTextContents()).join("\n")).toMatch(expected);
}

/** Presses a button that opens the file picker, and picks a file with this name and content. */
export async function chooseFile(button, name, content) {
  const [picker] = await Promise.all([button.page().waitForEvent("filechooser"), button.click()]);
  await picker.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
}

export async function dropFile(page, name, content) {
  const drop = ([fileName, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(bytes)], fileName));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  };
  await page.evaluate(drop, [name, [...Buffer.from(content)]]);
}

/** Presses a button that saves a file, and gives that file. */
export async function downloadFrom(button) {
  const [download] = await Promise.all([button.page().waitForEvent("download"), button.click()]);
  const bytes = readFileSync(await download.path());
  return { name: download.suggestedFilename(), bytes, text: bytes.toString("utf8") };
}

/** Presses Share, and gives the link. */
export async function shareLink(page, label = "Share") {
  await page.getByRole("button", { name: label, exact: true }).click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await page.getByRole("dialog", { name: "Share by link" }).getByRole("button", { name: "Close" }).click();
  return link;
}
