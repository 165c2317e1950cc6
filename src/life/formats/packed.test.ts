// Patterns that are not plain text: zips and pictures.
import { gzipSync } from "node:zlib";
import { encode } from "fast-png";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { listed } from "../testing/oracle.ts";
import { readPattern } from "./read.ts";
import { codesOf } from "./testing/reading.ts";

const zipOf = (files, options) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, file]) => [name, typeof file === "string" ? strToU8(file) : file]),
    ),
    options,
  );

const FADE = "@RULE Fade\n@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\n1,0,0,2\n@NAMES\n2 ash\n";

describe("a zip", () => {
  test("opens with its own rule files, and runs no script", async () => {
    const zip = zipOf({
      "Demo/rules/fade.rule": FADE,
      "Demo/dot.rle.gz": gzipSync("x = 1, y = 1, rule = Fade\nB!"),
      "__MACOSX/Demo/._dot.rle": "\0\0",
      "Demo/readme.txt": "Open dot.rle",
      "init.lua": "g.note('hello')",
    });
    const read = await readPattern(zip, { ruleFiles: () => "@RULE Other" });
    expect([listed(read.pattern), read.pattern.rule.stateNames[2], codesOf(read)]).toEqual([
      ["0,0=2"],
      "ash",
      ["script-ignored"],
    ]);
  });

  test("of several patterns gives the largest at the top, says so, and gives another on request", async () => {
    const zip = zipOf({ "parts/long.rle": "o$o$o$o$o$o!", "small.rle": "2o!", "main.rle": "o$2o!" });
    const entries = ["main.rle", "small.rle", "parts/long.rle"];
    expect(await readPattern(zip)).toMatchObject({
      zip: { entry: "main.rle", entries },
      warnings: [
        { code: "more-patterns", remedies: [{ option: "entry", values: ["main.rle", "small.rle", "long.rle"] }] },
      ],
    });
    expect(await readPattern(zip, { entry: "Long.rle" })).toMatchObject({ pattern: { population: 6n }, warnings: [] });
    await expect(readPattern(zip, { entry: "ong.rle" })).rejects.toMatchObject({ code: "unknown-entry" });
  });

  test.each([
    [{}, { code: "not-a-pattern" }],
    [{ "make.lua": "" }, { code: "not-a-pattern", message: expect.stringContaining("runs no scripts") }],
    [{ "a.rle": "x = 1, y = 1\n2o?!" }, { code: "bad-pattern", file: "a.rle", line: 2 }],
    [
      Object.fromEntries(Array.from({ length: 10_001 }, (_, index) => [`${index}.rle`, ""])),
      { code: "limit-exceeded" },
    ],
  ])("is refused: %#", async (files, problem) => {
    await expect(readPattern(zipOf(files, { level: 0 }))).rejects.toMatchObject(problem);
  });

  test("that is altered, cut short or too large to unpack is refused", async () => {
    const zip = Buffer.from(zipOf({ "a.rle": "bo$2bo$3o!" }, { level: 0 }));
    const altered = Buffer.from(zip.toString("latin1").replace("3o!", "4o!"), "latin1");
    for (const bytes of [altered, zip.subarray(0, 50), zip.subarray(0, -5)]) {
      await expect(readPattern(bytes)).rejects.toMatchObject({ code: "bad-zip" });
    }
    zip.writeUInt32LE(2 ** 30, zip.indexOf("PK\x01\x02") + 24);
    await expect(readPattern(zip)).rejects.toMatchObject({ code: "limit-exceeded" });
  });
});

describe("a PNG", () => {
  const [W, CLEAR] = [
    [255, 255, 255, 255],
    [0, 0, 0, 0],
  ];
  test.each([
    ["grey", { channels: 1, data: Uint8Array.of(255, 0, 254, 255) }],
    ["16-bit grey", { channels: 1, depth: 16, data: Uint16Array.of(65535, 255, 0, 65535) }],
    ["1-bit", { channels: 1, depth: 1, data: Uint8Array.of(0b10000000, 0b01000000) }],
    ["RGBA", { channels: 4, data: Uint8Array.from([W, [255, 255, 0, 255], [0, 0, 0, 9], CLEAR].flat()) }],
    ["indexed", { channels: 1, data: Uint8Array.of(0, 2, 2, 1), palette: [CLEAR, W, [9, 9, 9, 255]] }],
  ])("in %s has a live cell for each pixel that shows on white", async (_, picture) => {
    const read = await readPattern(encode({ width: 2, height: 2, ...picture }), { rule: "HighLife" });
    expect([read.format, read.pattern.rule.name, listed(read.pattern), read.warnings]).toEqual([
      "png",
      "B36/S23",
      ["1,0=1", "0,1=1"],
      [],
    ]);
  });

  test("on a dark ground is a warning, and one that is damaged or huge is refused", async () => {
    const png = Buffer.from(encode({ width: 20, height: 1, channels: 1, data: new Uint8Array(20) }));
    expect(await readPattern(png)).toMatchObject({ pattern: { population: 20n }, warnings: [{ code: "all-alive" }] });
    await expect(readPattern(png.subarray(0, -20))).rejects.toMatchObject({ code: "bad-picture" });
    await expect(readPattern(png.with(24, 1).with(28, 1))).rejects.toThrow("interlacing");
    png.writeUInt32BE(2 ** 26, 16);
    await expect(readPattern(png)).rejects.toMatchObject({ code: "limit-exceeded" });
  });
});
