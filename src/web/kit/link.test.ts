import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Random } from "../../core/random.ts";
import { MAX_LINK_BYTES, readPayload, writePayload } from "./link.ts";

const SAMPLE = readFileSync(new URL("fixtures/link-v1.txt", import.meta.url), "utf8").trim();
const SAMPLE_TEXT = "Zoë beats <b>rock</b>\n".repeat(3);

test("opens a payload that another zlib wrote", async () => {
  expect(await readPayload(SAMPLE, 2)).toMatchObject({ version: 1, text: SAMPLE_TEXT });
});

test("any bytes come back from a payload, which needs no escaping in an address", async () => {
  const roundTrip = fc.asyncProperty(fc.uint8Array({ maxLength: 300 }), async (bytes) => {
    const payload = await writePayload(3, bytes);
    expect(encodeURIComponent(payload)).toBe(payload);
    expect((await readPayload(payload, 3)).bytes).toEqual(bytes);
  });
  await fc.assert(roundTrip, { seed: 1, numRuns: 40 });
});

test("a payload cut short anywhere is called damaged", async () => {
  for (let length = 0; length < SAMPLE.length; length++) {
    await expect(readPayload(SAMPLE.slice(0, length), 1)).rejects.toMatchObject({ code: "damaged-link" });
  }
});

test("a mistyped character never gives other content", async () => {
  for (let index = 2; index < SAMPLE.length; index++) {
    const mistyped = SAMPLE.slice(0, index) + (SAMPLE[index] === "k" ? "Q" : "k") + SAMPLE.slice(index + 1);
    const outcome = await readPayload(mistyped, 1).then(
      ({ text }) => text,
      ({ code }) => code,
    );
    expect(["damaged-link", SAMPLE_TEXT]).toContain(outcome);
  }
});

test("a newer version is named as the cause", async () => {
  await expect(readPayload(await writePayload(2, "x"), 1)).rejects.toMatchObject({ code: "newer-link" });
});

test("size is limited in both directions, and after unpacking", async () => {
  const random = Random.seeded(1);
  const noise = Uint8Array.from({ length: 50_000 }, () => random.below(256));
  const swollen = `1.${deflateSync(new Uint8Array(MAX_LINK_BYTES + 1)).toString("base64url")}`;
  await expect(writePayload(1, noise)).rejects.toMatchObject({ code: "limit-exceeded" });
  await expect(readPayload(swollen, 1)).rejects.toMatchObject({ code: "limit-exceeded" });
  await expect(readPayload(`1.${"A".repeat(64_000)}`, 1)).rejects.toMatchObject({ code: "limit-exceeded" });
});
