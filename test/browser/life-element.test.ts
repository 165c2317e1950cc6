// <parlour-life> on pages that are not the app's.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { APP_FOLDER, expectAccessible, openApp } from "../support/browser.ts";
import { parlour, scratchFolder } from "../support/command.ts";

const SCRIPT = join(APP_FOLDER, "parlour-life.js");
const GLIDER = "x = 3, y = 3\nbo$2bo$3o!";
const GUN = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";

/** A page with some HTML, and files beside it. Any request to another host fails the test. */
async function pageWith(html, { files = {}, ...options } = {}) {
  const served = { ...files, "index.html": html };
  const before = (context) =>
    context.route("**/site/*", (route) => {
      const name = route.request().url().split("/").at(-1);
      const contentType = name.endsWith(".html") ? "text/html" : "application/octet-stream";
      return route.fulfill({ body: served[name], contentType });
    });
  return openApp("site/index.html", { before, ...options });
}

const site = (body) =>
  `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,"><title>Blog</title>
  <script src="../parlour-life.js"></script><main><h1>Blog</h1>${body}</main>`;
const readout = (element) => element.locator("[part=readout]").textContent();
const generationOf = (element) => element.evaluate((node) => node.generation);

test("the script is under 150 KB gzipped", () => {
  expect(gzipSync(readFileSync(SCRIPT)).length).toBeLessThan(150_000);
});

test("it steps, identifies and rewinds by mouse and keyboard, and HashLife is behind it", async () => {
  const page = await pageWith(site(`<parlour-life>\n    ${GUN}\n  </parlour-life>`));
  const element = page.locator("parlour-life");
  await element.getByRole("button", { name: "Step" }).click();
  await expect.poll(() => readout(element)).toBe("Gen 1 · Pop 39");
  await element.getByRole("application").press("i");
  await element.getByText("linear growth of period 30").waitFor();
  await expectAccessible(page);
  await element.getByRole("application").press("r");
  await element.evaluate((node) => node.step("1e30"));
  await expect.poll(() => element.evaluate((node) => String(node.population))).toBe("166666666666666666666666666713");

  await element.getByRole("application").press("+");
  expect(await element.getByRole("combobox").inputValue()).toBe("60 a second");
  await element.getByRole("application").press("Enter");
  await element.getByRole("button", { name: "Pause" }).click();
});

test("it takes a src, follows a change of text, and says what it cannot read", async () => {
  const files = { "blinker.rle.gz": Buffer.concat([gzipSync("3"), gzipSync("o!")]) };
  const page = await pageWith(site('<parlour-life src="blinker.rle.gz" rule="HighLife"></parlour-life>'), {
    files,
    size: "phone",
  });
  const element = page.locator("parlour-life");
  await element.getByRole("button", { name: "Identify" }).tap();
  await element.getByText("Blinker: an oscillator of period 2.").waitFor();
  await element.getByRole("img", { name: /rotor/ }).waitFor();
  await element.evaluate((node) => {
    node.removeAttribute("src");
    node.textContent = "x = 1, y = 1\n2o<img src=x>!";
  });
  await expect.poll(() => element.getByRole("alert").textContent()).toMatch(/^line 2, column 3: "<" is not a cell/);
  const { name } = await element.evaluate(
    (node, text) => Object.assign(node, { textContent: text }).identify(),
    GLIDER,
  );
  expect(name).toBe("glider");
});

test("of many on a page, those in view all play, and the rest cost nothing", async () => {
  const small = `<parlour-life autoplay style="display: inline-flex; width: 7rem; height: 9rem">${GUN}</parlour-life>`;
  const far = `<div style="height: 300vh"></div><parlour-life autoplay src="far.rle"></parlour-life>`;
  const page = await pageWith(site(small.repeat(50) + far), { files: { "far.rle": GLIDER }, axe: false });
  const all = page.locator("parlour-life");
  const generations = () => all.evaluateAll((nodes) => nodes.map((node) => Number(node.generation ?? -1)));
  await expect.poll(async () => (await generations()).filter((generation) => generation > 3).length).toBe(50);
  expect(await generationOf(all.last())).toBeUndefined();

  await all.last().scrollIntoViewIfNeeded();
  await expect.poll(() => all.first().locator("canvas").getAttribute("width")).toBe("0");
  const asleep = await generations();
  await expect.poll(() => generationOf(all.last())).toBeGreaterThan(asleep.at(-1) + 5);
  expect((await generations()).slice(0, 50)).toEqual(asleep.slice(0, 50));
  await all.first().scrollIntoViewIfNeeded();
  await expect.poll(() => generationOf(all.first())).toBeGreaterThan(asleep[0]);
});

test("life run writes a page that needs no other file", async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "a.rle"), `#N Zoë's </title><script>alert(1)</script>\n${GLIDER}`);
  expect(parlour(["life", "run", "a.rle", "-g", "8", "-o", "a.html"], { cwd }).status).toBe(0);
  const page = await pageWith(readFileSync(join(cwd, "a.html")));
  expect(await page.title()).toBe("Zoë's </title><script>alert(1)</script>");
  await page.getByRole("button", { name: "Step" }).click();
  await expect.poll(() => readout(page)).toBe("Gen 9 · Pop 5");
});
