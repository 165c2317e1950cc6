// The view's whole state is in its address, so that it survives a reload and any diagram can be linked to.
import type { Problem } from "../../../core/errors.ts";
import { quote } from "../../../core/text.ts";

export interface Settings {
  readonly rule: number;
  readonly generations: number;
  /** The first row, unless there is a seed for a random one. */
  readonly start: string;
  readonly seed?: number | undefined;
}

export const MOST_GENERATIONS = 1024;
export const LONGEST_START = 1024;

const USUAL: Settings = { rule: 30, generations: 128, start: "1" };

/** A value that makes no sense gives way to the usual one, and is listed as a problem. */
export function parseSettings(params: URLSearchParams): {
  readonly settings: Settings;
  readonly problems: readonly Problem[];
} {
  const problems: Problem[] = [];
  const read = (name: string, wanted: string, isSound: (text: string) => boolean): string | undefined => {
    const text = params.get(name);
    if (text === null || isSound(text)) return text ?? undefined;
    problems.push({
      code: "damaged-link",
      message: `This link is damaged: “${name}” must be ${wanted}, not ${quote(text)}.`,
    });
    return undefined;
  };
  const whole = (name: string, most: number): number | undefined => {
    const digits = read(name, `a whole number from 0 to ${most}`, (text) => /^\d+$/.test(text) && Number(text) <= most);
    return digits === undefined ? undefined : Number(digits);
  };
  const settings = {
    rule: whole("rule", 255) ?? USUAL.rule,
    generations: whole("generations", MOST_GENERATIONS) ?? USUAL.generations,
    start: read("start", `up to ${LONGEST_START} 0s and 1s`, isRow) ?? USUAL.start,
    seed: whole("seed", 2 ** 32),
  };
  return { settings, problems };
}

export function isRow(text: string): boolean {
  return /^[01]+$/.test(text) && text.length <= LONGEST_START;
}

export function addressOf({ rule, generations, start, seed }: Settings): string {
  const params = new URLSearchParams({ rule: String(rule) });
  if (generations !== USUAL.generations) params.set("generations", String(generations));
  if (seed !== undefined) params.set("seed", String(seed));
  else if (start !== USUAL.start) params.set("start", start);
  return `#/life/elementary?${params}`;
}
