import { eachLine } from "../text.ts";
import { isCodeFence } from "./model.ts";

interface Span {
  readonly start: number;
  readonly end: number;
}

const PADDING = /\s\s/;
const TWO_NUMBERS = /(^|\s)[-+]?\d[\d.,]*\s[-+]?\d[\d.,]*(\s|$)/;

/**
 * How to split the lines of a table that has only spaces between its cells. Where the columns line up, a cell may be
 * blank or hold several words. Otherwise each word is a cell, or each run of words where all gaps are wide.
 */
export function spacedSplitter(text: string, sample: readonly string[]): (line: string) => string[] {
  const body = [...fromFirstPadded(sample)];
  const spans = columnSpans(fromFirstPadded(eachLine(text)), body[0] ?? "");
  const slices = (line: string): string[] =>
    reachedBy(line, spans).map(({ start, end }) => line.slice(start, end).trim());
  const linesUp = spans.length > 1 && !body.flatMap(slices).some(holdsSeveralCells);
  const fits = (line: string): boolean => reachedBy(line, spans).every(({ end }) => (line[end] ?? "").trim() === "");
  const runs = (line: string): string[] => line.trim().split(/\s{2,}/);
  const gapsAreWide = body.length > 0 && !body.flatMap(runs).some(holdsSeveralCells);
  const titles = new Set(sample.slice(0, sample.length - body.length));

  return (line) => {
    if (isRule(line)) return [];
    if (linesUp && fits(line) && !titles.has(line)) return slices(line);
    return gapsAreWide && PADDING.test(line.trim()) ? runs(line) : words(line);
  };
}

function reachedBy(line: string, spans: readonly Span[]): readonly Span[] {
  const beyond = spans.findIndex(({ start }) => start >= line.length);
  return beyond < 0 ? spans : spans.slice(0, beyond);
}

function words(line: string): string[] {
  return Array.from(line.matchAll(/"([^"]*)"|\S+/g), ([word, quoted]) => quoted?.trim() ?? word);
}

function isRule(line: string): boolean {
  return /^\s*[-=]{3}[-=\s]*$/.test(line);
}

function holdsSeveralCells(text: string): boolean {
  return PADDING.test(text) || TWO_NUMBERS.test(text);
}

/** A title runs across the columns, and has no padding. */
function* fromFirstPadded(lines: Iterable<string>): Generator<string> {
  let started = false;
  for (const line of lines) {
    started ||= PADDING.test(line.trimEnd());
    if (started && !isRule(line) && !isCodeFence(line)) yield line;
  }
}

/** The stretches between the gutters that are blank on every line. */
function columnSpans(lines: Iterable<string>, header: string): Span[] {
  const inked: boolean[] = [];
  for (const line of lines) {
    for (let at = 0; at < line.length; at++) inked[at] ||= line[at] !== " " && line[at] !== "\u00A0";
  }
  const spans: Span[] = [];
  for (let start = inked.indexOf(true); start >= 0; ) {
    const gutter = inked.indexOf(false, start);
    const end = gutter < 0 ? inked.length : gutter;
    // In a column of "Team A" and "Team B" the letters line up, but have no heading of their own.
    const continues = spans.at(-1)?.end === start - 1 && header.slice(start, end).trim() === "";
    spans.push({ start: continues ? (spans.pop()?.start ?? start) : start, end });
    start = inked.indexOf(true, end);
  }
  return spans;
}
