// Golly's files give most of these periods and lifespans in their names and comments.
import { readFileSync } from "node:fs";
import { identify, readPattern } from "parlour/life";
import { expect, test } from "vitest";
import { DEBIAN_GOLLY } from "./golly.ts";

test.each([
  ["Guns/period-52-glider-gun.rle", { kind: "grows", period: 52, speed: null }],
  ["Guns/p59-gun-with-Snark-reflectors.rle", { kind: "grows", period: 59 }],
  ["Guns/gun-p165mwss.rle", { kind: "grows", period: 165 }],
  ["Rakes/2c5-engineless-rake-p185.rle", { kind: "grows", period: 185, speed: "2c/5 orthogonal" }],
  ["Rakes/forward-LWSS-rake-p90.rle", { kind: "grows", period: 90, growth: "linear" }],
  ["Puffers/puffer-train.rle", { kind: "grows", period: 140, speed: "c/2 orthogonal" }],
  ["Breeders/rake-breeder.rle", { kind: "grows", growth: "quadratic" }],
  ["Spaceships/Corder-lineship.rle", { kind: "spaceship", period: 96, speed: "c/12 diagonal" }],
  ["Guns/2c5-spaceship-gun-p416.rle", { kind: "grows", period: 416 }],
  ["Oscillators/low-period.rle", { kind: "oscillator" }],
  ["Methuselahs/rabbits.lif", { kind: "settles", settlesAt: 17331n }],
  ["Methuselahs/lidka-predecessor.rle", { kind: "settles", settlesAt: 29055n }],
])("%s", async (file, expected) => {
  const { pattern } = await readPattern(readFileSync(`${DEBIAN_GOLLY}/Patterns/Life/${file}`));
  expect(identify(pattern)).toMatchObject(expected);
});
