import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { COMMAND, parlour, scratchFolder } from "../../../test/support/command.ts";

const run = (words, options = {}) => parlour(["life", "run", ...words.split(" ")], options);
const fade = (last) => `@RULE Fade\n@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\n1,0,0,${last}\n`;

function folderWith(files) {
  const cwd = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(join(cwd, name, ".."), { recursive: true });
    writeFileSync(join(cwd, name), content);
  }
  return { cwd };
}

test("figures of any size are exact, as strings", () => {
  expect(run("gosper-gun -g 1e30 --json").json).toMatchObject({
    rule: "B3/S23",
    generation: String(10n ** 30n),
    population: "166666666666666666666666666713",
    background: 0,
    warnings: [],
  });
});

test.each(["auto", "tiles", "hashlife", "world"])("the %s engine gives the R-pentomino's known end", (engine) => {
  const { population, bounds } = run(`- -g 1,103 --engine ${engine} --json`, { input: "b2o$2o$bo!" }).json;
  expect([population, bounds]).toEqual(["116", { left: "-240", top: "-258", right: "260", bottom: "266" }]);
});

test("the summary is for people", () => {
  expect(run("acorn -g 5206").stdout).toMatch(
    /generation +5,206\npopulation +633\nbounds +\(-1123, -1247\) to \(1201, 1249\), 2,325 x 2,497\n$/,
  );
});

test("an apgcode takes --rule, and B0 shows in the background", () => {
  expect(run("xq4_153 -g 1 --rule b03s23 --json").json).toMatchObject({
    rule: "B03/S23",
    population: "17",
    background: 1,
  });
});

test("a file hides the bundled pattern of its name, and may be gzipped", () => {
  expect(run("glider -g 1 --json", folderWith({ glider: gzipSync("2o!") })).json).toMatchObject({
    population: "0",
    bounds: null,
  });
});

test("a rule file is found inside the pattern, in --rules-dir, beside the pattern, or by its path", () => {
  const pattern = "x = 1, y = 1, rule = Fade\nA!\n";
  const here = folderWith({
    "a/p.rle": pattern,
    "a/q.rle": pattern + fade(1),
    "a/fade.rule": fade(2),
    "b/Fade.rule": fade(0),
  });
  const cellsAfter = (words) => run(`${words} -g 1 -o -`, here).stdout.split("\n")[2];
  const ways = ["a/q.rle --rules-dir b", "a/p.rle --rules-dir b", "a/p.rle", "a/p.rle --rule b/Fade.rule"];
  expect(ways.map(cellsAfter)).toEqual(["A!", "!", "B!", "!"]);
  expect(run("-", { input: pattern }).stderr).toMatch(/line 1: .*"Fade".*--rules-dir/);
});

describe("--every", () => {
  test("prints CSV, which ends at the last generation", () => {
    expect(run("gosper-gun -g 100 --every 30").stdout).toBe(
      "generation,population\n0,36\n30,41\n60,46\n90,51\n100,63\n",
    );
  });

  test("can go into JSON and a file", () => {
    const here = folderWith({});
    expect(run("diehard -g 130 --every 129 -o t.csv --json", here).json.samples.at(1)).toEqual({
      generation: "129",
      population: "2",
    });
    expect(readFileSync(join(here.cwd, "t.csv"), "utf8")).toBe("generation,population\n0,7\n129,2\n130,0\n");
  });
});

describe("-o", () => {
  test.each([
    ["a.rle", /^#CXRLE Pos=2,2 Gen=8\n/, []],
    ["a.MC.gz", /^\[M2\].*#G 8\n/s, []],
    ["a.cells", /^!Name: Glider\n/, ["position-lost", "generation-lost"]],
    ["a.lif", /^#Life 1.05\n/, ["generation-lost"]],
    ["a_106.lif", /^#Life 1.06\n3 2\n/, ["generation-lost", "comments-lost"]],
    ["a.png", /^.PNG/, []],
    ["a.svg", /^<svg /, []],
    ["a.gif", /^GIF89a/, []],
  ])("%s", (name, start, warnings) => {
    const here = folderWith({});
    const { json } = run(`glider -g 8 -o ${name} --json`, here);
    expect([json.generation, json.warnings.map(({ code }) => code)]).toEqual(["8", warnings]);
    const bytes = readFileSync(join(here.cwd, name));
    expect((name.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString("latin1")).toMatch(start);
  });

  test("a pattern too large for its format leaves the old file as it was", () => {
    const here = folderWith({ "a.rle": "old" });
    expect(run("gosper-gun -g 1e12 -o a.rle", here)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/limit.*\.mc/),
    });
    expect([readdirSync(here.cwd), readFileSync(join(here.cwd, "a.rle"), "utf8")]).toEqual([["a.rle"], "old"]);
  });
});

test("a 3D glider moves, and is saved as RLE3", () => {
  const input = "3D version=1 size=30 pos=5,5,5\nx=3 y=3 z=2 rule=3D5..7/6\nbo$2bo$3o/bo$2bo$3o!";
  expect(run("- -g 4 --json", { input }).json).toMatchObject({
    population: "10",
    bounds: { left: "6", top: "6", front: "5" },
  });
  expect(run("- -g 4 -o -", { input }).stdout).toContain("pos=6,6,5");
});

test.each([
  ["missing.rle", 1, "cannot-read"],
  ["glidr", 1, "unknown-pattern"],
  ["glider --rule B9/S", 1, "bad-rule"],
  ["glider --rule Life.rule", 1, "cannot-read"],
  ["glider --rules-dir nowhere", 1, "cannot-read"],
  ["glider -g 9^9^9", 2, "bad-usage"],
  ["glider -g 1e9999", 1, "limit-exceeded"],
  ["glider -g 1e9 --every 1", 1, "limit-exceeded"],
  ["glider -o a.doc", 2, "bad-usage"],
  ["glider -o nowhere/a.rle", 1, "cannot-write"],
])("%s ends with status %i", (words, status, code) => {
  expect(run(`${words} --json`)).toMatchObject({ status, json: { problems: [{ code }] } });
});

test("running out of memory names the option that allows more", () => {
  const { status, stderr } = run("o! --rule B1/S012345678 -g 1e5 --max-memory 1 --engine tiles");
  expect([status, stderr]).toEqual([1, expect.stringMatching(/does not fit in 1 MB.*--max-memory/)]);
});

test("a fault names its file, line and column", () => {
  expect(run("p.rle", folderWith({ "p.rle": "x = 1, y = 1\no?!" })).stderr).toMatch(
    /^error: p.rle, line 2, column 2: "\?"/,
  );
});

describe("an endless run", () => {
  async function started(...words) {
    const here = folderWith({ "a.rle": "old" });
    const child = spawn(
      process.execPath,
      [COMMAND, "life", "run", "glider", "-g", "1e30", "--every", "1", ...words],
      here,
    );
    const stderr = child.stderr.toArray();
    return { child, stderr, path: join(here.cwd, "a.rle") };
  }

  test("stops at Ctrl-C, says where, and leaves the output file alone", async () => {
    const { child, stderr, path } = await started("-o", "a.rle");
    await once(child.stdout, "readable");
    child.stdout.resume();
    child.kill("SIGINT");
    expect(await once(child, "close")).toEqual([130, null]);
    expect([String(await stderr), readFileSync(path, "utf8")]).toEqual([
      expect.stringMatching(/Interrupted at generation \d/),
      "old",
    ]);
  });

  test("stops quietly when its reader leaves", async () => {
    const { child, stderr } = await started();
    await once(child.stdout, "readable");
    child.stdout.destroy();
    expect([await once(child, "close"), await stderr]).toEqual([[0, null], []]);
  });
});
