// Release 1.0 wrote the fixture: its answer to every small file in its readers' tests. It is never written again.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as beats from "../src/beats/index.ts";
import * as bowling from "../src/bowling/index.ts";
import { chartAnswer, scoresAnswer } from "./support/reader-answers.ts";

const RECORDED = readFileSync(new URL("fixtures/reader-answers-1.0.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

/** The answers that have changed on purpose, by a piece of their text. Each has its own test beside its reader. */
const CHANGED = {
  "Bowler,Game,Tulos": "the column that may hold the scores gets a warning",
  '\n"Cy,X\n': "an unclosed quote ends the reading",
  '"parlour-bowling-scores","version":2': "there is a version 2",
  "ball: blue": "the bowling ball is kept",
  ",,,2025-01-05\n": "a date that is written once stands for the rows below it",
};

test.each(["bowling", "beats"])("%s reads every file as release 1.0 did", async (engine) => {
  const files = RECORDED.filter(
    (file) => file.engine === engine && !Object.keys(CHANGED).some((piece) => file.text.includes(piece)),
  );
  expect(files.length).toBeGreaterThan(100);
  for (const { text, options, answer } of files) {
    const bytes = Buffer.from(text);
    expect
      .soft(
        await (engine === "bowling" ? scoresAnswer(bowling, bytes, options) : chartAnswer(beats, bytes, options)),
        text,
      )
      .toEqual(answer);
  }
});
