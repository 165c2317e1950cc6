// The main job of each view, and that its work survives a reload. test/browser holds the rest, in Chromium.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { readApp } from "../../src/cli/web/app-files.ts";
import { serveApp } from "../../src/cli/web/server.ts";
import { startFirefox, startWebKit } from "./drivers.ts";
import { userOf } from "./user.ts";

const example = (name) => readFileSync(resolve(import.meta.dirname, "../../examples/bowling/league", name), "utf8");

describe.each([
  ["Firefox", startFirefox],
  ["WebKit", startWebKit],
])("in %s", (_, start) => {
  let site: Awaited<ReturnType<typeof serveApp>>;
  let user: ReturnType<typeof userOf>;
  beforeAll(async () => {
    site = await serveApp(readApp(resolve(import.meta.dirname, "../../dist/web")), 0);
    user = userOf(await start(), site.url);
  });
  afterAll(async () => {
    await user?.close();
    site?.server.close();
  });

  test("Life runs a pattern far, identifies another, and undoes after a reload", async () => {
    const population = "[data-testid=population]";
    await user.visit("#/life");
    await user.fill("Go to generation", "1e30\n");
    await user.sees("166,666,666,666,666,666,666,666,666,713", population);
    await user.drop("r.rle", "x = 3, y = 3\nb2o$2o$bo!");
    await user.sees(/^5$/, population);
    await user.press("Identify");
    await user.sees("It settles at generation 1,103, with 116 cells.");
    await user.fill("Go to generation", "821\n");
    await user.sees(/^319$/, population);
    await user.sees("Saved", ".life-saved");
    await user.reload();
    await user.sees(/^319$/, population);
    await user.press("Undo");
    await user.sees(/^5$/, population);
  });

  test("Life finishes a run that is long enough to start threads", async () => {
    await user.drop("acorn.rle", "x = 7, y = 3\nbo$3bo$2o2b3o!");
    await user.sees(/^7$/, "[data-testid=population]");
    await user.fill("Go to generation", "1e300\n");
    await user.sees("1.00e300");
    await user.sees(/^633$/, "[data-testid=population]");
  });

  test("Beats solves a chart, rebalances it, and keeps typed rules through an immediate reload and a link", async () => {
    await user.visit("#/beats");
    await user.sees("Knight42.9%3/7");
    await user.press("Find a fix");
    await user.press("Preview");
    await user.press("Apply");
    await user.sees("All 6 moves are viable");
    await user.fill("Rules or chart", "ant beats bee\nbee beats cat\ncat beats ant");
    await user.reload();
    await user.sees("ant33.3%");
    await user.press("Share");
    await user.sees("Share by link");
    const link = await user.evaluate(() => document.querySelector("dialog input").value);
    await user.press("Close");
    await user.drop("other.rules", "x beats y");
    await user.sees("x100");
    await user.goto(link);
    await user.sees("ant33.3%");
    await user.press("Your games");
    await expect.poll(() => user.evaluate(() => document.querySelectorAll(".documents .entry").length)).toBe(3);
    await user.press("Close");
  });

  test("bowling scores a game into the history, and runs a league from its files", async () => {
    await user.visit("#/bowling");
    await user.fill("Bowler 1", "Ann\n");
    await user.press("Strike");
    await user.type("7/9-x-88/-6xxx81");
    await user.reload();
    await user.sees("Ann: 167");
    await user.press("End session");
    await user.visit("#/bowling/history");
    await user.sees("167 pins in 1 game");

    await user.press("League");
    await user.sees("Open files");
    await user.drop("bylaws.yaml", example("bylaws.yaml"));
    await user.sees("before week 1");
    await user.drop("week-01.csv", example("scores/week-01.csv"));
    await user.press(/^Take \d+ games$/);
    await user.reload();
    await user.sees(/after week 1.*Night Owls/s);
  });

  test.each(["invaders", "asteroids"])("%s is played, and the bot's game is checked", async (game) => {
    await user.visit(`#/${game}`);
    await user.sees(new RegExp(game, "i"), "h1");
    await user.press("Play");
    await user.type(" ");
    await user.press("Pause");
    await user.press("End game");
    // Even so short a game may have scored, and then it asks for a name.
    await user.reload();
    await user.press("Watch the bot");
    await user.sees(/Checked from its inputs.*[1-9][\d,]+ points/s);
  });

  test("a backup holds the work of the views above", async () => {
    await user.visit("#/");
    await user.press("Back up or restore");
    await user.evaluate(() => {
      URL.createObjectURL = (file) => {
        file.text().then((text) => Object.assign(window, { backup: text }));
        return "";
      };
      HTMLAnchorElement.prototype.click = () => {};
    });
    await user.press("Save a backup");
    const kinds = () => user.evaluate(() => JSON.parse(window.backup ?? "{}").documents?.map(({ kind }) => kind) ?? []);
    await expect.poll(kinds).toEqual(expect.arrayContaining(["life.pattern", "beats.workspace", "bowling.league"]));
  });
});
