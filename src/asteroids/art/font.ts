import { type Outline, parseLines } from "./outline.ts";

export const LETTER_PITCH = 24;
const STEPS_PER_UNIT = 4;

/** Each point is two digits: x from 0 to 4, and y from 0 to 6. A semicolon lifts the pen. */
const STROKES: Readonly<Record<string, string>> = {
  A: "06 01 10 30 41 46; 03 43",
  B: "03 33 44 45 36 06 00 30 41 42 33",
  C: "41 30 10 01 05 16 36 45",
  D: "00 30 41 45 36 06 00",
  E: "40 00 06 46; 03 33",
  F: "40 00 06; 03 33",
  G: "41 30 10 01 05 16 46 43 23",
  H: "00 06; 40 46; 03 43",
  I: "10 30; 20 26; 16 36",
  J: "40 45 36 16 05",
  K: "00 06; 40 13 46; 03 13",
  L: "00 06 46",
  M: "06 00 23 40 46",
  N: "06 00 46 40",
  O: "10 30 41 45 36 16 05 01 10",
  P: "06 00 30 41 42 33 03",
  Q: "10 30 41 44 26 16 05 01 10; 24 46",
  R: "06 00 30 41 42 33 03; 23 46",
  S: "41 30 10 01 02 13 33 44 45 36 16 05",
  T: "00 40; 20 26",
  U: "00 05 16 36 45 40",
  V: "00 26 40",
  W: "00 06 23 46 40",
  X: "00 46; 40 06",
  Y: "00 23 40; 23 26",
  Z: "00 40 06 46",
  0: "10 30 41 45 36 16 05 01 10; 14 32",
  1: "11 20 26; 16 36",
  2: "01 10 30 41 42 06 46",
  3: "00 40 22 32 43 45 36 16 05",
  4: "36 30 04 44",
  5: "40 00 02 32 43 45 36 06",
  6: "30 20 02 05 16 36 45 44 33 03",
  7: "00 40 16",
  8: "13 02 01 10 30 41 42 33 13 04 05 16 36 45 44 33",
  9: "16 26 44 41 30 10 01 02 13 43",
};

const glyphs = new Map<string, Outline>();

/** A letter's outline, from its top left corner. A space, or a character that the font lacks, has no lines. */
export function glyphOf(character: string): Outline {
  const known = glyphs.get(character);
  if (known) return known;
  const lines = parseLines((STROKES[character] ?? "").replace(/(\d)(\d)/g, "$1,$2"));
  const glyph = { name: "letter", lines: lines.map((value) => value * STEPS_PER_UNIT) };
  glyphs.set(character, glyph);
  return glyph;
}
