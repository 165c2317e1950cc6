import { expect, test } from "vitest";
import { expectText } from "../support/browser.ts";
import { openLife } from "./life-page.ts";

async function drag(life, from, to) {
  const { mouse } = life.page;
  await mouse.move(...(await life.pointAt(...from)));
  await mouse.down();
  await mouse.move(...(await life.pointAt(...to)));
  await mouse.up();
}

test("draw, select, turn, move, paste, fill and undo with the mouse", async () => {
  const life = await openLife();
  await life.newBoard();
  await drag(life, [0, 0], [3, 0]);
  await drag(life, [0, 1], [0, 1]);
  await drag(life, [3, 0], [3, 0]);
  expect(await life.copied()).toBe("x = 3, y = 2, rule = B3/S23 3o$o!");

  await life.page.getByRole("radio", { name: "Select" }).check();
  await drag(life, [0, 0], [2, 1]);
  await life.press("Rotate clockwise");
  await life.press("Flip top to bottom");
  await drag(life, [1, 1], [6, 1]);
  await life.press("Place");
  expect(await life.copied()).toBe("x = 2, y = 3, rule = B3/S23 bo$bo$2o!");

  await life.page.mouse.move(...(await life.pointAt(1, 1)));
  await life.paste("[code]x = 3, y = 1, rule = B3/S23\n3o![/code]");
  await life.press("Place");
  await life.press("Deselect");
  expect(await life.copied()).toBe("x = 7, y = 3, rule = B3/S23 6bo$3o3bo$5b2o!");

  await drag(life, [-9, -4], [-5, -1]);
  await life.press("Random fill");
  await life.page.getByLabel("Density").fill("100");
  await life.press("Fill");
  await life.expectReadout("0", "27");
  await life.press("Undo");
  await life.expectReadout("0", "7");
  await life.press("Redo");
  await life.expectReadout("0", "27");
});

test("draw in any state, select and run by keyboard alone, and change the rule", async () => {
  const life = await openLife({ axe: false });
  await life.newBoard("Brian's Brain");
  await life.keys("c", "ArrowRight", ".", "c", "s", "Shift+ArrowLeft", "x", "ArrowDown", "Enter", "Escape");
  expect(await life.copied()).toBe("x = 2, y = 1, rule = /2/3 BA!");
  await life.keys("Space");
  await life.expectReadout("1", "1");
  await life.keys("b");
  await life.expectReadout("0", "2");

  const rule = life.page.getByLabel("Rule", { exact: true });
  await rule.fill("B9/S23");
  await rule.press("Enter");
  await expectText(life.page.getByRole("alert"), "B9/S23");
  await rule.fill("highlife:t20,10");
  await rule.press("Enter");
  await life.page.getByText("HighLife · 2 states · 20 × 10 torus").waitFor();
  await expectText(life.warnings, "put in state 1");
});

test("a tap draws, and a pinch zooms without drawing", async () => {
  const life = await openLife({ size: "phone", axe: false });
  await life.newBoard();
  const [x, y] = await life.pointAt(0, 0);
  await life.page.touchscreen.tap(x, y);
  await life.expectReadout("0", "1");
  const darkCells = (canvas) => {
    const redAt = (cell) =>
      canvas.getContext("2d").getImageData(canvas.width / 2 + 16 * cell + 8, canvas.height / 2 + 8, 1, 1).data[0];
    return [-1, 0, 1].map((cell) => redAt(cell) < 128);
  };
  await expect.poll(() => life.board.evaluate(darkCells)).toEqual([false, true, false]);
  const devtools = await life.page.context().newCDPSession(life.page);
  const touch = (type, ...offsets) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints: offsets.map((dx, id) => ({ x: x + dx, y, id })) });
  await touch("touchStart", -40);
  await touch("touchStart", -40, 40);
  await touch("touchMove", -81, 81);
  await touch("touchEnd");
  await expectText(life.page.getByTestId("scale"), "1:32");
  await life.expectReadout("0", "1");
});
