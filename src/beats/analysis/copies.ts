import { equal, type Fraction, toNumber } from "../exact/fraction.ts";
import { at } from "../lists.ts";

type Line = readonly (Fraction | null)[];

/** For each row or column, the first that equals it. They are told apart by a float sum, and only then compared exactly. */
export function firstCopies(lines: readonly Line[]): number[] {
  const bySum = new Map<number, number[]>();
  return lines.map((line, index) => {
    const sum = line.reduce((total, cell, place) => total + (cell ? toNumber(cell) : 0) * Math.log(place + Math.PI), 0);
    const alike = bySum.get(sum) ?? [];
    const first = alike.find((other) => areEqual(at(lines, other), line));
    if (first === undefined) bySum.set(sum, [...alike, index]);
    return first ?? index;
  });
}

function areEqual(one: Line, other: Line): boolean {
  return one.every((cell, place) => cell && other[place] && equal(cell, other[place]));
}
