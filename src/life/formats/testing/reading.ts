import { expect } from "vitest";
import { ParlourError } from "../../../core/errors.ts";
import { listed } from "../../testing/oracle.ts";
import { parsePattern } from "../read.ts";

export const GLIDER = ["1,0=1", "2,1=1", "0,2=1", "1,2=1", "2,2=1"];

export const bytesOf = (text) => new TextEncoder().encode(text);
export const cellsOf = (text, options = {}) => listed(parsePattern(text, options).pattern);
export const codesOf = ({ warnings }) => warnings.map(({ code }) => code);

export function cornerOf(text, options = {}) {
  const { left, top } = parsePattern(text, options).pattern.bounds;
  return [Number(left), Number(top)];
}

/** The problem that some work throws. */
export function problemOf(work) {
  try {
    work();
  } catch (error) {
    expect(error).toBeInstanceOf(ParlourError);
    return error.toProblem();
  }
  return expect.unreachable("Nothing was refused.");
}

export const refusalOf = (text, options = {}) => problemOf(() => parsePattern(text, options));

/** Every live cell becomes 2, and every 2 dies. */
export const FADE = `@RULE Fade
@TABLE
n_states:3
neighborhood:oneDimensional
symmetries:none
var a={0,1,2}
var b={0,1,2}
1,a,b,2
2,a,b,0
`;
