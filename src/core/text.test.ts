import { expect, test } from "vitest";
import { decodeText, foldName, quote, splitLines, tidyName } from "./text.ts";

const TEXT = "Zoë O’Neil – 5 €\n187";
const littleEndian = (text) => Buffer.from(text, "utf16le");

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark", Buffer.from(`\uFEFF${TEXT}`)],
  ["UTF-16LE", littleEndian(TEXT)],
  ["UTF-16LE with a mark", littleEndian(`\uFEFF${TEXT}`)],
  ["UTF-16BE", littleEndian(TEXT).swap16()],
  ["UTF-16BE with a mark", littleEndian(`\uFEFF${TEXT}`).swap16()],
  ["Windows-1252", Buffer.from("Zo\xEB O\x92Neil \x96 5 \x80\n187", "latin1")],
])("decodes %s", (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});

test("one stray zero byte does not make a file UTF-16", () => {
  expect(decodeText(Buffer.from("Ann\0,187,190\n"))).toBe("Ann\0,187,190\n");
  expect(decodeText(new Uint8Array())).toBe("");
});

test("splits lines under mixed endings, and keeps the empty ones", () => {
  expect(splitLines("\uFEFFa\r\nb\rc\n\nd\n")).toEqual(["a", "b", "c", "", "d"]);
  expect(splitLines("")).toEqual([]);
});

test("tidies a name without changing how it reads", () => {
  expect(tidyName(" Zoe\u0308\u00A0 Lee\u200B\0\t")).toBe("Zoë Lee");
  expect(tidyName("👩\u200D🎨")).toBe("👩\u200D🎨");
});

test.each([
  ["ZOË  Lee", "zoe lee"],
  ["O’Neil", "o'neil"],
  ["Chun‑Li", "chun-li"],
  ["Strauß", "STRAUSS"],
  ["Søren Łukasz", "soren lukasz"],
])("%s and %s are one name", (a, b) => {
  expect(foldName(a)).toBe(foldName(b));
});

test("marks that make another letter still tell names apart", () => {
  expect(foldName("カキ")).not.toBe(foldName("ガキ"));
});

test("a long quotation is cut", () => {
  expect(quote("9".repeat(400))).toBe(`"${"9".repeat(39)}…"`);
});
