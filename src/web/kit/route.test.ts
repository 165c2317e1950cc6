import { expect, test } from "vitest";
import { formatRoute, parseRoute } from "./route.ts";

test.each([
  ["", "", []],
  ["#/", "", []],
  ["#life", "life", []],
  ["#/Life/", "life", []],
  ["#/bowling/league/Zo%C3%AB%2F2", "bowling", ["league", "Zoë/2"]],
  ["#/beats/100%", "beats", ["100%"]],
])("reads %j", (hash, game, path) => {
  expect(parseRoute(hash)).toMatchObject({ game, path });
});

test("parameters are read, and written back", () => {
  const hash = "#/life/elementary?rule=30&s=1.a-_";
  expect(parseRoute(hash).params.get("s")).toBe("1.a-_");
  expect(formatRoute(parseRoute(hash))).toBe(hash);
});
