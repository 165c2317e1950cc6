import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { decode } from "../../kit/storage/format.ts";
import { SEARCH_FORMAT } from "./format.ts";

const stored = readFileSync(new URL("fixtures/search-v1.json", import.meta.url), "utf8");

test("a search of version 1 opens", () => {
  const search = decode(SEARCH_FORMAT, stored);
  expect(search.census).toMatchObject({ soups: 6, samples: { xq4_153: expect.arrayContaining([3]) } });
  expect(SEARCH_FORMAT.name(search)).toBe("B3/S23, C1, parlour");
});

test("a damaged one is reported", () => {
  expect(() => decode(SEARCH_FORMAT, stored.replace('"soups":6', '"soups":7'))).toThrow(/damaged/);
});
