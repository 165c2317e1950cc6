import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { readApp } from "../../src/cli/web/app-files.ts";
import { APP_FOLDER, expectText, openApp } from "../support/browser.ts";
import { openLife } from "./life-page.ts";

const TYPES = { html: "text/html", js: "text/javascript", css: "text/css", svg: "image/svg+xml" };

test("a long run takes on threads, and gives Golly's population", async () => {
  const life = await openLife({ axe: false });
  const cores = await life.page.evaluate("navigator.hardwareConcurrency");
  const devtools = await life.page.context().browser().newBrowserCDPSession();
  const helpers = async () =>
    (await devtools.send("Target.getTargets")).targetInfos.filter(({ url }) => url.startsWith("blob:"));
  await life.openText("x = 4, y = 4, rule = B2/S\n2o$3bo$bo$obo!");
  await life.goTo("1500");
  await expectText(life.page.getByTestId("population"), "911,933");
  expect((await helpers()).length > 0).toBe(cores > 1);
});

test("on a host that sends no headers, the service worker isolates the app from the second visit", async () => {
  const files = readApp(APP_FOLDER);
  const host = createServer(({ url }, response) => {
    const name = url.slice(1) || "index.html";
    response.writeHead(200, { "Content-Type": TYPES[name.split(".").at(-1)] ?? "text/plain" }).end(files.get(name));
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => host.close());
  const url = `http://127.0.0.1:${host.address().port}/`;
  const page = await openApp("#/life", { url, serviceWorkers: "allow", axe: false });
  const step = async (population) => {
    await page.getByRole("button", { name: "Step", exact: true }).click();
    await expectText(page.getByTestId("population"), population);
  };
  expect(await page.evaluate("crossOriginIsolated")).toBe(false);
  await step("39");
  await page.evaluate("navigator.serviceWorker.ready.then(() => {})");
  await page.reload();
  expect(await page.evaluate("crossOriginIsolated")).toBe(true);
  await expectText(page.getByTestId("population"), /36|39/);
});
