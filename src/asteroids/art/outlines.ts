// The sizes follow the arcade's reaches, so that what looks like a hit is one. The drawings are our own, and no rule
// depends on them.
import { cosine, sine } from "../geometry.ts";
import { type Outline, parseLines, transformed } from "./outline.ts";

/** It points along x, and its first line starts at its nose. */
const SHIP = "14,0 -3,-5 -10,-9 -6,0 -10,9 -3,5 14,0";
const FLAMES = ["-8,-4 -19,0 -8,4", "-8,-3 -15,0 -8,3"];
const SAUCER = "-20,2 -11,-4 11,-4 20,2 9,9 -9,9 -20,2 20,2; -7,-4 -5,-10 0,-12 5,-10 7,-4; -9,9 -12,13; 9,9 12,13";
const ROCKS = [
  "-31,-9 -21,-27 -3,-33 7,-24 23,-26 33,-7 27,5 31,18 12,32 -9,29 -15,20 -29,17 -31,-9",
  "-33,2 -27,-19 -12,-22 -7,-33 16,-30 31,-13 32,11 19,16 15,31 -11,32 -26,21 -33,2",
  "-30,-16 -10,-32 14,-31 18,-18 32,-11 30,15 17,29 1,24 -14,32 -31,14 -24,0 -30,-16",
  "-32,-5 -24,-24 -2,-29 20,-29 29,-14 22,-3 33,9 22,27 -2,33 -22,26 -23,11 -32,-5",
];
export const ROCK_SHAPES = 4;
/** By size, from 1. */
const ROCK_SCALES = [0, 0.32, 0.55, 1];
/** Where each speck of a burst has got to after one frame. */
const SPECKS = [1, 0.2, 0.5, 0.6, 0.1, 1.1, -0.6, 0.5, -1, 0.4, -0.7, -0.2, -0.6, -0.9, 0, -0.6, 0.5, -1, 0.7, -0.3];
const UP = 64;

export const SHIP_SHOT: Outline = { name: "ship-shot", lines: [0, 0, 0, 0] };
export const SAUCER_SHOT: Outline = { name: "saucer-shot", lines: [0, 0, 0, 0] };

const parsed = new Map<string, number[]>();

function outlineOf(name: string, drawing: string, scale: number, heading = 0): Outline {
  const lines = parsed.get(drawing) ?? parseLines(drawing);
  parsed.set(drawing, lines);
  // The screen's y runs downward.
  return { name, lines: transformed(lines, (scale * cosine(heading)) / 127, (-scale * sine(heading)) / 127) };
}

export function shipOutline(heading: number): Outline {
  return outlineOf("ship", SHIP, 1, heading);
}

export function spareShipOutline(): Outline {
  return outlineOf("spare-ship", SHIP, 0.85, UP);
}

export function flameOutline(heading: number, clock: number): Outline {
  return outlineOf("flame", FLAMES[(clock >> 2) % FLAMES.length] as string, 1, heading);
}

/** The ship's lines drift apart and go out one by one, as `age` goes from 0 to 1. */
export function wreckOutline(heading: number, age: number): Outline {
  const { lines } = shipOutline(heading);
  const left = lines.slice(0, 4 * Math.ceil((lines.length / 4) * Math.min(1, 2 * (1 - age))));
  const middleOf = (index: number): number => ((lines[index & ~2] as number) + (lines[index | 2] as number)) / 2;
  return { name: "wreck", lines: left.map((value, index) => value + 5 * age * middleOf(index)) };
}

export function saucerOutline(isLarge: boolean): Outline {
  return outlineOf("saucer", SAUCER, isLarge ? 1 : 0.55);
}

export function rockOutline(size: number, shape: number): Outline {
  return outlineOf("rock", ROCKS[shape] as string, ROCK_SCALES[size] as number);
}

export function burstOutline(age: number): Outline {
  const reach = 6 + age;
  const lines = [];
  for (let index = 0; index < SPECKS.length; index += 2) {
    const [x, y] = [reach * (SPECKS[index] as number), reach * (SPECKS[index + 1] as number)];
    lines.push(x, y, x, y);
  }
  return { name: "burst", lines };
}
