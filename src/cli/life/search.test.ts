import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parlour, scratchFolder } from "../../../test/support/command.ts";
import { parseRule, SoupSearcher, storeCensus } from "../../life/index.ts";
import { censusCsv, censusPage } from "../../render/life/search/files.ts";
import { soupsSavedIn, startParlour } from "./testing/running.ts";

const search = (...args) => parlour(["life", "search", ...args]);

describe("life search", () => {
  test("gives apgsearch's census as JSON and as a log", () => {
    const log = join(scratchFolder(), "log.txt");
    const { json } = search("--soups", "3", "--root", "parlour", "--threads", "2", "--json", "-o", log);
    expect(json).toMatchObject({ root: "parlour", soups: 3, objects: 18, problems: [] });
    expect(json.census).toEqual({ xs4_33: 8, xp2_7: 5, xs6_696: 4, xs7_2596: 1 });
    expect(json.samples).toEqual({ xs4_33: [0, 1, 2], xp2_7: [1], xs6_696: [0, 1, 2], xs7_2596: [0] });
    expect(readFileSync(log, "utf8")).toContain("@NUM_OBJECTS 18\n\n@CENSUS TABLE\nxs4_33 8\n");
    const [{ name, generations }] = json.longestLived;
    expect(parlour(["life", "identify", name, "--json"]).json.settlesAt).toBe(String(generations));
  });

  test("lists the rarest first, with a soup that other commands open", () => {
    const { stdout } = search(
      "-n",
      "2",
      "--root",
      "parlour",
      "--symmetry",
      "d8_1",
      "--rule",
      "HighLife",
      "--threads",
      "1",
    );
    const [name] = /soup:D8_1\/parlour0\/B36\/S23/.exec(stdout);
    expect(parlour(["life", "run", name, "--json"]).json).toMatchObject({ rule: "B36/S23", population: "457" });
  });

  test("stops when most soups explode, and says how to go on", () => {
    const { status, json } = search("--soups", "1e6", "--rule", "B2/S", "--threads", "1", "--json");
    expect(status).toBe(1);
    expect(json.census).toEqual({ zz_EXPLOSIVE: json.soups });
    expect(json.problems).toMatchObject([{ code: "rule-explodes", message: expect.stringContaining("--keep-going") }]);
  });

  test("goes on after a kill and after Ctrl-C, with the root that it chose", async () => {
    const state = join(scratchFolder(), "state.json");
    const args = ["life", "search", "--rule", "B3678/S34678", "--state", state, "--threads", "1", "--json"];
    const stopped = async (signal) => {
      const before = soupsSavedIn(state);
      const run = startParlour([...args, "--soups", "1e9"]);
      await expect.poll(() => soupsSavedIn(state), { interval: 10 }).toBeGreaterThan(before + 20);
      run.kill(signal);
      return { status: await run.status, stdout: run.stdout };
    };
    await stopped("SIGKILL");
    const { status, stdout } = await stopped("SIGINT");
    const { root, soups, problems } = JSON.parse(stdout);
    expect([status, soups, problems[0].code]).toEqual([130, soupsSavedIn(state), "interrupted"]);
    const { census, samples } = new SoupSearcher({ root, rule: parseRule("B3678/S34678") }).census(0, soups + 50);
    expect(parlour([...args, "--soups", String(soups + 50)]).json).toEqual(
      expect.objectContaining({ census, samples }),
    );
  });

  test.each([
    [JSON.stringify(storeCensus(new SoupSearcher({ root: "other" }).census(0))), "different-search"],
    ["x = 3, y = 1\n3o!", "bad-census"],
  ])("leaves alone a state file that is not its own: %#", (text, code) => {
    const state = join(scratchFolder(), "state.json");
    writeFileSync(state, text);
    expect(search("-n", "5", "--root", "mine", "--state", state, "--json").json.problems).toMatchObject([
      { code, file: state },
    ]);
    expect(readFileSync(state, "utf8")).toBe(text);
  });

  test.each([
    [["-n", "0"], 2, "1 or more"],
    [["-n", "1e9", "-o", "census.png"], 2, "Cannot tell a format"],
    [["-n", "1e9", "-o", "no/such/census.txt"], 1, "no such file or folder"],
    [["-n", "1e9", "--symmetry", "D9"], 1, "No symmetry"],
  ])("refuses %j before it starts", (args, status, message) => {
    expect(search(...args)).toMatchObject({ status, stderr: expect.stringContaining(message) });
  });
});

test("a table and a page keep a root as text", () => {
  const searcher = new SoupSearcher({ root: "=<script>," });
  const census = searcher.census(0, 3);
  const page = censusPage(census, searcher.rule);
  expect(page).not.toContain("<script>");
  expect(page.match(/<img /g)).toHaveLength(Object.keys(census.census).length);
  expect(censusCsv(census)).toMatch(/^xs4_33,block,\d+,0\.\d+,54542351170150,soup:%3D%3Cscript%3E%2C\d/m);
});
