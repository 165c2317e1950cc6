import { decode } from "fast-png";
import { expect, test } from "vitest";
import { downloadFrom, expectText, openApp } from "../support/browser.ts";
import { lifeOn, openLife } from "./life-page.ts";

const isInView = (locator) =>
  locator.evaluate((element) => {
    const { top, bottom, right } = element.getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight && right <= innerWidth;
  });

test("Identify gives the same answer after a run, counts what is left, and forgets an old selection", async () => {
  const life = await openLife({ axe: false });
  const identity = life.page.getByRole("region", { name: "Identity" });
  await life.openText("x = 8, y = 3\n6bo$2o$bo3b3o!");
  await life.goTo("300");
  await life.expectReadout("300", "0");
  await life.press("Identify");
  await expectText(identity, "It dies out at generation 130.");
  await life.openText("x = 3, y = 3\nb2o$2o$bo!");
  await life.press("Identify");
  await expectText(identity, "It settles at generation 1,103, with 116 cells.");

  await life.openText("x = 9, y = 2\n2o4b3o$2o!");
  await life.keys("Control+a");
  await life.press("Identify the selection");
  await expectText(identity, "period 2");
  await life.keys("s", "Shift+ArrowLeft");
  await expectText(identity, /^Identify the selection$/);
});

test("Go to 1e400 arrives", async () => {
  const life = await openLife({ axe: false });
  await life.goTo("1e400");
  await expect.poll(life.generation).toBe(10n ** 400n);
});

test("a large elementary PNG has a pixel for each cell, and an odd rule on the board says why it stands still", async () => {
  const page = await openApp("#/life/elementary?rule=90&generations=1023", { axe: false });
  const { data } = decode((await downloadFrom(page.getByRole("button", { name: "PNG" }))).bytes);
  // The first 2^10 rows of Pascal's triangle hold 3^10 odd numbers.
  expect(data.filter((pixel) => pixel !== data[0]).length).toBe(3 ** 10);

  await page.getByRole("textbox", { name: "Generations" }).fill("9");
  await page.getByRole("textbox", { name: "Rule" }).fill("45");
  await page.getByRole("heading", { name: "Rule 45" }).waitFor();
  await page.getByRole("button", { name: "Open on the board" }).click();
  await expectText((await lifeOn(page)).warnings, "Running will not change this picture. Rule 45");
});

test("on a phone, warnings and Run are in view, and no button hides a fitted pattern", async () => {
  const life = await openLife({ size: "phone" });
  await life.openText(`Seen on a forum:\nx = 300, y = 400\n${"300o$".repeat(400)}!`);
  await expectText(life.warnings, "was ignored");
  expect(await isInView(life.warnings)).toBe(true);

  await life.press("Fit the pattern");
  const controls = await life.page.getByRole("group", { name: "View" }).boundingBox();
  const rightmostCell = (canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, canvas.height / 2, canvas.width, 1);
    const last = data.findLastIndex((red, index) => index % 4 === 0 && red < 128) / 4;
    return last < 0 ? Number.POSITIVE_INFINITY : canvas.getBoundingClientRect().left + last;
  };
  await expect.poll(() => life.board.evaluate(rightmostCell)).toBeLessThan(controls.x);

  for (const [width, height] of [
    [780, 360],
    [932, 430],
    [568, 320],
  ]) {
    await life.page.setViewportSize({ width, height });
    await life.page.evaluate("scrollTo(0, 0)");
    expect([width, await isInView(life.button("Run")), await isInView(life.board)]).toEqual([width, true, true]);
  }
});
