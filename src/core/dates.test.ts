import { expect, test } from "vitest";
import { dateOrderOf, parseDate } from "./dates.ts";
import { assertSurvives, damagedText } from "./testing/damage.ts";

const SPELLINGS = [
  ...["2021-11-20", "2021/11/20", "20211120", "2021年11月20日", "2021-11-20T23:30:00.000-05:00", "2021-Nov-20"],
  ...["20/11/2021", "11/20/21", "11-20-2021 9:20 PM", "20.11.2021", "20. 11. 2021", "44520", "44520.39"],
  ...["November 20 2021 09:20:29", "Sat, Nov. 20th, 2021", "20-Nov-21", "20NOV2021", "20 de noviembre de 2021"],
];

test.each(SPELLINGS)("reads %s", (text) => {
  expect(parseDate(text)).toBe("2021-11-20");
});

test.each(["", "187", "4-7", "4-Jul", "2023-02-29", "31/04/2026", "13/13/2026", "1 jui 2026", "X 9/ 81"])(
  "%j is no date",
  (text) => {
    expect(parseDate(text)).toBeUndefined();
  },
);

test("03/04/2026 needs an order, and the message shows both readings", () => {
  expect(() => parseDate("03/04/2026")).toThrow(/2026-04-03 .* 2026-03-04/);
  expect([parseDate("03/04/2026", "dmy"), parseDate("03/04/2026", "mdy")]).toEqual(["2026-04-03", "2026-03-04"]);
  expect([parseDate("04/04/2026"), parseDate("03.04.2026")]).toEqual(["2026-04-04", "2026-04-03"]);
});

test("a date that contradicts the given order is not read the other way", () => {
  expect(parseDate("13/04/2026", "mdy")).toBeUndefined();
});

test("a column settles the order only if it agrees with itself", () => {
  expect(dateOrderOf(["03/04/2026", "", "17/04/2026"])).toBe("dmy");
  expect(dateOrderOf(["03/04/2026", "4/17/26 19:00"])).toBe("mdy");
  expect(dateOrderOf(["03/04/2026", "2026-04-17"])).toBeUndefined();
  expect(dateOrderOf(["17/04/2026", "04/17/2026"])).toBeUndefined();
});

test("survives damage", async () => {
  await assertSurvives(damagedText(...SPELLINGS), parseDate, 1000);
});
