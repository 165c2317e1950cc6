import { test } from "vitest";
import { writePayload } from "../../src/web/kit/link.ts";
import { expectText, openApp } from "../support/browser.ts";
import { randomWalk } from "../support/random-walk.ts";

const editor = (page) => page.getByRole("textbox", { name: "Rules or chart" });

test("nothing entered in Beats is lost on a random walk", async () => {
  await randomWalk(await openApp("#/beats", { axe: false }), {
    list: "Your games",
    read: (page) => editor(page).inputValue(),
    async enter(page, n) {
      await editor(page).fill(`typed${n}x beats b`);
      return `typed${n}x`;
    },
    async open(page, n) {
      await page.goto(`${page.url()}?s=${await writePayload(1, JSON.stringify({ text: `linked${n}x beats b` }))}`);
      await expectText(page.getByRole("region", { name: "Equilibrium" }), `linked${n}x`);
      return `linked${n}x`;
    },
  });
});
