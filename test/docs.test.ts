import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "./support/command.ts";
import { readersProject, runProgram, runSession, typeErrors } from "./support/examples.ts";
import { blocksOf, brokenLinks } from "./support/manual.ts";

const DOCS = existsSync("docs") ? readdirSync("docs").map((name) => `docs/${name}`) : [];
const PAGES = ["README.md", ...DOCS].filter((file) => file.endsWith(".md"));
const RUNNERS = { console: runSession, ts: runProgram };

describe.each(PAGES)("%s", (page) => {
  const blocks = () => blocksOf(readFileSync(page, "utf8"));

  // The examples of a page share a folder, so that one can read what an earlier one wrote.
  test("its examples print what it says", { timeout: 600_000 }, () => {
    const project = readersProject();
    for (const { language, code, line } of blocks()) {
      expect.soft(RUNNERS[language]?.(project, code) ?? [], `${page}:${line}`).toEqual([]);
    }
  });

  test("its programs type-check", () => {
    const programs = blocks().flatMap(({ language, code, line }) =>
      language === "ts" ? [[`line-${line}.ts`, code]] : [],
    );
    expect(typeErrors(readersProject(), Object.fromEntries(programs))).toEqual([]);
  });

  test("its links lead somewhere", () => {
    expect(brokenLinks(page)).toEqual([]);
  });
});

describe("these checks notice", () => {
  test.each([
    ["$ x=1\n$ seq $x \\\n  9\n1\n…\n9", 0],
    ["$ echo population 5,912\npopulation  5", 1],
    ["$ echo population 5,912\n5,912", 1],
    ["$ echo population 5,912\npopulation  5,…", 0],
    ["$ parlour lief\nerror: unknown command …\n$ echo $?\n2", 0],
    ["$ seq 2\n2\n1", 1],
    ["$ parlour lief", 1],
    ["$ echo error: no\nerror: no", 1],
  ])("that the session %j has %i faults", (code, faults) => {
    expect(runSession(readersProject(), code)).toHaveLength(faults);
  });

  test("a wrong claim and a wrong type in a program", () => {
    const code = "console.log(1);\nconsole.log([2]); // => [ 2 ]\nconsole.log(300); // => 30\nconst a: string = 1;";
    const project = readersProject();
    expect(runProgram(project, code)).toEqual(['The program printed "300", not "30".']);
    expect(typeErrors(project, { "a.ts": code })).toEqual([expect.stringContaining("a.ts(4,7)")]);
  });

  test("a link to a missing file or heading", () => {
    const page = join(scratchFolder(), "a.md");
    writeFileSync(page, "# The `-g` flag\n[a](a.md#the--g-flag) [b](#other) ![c](c.png) [d](https://example.org)");
    expect(brokenLinks(page)).toEqual(["#other", "c.png"]);
  });
});
