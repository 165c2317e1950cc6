import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  chooseFile,
  downloadFrom,
  dropFile,
  expectAccessible,
  expectText,
  openApp,
  SIZES,
  shareLink,
} from "../support/browser.ts";
import { openLife } from "./life-page.ts";

const SAMPLE_LINK = readFileSync(new URL("fixtures/life-link-v1.txt", import.meta.url), "utf8").trim();
const MARKUP = "<img src=x onerror=alert(1)>";
const GLIDER = `#N ${MARKUP}\n#C </p>${MARKUP}\nx = 3, y = 3\nbo$2bo$3o!`;
/** Every live cell steps to the right, and changes between states 1 and 2. */
const MARCH_RULE = `@RULE March\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none
var a={0,1,2}\nvar b=a\nvar c=a\nvar d=a\na,b,c,d,0,0\na,b,c,d,1,2\na,b,c,d,2,1\n@COLORS\n0 0 0 0\n1 255 0 0\n2 0 0 255\n`;

describe.each(SIZES)("on a %s", (size) => {
  test("open a classic, learn what it is, and go to any generation and back", async () => {
    const life = await openLife({ size, colorScheme: size === "phone" ? "dark" : "light" });
    await life.expectReadout("0", "36");
    await life.goTo("1e30");
    await life.expectReadout(`1${",000".repeat(10)}`, "166,666,666,666,666,666,666,666,666,713");

    await life.press("Open");
    await life.page.getByRole("button", { name: /^R-pentomino/ }).waitFor();
    if (size === "desktop") await expectAccessible(life.page);
    await life.page.getByRole("button", { name: /^R-pentomino/ }).click();
    await life.press("Identify");
    await expectText(life.page.getByRole("region", { name: "Identity" }), /generation 1,103.*Block8.*Glider6/is);
    await life.goTo("1103");
    await life.expectReadout("1,103", "116");
    await life.goTo("-282");
    await life.expectReadout("821", "319");
    await life.page.getByRole("img", { name: /^Population plot/ }).waitFor();
  });
});

test("files open by picker and by drop, their markup stays text, and they go out by export and link", async () => {
  const life = await openLife({ axe: false }, SAMPLE_LINK);
  const { page } = life;
  await life.expectReadout("7", "3");
  await life.press("Open");
  await chooseFile(life.button("Choose a file"), "glider.rle", GLIDER);
  await expectText(page.getByRole("region", { name: "About the pattern" }), `${MARKUP}</p>${MARKUP}`);
  expect(await page.locator("img").count()).toBe(0);
  for (const [format, holds] of [
    ["svg", "&lt;img src=x"],
    ["gif", "GIF89a"],
    ["rle", "bo$2bo$3o!"],
  ]) {
    await life.press("Export");
    await page.getByLabel("Format").selectOption(format);
    const { name, text } = await downloadFrom(life.button("Download"));
    expect([name, text.includes(holds)]).toEqual([`img-src-x-onerror-alert-1.${format}`, true]);
  }

  await dropFile(page, "notes.txt", "Dear diary,\nnothing today.");
  await expectText(page.getByRole("alert"), /notes\.txt, line 1/);
  await dropFile(page, "march.rle", "x = 3, y = 1, rule = March\nA.B!");
  await expectText(page.getByRole("alert"), /March.*unknown/);
  await life.expectReadout("0", "5");
  await dropFile(page, "March.rule", MARCH_RULE);
  await life.expectReadout("0", "2");
  await life.press("Step");
  await life.expectReadout("1", "2");
  await life.paste(MARCH_RULE.replace("March", "Stroll"));
  await page.getByText("Loaded the rule Stroll.").waitFor();

  const link = await shareLink(page);
  const friend = await openLife({ axe: false }, link);
  await friend.expectReadout("1", "2");
  expect(await friend.copied()).toMatch(/^x = 3, y = 1, rule = March B\.A!\s+@RULE March/);
  await friend.page.goto(link.slice(0, -9));
  await expectText(friend.page.getByRole("alert"), "This link is damaged");
  await friend.expectReadout("1", "2");
});

test("at full speed the board still zooms out to 2^100, pans and stops", async () => {
  const life = await openLife({ axe: false });
  await life.press("New");
  await life.page.getByLabel("Soup's side").fill("400");
  await life.press("Random soup");
  await life.page.getByLabel("Speed").selectOption("Step 2^64");
  await life.press("Run");
  await expect.poll(life.generation).toBeGreaterThan(0n);
  await life.keys(...Array(10).fill("{"), "ArrowRight");
  await life.board.hover();
  await expectText(life.page.getByTestId("scale"), "2^100:1");
  await expectText(life.page.getByTestId("cell"), /x \d\.\d\de31 /);
  await life.press("Stop");
  await life.press("Rewind");
  await expect.poll(life.generation).toBe(0n);
});

test("the elementary view shows all 256 rules, and builds one case by case", async () => {
  const page = await openApp("#/life/elementary?rule=30&generations=2", { size: "phone", axe: false });
  const drawing = () =>
    page.getByRole("img", { name: /^Rule/ }).evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, 5, 3);
      return data
        .filter((_, index) => index % 4 === 3)
        .map(Boolean)
        .join("");
    });
  expect(await page.locator("nav[aria-label='All 256 rules'] a").count()).toBe(256);
  expect(await drawing()).toBe(["00100", "01110", "11001"].join(""));
  await page.getByRole("button", { name: "110 gives a live cell" }).click();
  await page.getByRole("button", { name: "010 gives a live cell" }).click();
  await expectText(page.getByRole("heading", { level: 2 }), "Rule 90");
  expect(await drawing()).toBe(["00100", "01010", "10001"].join(""));
  await expectAccessible(page);

  await page.getByRole("button", { name: "Open on the board" }).click();
  await expectText(page.getByTestId("population"), /^5$/);
});
