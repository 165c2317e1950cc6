// RLE3 is RLE with "/" between planes, under a first line such as "3D version=1 size=40 pos=19,18,18".

import { limitError, locate, ParlourError } from "../../core/errors.ts";
import { eachLine, quote } from "../../core/text.ts";
import { Pattern3D } from "./pattern-3d.ts";
import type { Offset3D } from "./point-3d.ts";
import { parseRule3D } from "./rule-3d.ts";
import { checkSize } from "./world.ts";

const MAX_CHARACTERS = 64_000_000;
const MAX_DISTANCE = 1_000_000_000;
const DEFAULT_RULE = "3D5..7/6";

const FIRST_LINE = /^(?:\[code\])?3D\s+[a-z]+\s*=/i;

/** Whether a text is RLE3, perhaps below a title or a fence. */
export function isRle3(text: string): boolean {
  const opening = [...eachLine(text.slice(0, 2000))].map((line) => line.trim()).filter(Boolean);
  return opening.slice(0, 4).some((line) => FIRST_LINE.test(line));
}

/** Reads a 3D pattern. Its cells keep the file's coordinates, which run from 0 to size - 1. */
export function parseRle3(text: string): Pattern3D {
  if (text.length > MAX_CHARACTERS) throw limitError("The RLE3 file", MAX_CHARACTERS, "characters");
  if (!isRle3(text)) throw bad('An RLE3 file starts with a line like "3D version=1 size=40".', { line: 1 });
  const reader = new Reader();
  let line = 0;
  try {
    for (const content of eachLine(text)) {
      line++;
      if (reader.read(content.trim()) === "ended") break;
    }
    return reader.finish();
  } catch (error) {
    throw locate(error, { line });
  }
}

class Reader {
  #stage: "title" | "header" | "cells" = "title";
  #rule = parseRule3D(DEFAULT_RULE);
  #size: number | undefined;
  #generation = 0n;
  #corner: Offset3D = [0, 0, 0];
  #at: [number, number, number] = [0, 0, 0];
  #digits = "";
  readonly #comments: string[] = [];
  readonly #cells: Offset3D[] = [];

  read(line: string): "ended" | undefined {
    if (line === "") return undefined;
    if (this.#stage === "title") this.#readFirstLine(line);
    else if (line.startsWith("#")) this.#comments.push(line.replace(/^# ?/, ""));
    else if (this.#stage === "header" && /^x\s*=/i.test(line)) this.#readHeader(line);
    else return this.#readCells(line);
    return undefined;
  }

  finish(): Pattern3D {
    if (this.#digits !== "") throw bad(`The count ${this.#digits} has nothing after it.`);
    const details = { rule: this.#rule, size: this.#size, generation: this.#generation, comments: this.#comments };
    return Pattern3D.of(this.#cells, details);
  }

  #readFirstLine(line: string): void {
    if (!FIRST_LINE.test(line)) return;
    this.#stage = "header";
    const words = line
      .toLowerCase()
      .replace(/\s+/g, " ")
      .replace(/ ?([=,]) ?/g, "$1")
      .split(" ");
    for (const [key, value = ""] of words.map((word) => word.split("="))) {
      const need = (form: RegExp, wanted: string): string => {
        if (form.test(value)) return value;
        throw bad(`${key} must be ${wanted}, not ${quote(value)}.`);
      };
      if (key === "version") need(/^1$/, "1");
      if (key === "size") this.#size = Number(need(/^[1-9]\d{0,8}$/, "a whole number from 1 to 999999999"));
      if (key === "gen") this.#generation = BigInt(need(/^\d{1,100}$/, "a whole number of at most 100 digits"));
      if (key === "pos") {
        const [x = 0, y = 0, z = 0] = need(/^-?\d{1,12}(,-?\d{1,12}){2}$/, "like 19,18,18")
          .split(",")
          .map(Number);
        this.#corner = [x, y, z];
      }
    }
  }

  #readHeader(line: string): void {
    this.#stage = "cells";
    const [, rule] = /rule\s*=(.*)/i.exec(line) ?? [];
    if (rule !== undefined) this.#rule = parseRule3D(rule.trim());
  }

  #readCells(line: string): "ended" | undefined {
    this.#stage = "cells";
    for (const character of line) {
      if (character === "!") return "ended";
      if (character >= "0" && character <= "9") this.#addDigit(character);
      else if (character.trim() !== "") this.#addRun(character);
    }
    return undefined;
  }

  #addDigit(digit: string): void {
    this.#digits = String(Number(this.#digits + digit));
    if (Number(this.#digits) > MAX_DISTANCE) throw limitError("A count", MAX_DISTANCE, "cells");
  }

  #addRun(tag: string): void {
    const count = Number(this.#digits || 1);
    const [x, y, z] = this.#at;
    this.#digits = "";
    if (tag === "/") this.#at = [0, 0, z + count];
    else if (tag === "$") this.#at = [0, y + count, z];
    else if ("bBoO.".includes(tag)) this.#at = [x + count, y, z];
    else throw bad(`${quote(tag)} has no meaning in RLE3, which uses b, o, $, / and !.`);
    if (Math.max(...this.#at) > MAX_DISTANCE) throw limitError("The pattern's side", MAX_DISTANCE, "cells");
    if (tag.toLowerCase() !== "o") return;
    checkSize(this.#cells.length + count);
    const [left, top, front] = this.#corner;
    for (let step = 0; step < count; step++) this.#cells.push([left + x + step, top + y, front + z]);
  }
}

function bad(message: string, place = {}): ParlourError {
  return new ParlourError("bad-pattern", message, place);
}
