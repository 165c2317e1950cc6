import { expect, onTestFinished, test } from "vitest";
import { readApp } from "../../src/cli/web/app-files.ts";
import { serveApp } from "../../src/cli/web/server.ts";
import { APP_FOLDER, expectText, openApp } from "../support/browser.ts";

const PATH = "club/games/";

/** A static host with the app under a path, after one visit. */
async function visitHost() {
  const files = new Map([...readApp(APP_FOLDER)].map(([name, content]) => [PATH + name, content]));
  const { server, url } = await serveApp(files, 0);
  onTestFinished(() => server.close());
  const page = await openApp("#/", { url: url + PATH, serviceWorkers: "allow", axe: false });
  await page.getByText("Ready to work offline").waitFor();
  const edit = (name, change) => files.set(PATH + name, Buffer.from(change(String(files.get(PATH + name)))));
  return { page, server, edit };
}

test("works with its host gone after one visit, and can be installed", async () => {
  const { page, server } = await visitHost();
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  server.close();
  server.closeAllConnections();
  await page.reload();
  await expectText(page.getByRole("heading", { level: 1 }), "Five old games");
  for (const game of ["Bowling", "Beats", "Invaders", "Life"]) {
    await page.getByRole("navigation", { name: "Games" }).getByRole("link", { name: game }).click();
    await expectText(page.getByRole("heading", { level: 1 }), new RegExp(`^${game}$`));
  }
  await page.getByRole("button", { name: "Step", exact: true }).click();
  await expectText(page.getByTestId("population"), "39");
});

test("a new version waits until the user asks for it", async () => {
  const { page, edit } = await visitHost();
  edit("index.html", (html) => html.replace("<body>", '<body data-build="next">'));
  edit("service-worker.js", (script) => script.replace(/[0-9a-f]{16}/, "next"));
  const build = () => page.evaluate("document.body.dataset.build");

  await page.evaluate("navigator.serviceWorker.ready.then((registration) => registration.update()).then(() => {})");
  await page.getByText("A new version of Parlour is ready.").waitFor();
  await page.reload();
  expect(await build()).toBeUndefined();

  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Reload" }).click()]);
  expect(await build()).toBe("next");
});
