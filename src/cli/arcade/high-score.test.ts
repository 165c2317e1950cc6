import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "../../../test/support/command.ts";
import { HighScoreFile } from "./high-score.ts";

const gameWith = (scores, practice = false) => ({ status: { scores }, settings: { practice } });

describe("the high score", () => {
  it("opens in its first stored version", () => {
    expect(new HighScoreFile(join(import.meta.dirname, "fixtures/high-score-v1.json")).best).toBe(4270);
  });

  it("keeps the best of either player and of any terminal, but none from practice", () => {
    const path = join(scratchFolder(), "new/folder/invaders.json");
    const [first, second] = [new HighScoreFile(path), new HighScoreFile(path)];
    first.offer(gameWith([300, 12_400]));
    second.offer(gameWith([500]));
    second.offer(gameWith([90_000], true));
    expect(new HighScoreFile(path)).toMatchObject({ best: 12_400, warnings: [] });
  });

  it.each(["{", "null", '{"version":2,"highScore":5}', '{"version":1,"highScore":-5}'])(
    "leaves %s alone, and warns",
    (text) => {
      const path = join(scratchFolder(), "invaders.json");
      writeFileSync(path, text);
      const file = new HighScoreFile(path);
      file.offer(gameWith([300]));
      expect([file.best, file.warnings, readFileSync(path, "utf8")]).toMatchObject([
        300,
        [{ code: "bad-high-score" }],
        text,
      ]);
    },
  );
});
