import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, test } from "vitest";
import { COMMAND, parlour, scratchFolder } from "../../../test/support/command.ts";

const lane = (args, input) => parlour(["bowling", "lane", ...args], { input });

test("keeps score from what is typed, and a refused line changes nothing", () => {
  const typed = [
    "X 7",
    "/",
    "left 7 10",
    "X 5",
    "1",
    "foul",
    "dead",
    "9",
    "fix ann lee 1 9/",
    "join Cy",
    "X",
    "undo",
    "undoo",
  ];
  const { status, json } = lane(["Ann Lee", "Ben", "--json"], typed.join("\n"));
  expect(json.board.cards.map(({ game }) => game.running.slice(0, 2))).toEqual([
    [18, 27],
    [10, 19],
    [null, null],
  ]);
  expect([status, json.turn.bowler, json.problems.map(({ line }) => line)]).toEqual([1, "Cy", [4, 13]]);
});

test("answers each JSON line, and resumes from its log after a kill", async () => {
  const log = join(scratchFolder(), "night.jsonl");
  const child = spawn(process.execPath, [COMMAND, "bowling", "lane", "Ann", "Ben", "--jsonl", "--log", log]);
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const answer = async (line) => {
    child.stdin.write(line);
    return JSON.parse((await lines.next()).value);
  };
  try {
    expect(await answer("")).toMatchObject({ commands: [{ type: "new-rack" }], turn: { bowler: "Ann" } });
    expect(await answer('{"type":"ball","standing":[7,10]}\n')).toMatchObject({
      commands: [{ type: "clear-deadwood" }],
    });
    expect(await answer("nonsense\n")).toMatchObject({ commands: [], problems: [{ code: "bad-event" }] });
  } finally {
    child.kill("SIGKILL");
    await once(child, "exit");
  }

  appendFileSync(log, '{"type":"ball","cou');
  const { stdout, stderr } = lane(["--jsonl", "--log", log], '{"type":"ball","standing":[]}\n');
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([{ commands: [{ type: "respot", pins: [7, 10] }] }, { turn: { bowler: "Ben" } }]);
  expect(stderr).toContain("cut off");
  expect(parlour(["bowling", "score", log, "--json"]).json.games).toMatchObject([{ bowler: "Ann", marks: "8[7-10]/" }]);
});

test.each(["my shopping list\n", '{"format":"parlour-bowling-lane","version":1,"bowlers":["Cy"]}\n'])(
  "leaves alone a log of %j",
  (text) => {
    const log = join(scratchFolder(), "log");
    writeFileSync(log, text);
    expect([lane(["Ann", "--log", log], "X\n").status, readFileSync(log, "utf8")]).toEqual([1, text]);
  },
);
