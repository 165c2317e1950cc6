import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ParlourError, scoreGame } from "../../src/bowling/index.ts";
import { outsideData } from "../outside-data.ts";

const { cases } = JSON.parse(readFileSync(outsideData("bowling/exercism.json"), "utf8"));

test.each(cases)("Exercism: $description", ({ property, input: { previousRolls, roll }, expected }) => {
  const game = scoreGame(previousRolls);
  if (property === "roll") expect(() => scoreGame([...previousRolls, roll])).toThrow(ParlourError);
  else if (expected.error) expect(game.finished).toBe(false);
  else expect(game).toMatchObject({ total: expected, finished: true });
});
