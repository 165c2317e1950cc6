import { expect, onTestFinished, test, vi } from "vitest";

vi.mock("parlour/beats", () => import("../../src/beats/index.ts"));

async function linesOf(example) {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  await import(`${import.meta.dirname}/${example}.ts`);
  return log.mock.calls.map((words) => words.join(" "));
}

test("own-rule: with these shares, no move gains", async () => {
  const shares = (await linesOf("own-rule")).slice(1).map((line) => line.split(" ")[1]);
  const [rock, paper, scissors, dynamite] = shares.map((share) => `${share}/1`.split("/").reduce((a, b) => a / b));
  const earned = [
    scissors - paper - dynamite,
    rock - scissors - dynamite / 4,
    paper - rock + dynamite,
    rock + paper / 4 - scissors,
  ];
  expect(Math.max(...earned)).toBeCloseTo(0, 12);
  expect(rock + paper + scissors + dynamite).toBeCloseTo(1, 12);
});

test("own-bot: it beats the stubborn bot, and loses to the champion", async () => {
  expect((await linesOf("own-bot")).map((line) => line.split(" ")[0])).toEqual(["champion", "slow-coach", "stubborn"]);
});
