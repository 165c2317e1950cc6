import { quote } from "../../core/text.ts";
import { RLE_HEADER, startsRleCells } from "./detect.ts";
import type { Reading } from "./reading.ts";
import { HASH, type Line, Source } from "./source.ts";

/** What the lines above the cells say. The width and height may be wrong, or 0. */
export interface RleHeader {
  position?: readonly [bigint, bigint];
  width: number;
  height: number;
  rule?: Line;
}

/** Older programs add numbers of their own, such as "h = 4, v = 2", which Golly passes over. */
const SIZE = /^x\s*=\s*(-?\d+)[\s,;]*y\s*=\s*(-?\d+)[\s,;]*((?:(?:[hv]|gen|fps|skip)\s*=\s*-?\d+[\s,;]*){0,5})/i;
const RULE = /^rule\s*=\s*(\S*)(.*)/is;
const CELLS_AFTER_HEADER = /^\s*(?:[\d\s.$boxyzA-X]|[p-y][A-X])*[$!]/;
const OLD_POSITION = /^#[PR]\s+([-+]?\d+)\s+([-+]?\d+)$/i;
const OLD_RULE = /^#r(?![a-z]{2})\s*(\S.*)/i;
const LONGEST_HEADER = 2 ** 20;
const LATE_EXTENSION = "#CXRLE was ignored, as Golly ignores it after a comment. Move it to the top for it to count.";

/** Reads down to the first cell, and declares the rule. */
export function readRleHeader(reading: Reading): RleHeader {
  const { source } = reading;
  const header: RleHeader = { width: 0, height: 0 };
  let isOpening = true;
  while (source.skipBlanks() !== undefined && !RLE_HEADER.test(source.glance()) && !startsRleCells(source)) {
    const isComment = source.bytes[source.at] === HASH;
    const line = reading.readRemark();
    const isExtension = /^#CXRLE\b/i.test(line.text);
    if (isExtension && isOpening) readExtension(reading, line, header);
    else if (isExtension) reading.warn("late-position", LATE_EXTENSION, line.at);
    else if (isComment) readComment(reading, line, header);
    else reading.ignore(line);
    isOpening &&= isExtension || !isComment;
  }
  if (RLE_HEADER.test(source.glance())) readSizeAndRule(reading, header);
  const rule = header.rule ?? (reading.ruleFile && { text: reading.ruleFile.name, at: 0 });
  if (rule) reading.declareRule(rule);
  return header;
}

function readExtension(reading: Reading, line: Line, header: RleHeader): void {
  const { source } = reading;
  const [, x, y] = /\bPos\s*=\s*([-+]?\d+)\s*,\s*([-+]?\d+)(?!\S)/i.exec(line.text) ?? [];
  const [, generation] = /\bGen\s*=\s*(\d[\d,]*)(?!\S)/i.exec(line.text) ?? [];
  if ((/\bPos\b/i.test(line.text) && !x) || (/\bGen\b/i.test(line.text) && !generation)) {
    throw source.fault('#CXRLE takes whole numbers, as in "#CXRLE Pos=-5,12 Gen=100".', line.at);
  }
  if (x && y) header.position = [source.integer(x, line), source.integer(y, line)];
  if (generation) reading.generation = source.integer(generation, line);
}

function readComment(reading: Reading, line: Line, header: RleHeader): void {
  const [, x, y] = OLD_POSITION.exec(line.text) ?? [];
  const [, rule] = OLD_RULE.exec(line.text) ?? [];
  if (x && y) header.position ??= [reading.source.integer(x, line), reading.source.integer(y, line)];
  else if (rule) header.rule = { text: rule, at: line.at };
  else reading.noteTagged(line);
}

/** Leaves the source at the cells, which a paste may have joined on to this line. */
function readSizeAndRule(reading: Reading, header: RleHeader): void {
  const { source } = reading;
  const { text, at } = new Source(source.bytes.subarray(0, source.at + LONGEST_HEADER), source.at).readLine();
  const [size, width, height, extras] = SIZE.exec(text) ?? [];
  if (!size) throw source.fault('The header should look like "x = 3, y = 3, rule = B3/S23".');
  header.width = Number(width);
  header.height = Number(height);
  if (extras) reading.ignore({ text: extras.trimEnd(), at });

  let [, rule = "", rest = text.slice(size.length)] = RULE.exec(text.slice(size.length)) ?? [];
  // Names such as "Day & Night" hold spaces.
  if (rule && rest && reading.isRule(rule + rest)) [rule, rest] = [rule + rest, ""];
  if (rule) header.rule = { text: rule.replace(/[,;]$/, ""), at };

  if (CELLS_AFTER_HEADER.test(rest.slice(0, 4096))) {
    source.at += new TextEncoder().encode(text.slice(0, -rest.length)).length;
    return;
  }
  if (rest && !rule) throw source.fault(`The header has ${quote(rest)} where "rule = …" should be.`);
  if (rest) reading.ignore({ text: rest.trim(), at });
  source.skipLine();
}
