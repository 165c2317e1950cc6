// The app with rules and files beyond Life's own.
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { downloadFrom, expectText } from "../support/browser.ts";
import { openLife } from "./life-page.ts";

const FADE =
  "@RULE Fade\n@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\n1,0,0,2\n@NAMES\n1 ember\n2 ash\n";

test("a zip opens with its rule, names its states, and offers its other patterns", async () => {
  const life = await openLife();
  const files = { "Fade.rule": FADE, "big.rle": "x = 3, y = 1, rule = Fade\nA.A.A!", "parts/small.rle": "3o!" };
  const zip = zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));
  await life.press("Open");
  const chooser = life.page.waitForEvent("filechooser");
  await life.page.getByText("Choose a file").click();
  await (await chooser).setFiles({ name: "demo.zip", mimeType: "application/zip", buffer: Buffer.from(zip) });
  await life.expectRule("Fade");
  await life.keys("d");
  await life.page.getByRole("radio", { name: "2: ash" }).check();
  await life.page.getByText("2: ash").waitFor();
  await life.page.getByLabel("Pattern in the zip").selectOption("parts/small.rle");
  await life.expectRule("B3/S23");
  await expectText(life.title, "small");
  expect(await life.page.getByLabel("Pattern in the zip").inputValue()).toBe("parts/small.rle");

  await life.openText("x = 3, y = 1, rule = R2,C2,S3-5,B0-2:T20,20\n3o!");
  await life.press("Open it as true states");
  await life.expectRule("R2,C0,M1,S4..6,B0..2,NMLiteral:T20,20");
});

test("a click lands on the hexagon or the triangle under it, and a pasted triangle does not turn over", async () => {
  const life = await openLife({ axe: false });
  const hover = async (x, y) => {
    const box = await life.board.boundingBox();
    await life.page.mouse.move(box.x + box.width / 2 + x, box.y + box.height / 2 + y);
  };
  const cell = life.page.getByTestId("cell");
  await life.newBoard("B2/S34H");
  // Four rows down, a row has moved two cells to the left.
  await hover(4, 72);
  await expectText(cell, "x 2 y 4");
  await life.newBoard("B1/SLE");
  // The triangle at (0, 0) points down, so its top reaches over the next column, and its foot does not.
  await hover(20, 3);
  await expectText(cell, "x 0 y 0");
  await hover(14, 25);
  await expectText(cell, "x 1 y 0");
  await life.openText("x = 1, y = 1, rule = B1/SLE\n41bo!");
  for (const x of [100, 112]) {
    await hover(x, 100);
    await life.paste("x = 1, y = 1, rule = B1/SLE\no!");
    await life.button("Place").waitFor();
    expect(await life.copied()).toMatch(/ o!$/);
    expect(await life.page.evaluate(() => navigator.clipboard.readText())).not.toMatch(/Pos=/);
    await life.press("Cancel");
  }
});

test("identify draws the rotor and the stator, and Share gives the pattern for another page", async () => {
  const life = await openLife({ size: "phone" });
  await life.openText("#N <b>Blinker\n3o!");
  await life.press("Identify");
  await life.page.getByRole("img", { name: "The rotor and the stator" }).waitFor();
  await life.page.getByText("B3i/S2i to B2-a345678/S01c2345678").waitFor();
  await life.press("Share");
  const snippet = await life.page.getByLabel("On your own page").inputValue();
  expect(snippet).toMatch(
    /^<script src="parlour-life.js".*<parlour-life>\n#N &lt;b&gt;Blinker\n.*3o!\n<\/parlour-life>/s,
  );
  const { text } = await downloadFrom(life.button("Download a whole page"));
  expect(text).toMatch(/3o!\n<\/parlour-life>.*customElements/s);
});
