// Release 1.0 wrote the fixture: a digest of its answer to each outside file.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as beats from "../src/beats/index.ts";
import * as bowling from "../src/bowling/index.ts";
import { chartAnswer, scoresAnswer } from "../test/support/reader-answers.ts";
import { outsideData } from "./outside-data.ts";

const DIGESTS = JSON.parse(readFileSync(new URL("fixtures/reader-answers-1.0.json", import.meta.url), "utf8"));

/** What two of the files say of their games, and 1.0 left out. */
const KEPT_SINCE = {
  "bowling/ball-columns.csv": { field: "centre", values: Array(7).fill("north") },
  "bowling/diary.yaml": { field: "ball", values: ["blue", "blue"] },
};

test.each(Object.entries(DIGESTS))("%s is read as release 1.0 read it", async (name, digest) => {
  const bytes = readFileSync(outsideData(name));
  const options = name.includes("pokemon") ? { scale: "multiplier" } : {};
  const answer = await (name.startsWith("bowling")
    ? scoresAnswer(bowling, bytes, options)
    : chartAnswer(beats, bytes, options));
  if (name in KEPT_SINCE) {
    const { field, values } = KEPT_SINCE[name];
    expect(answer.games.flatMap((game) => game[field] ?? [])).toEqual(values);
    for (const game of answer.games) delete game[field];
  }
  expect(createHash("sha256").update(JSON.stringify(answer)).digest("hex").slice(0, 24)).toBe(digest);
});
