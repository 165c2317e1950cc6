import type { Section } from "./sections.ts";

type Rgb = readonly number[];

const LONGEST_NAME = 100;

/**
 * A colour for every state. A line is `state red green blue`, or two colours for a gradient over the live states.
 * States left out keep their `usual` colours, or run from red to yellow, and other lines are passed over, as in Golly.
 */
export function parseColours({ lines }: Section, states: number, usual?: readonly number[]): number[] {
  const colours = usual?.slice() ?? [0, ...gradient([255, 0, 0], [255, 255, 0], states - 1)];
  for (const { text } of lines) {
    const words = text.split(/[\s,]+/, 7);
    const firstWord = words.findIndex((word) => !/^\d+$/.test(word));
    const numbers = (firstWord < 0 ? words : words.slice(0, firstWord)).map(Number);
    const [state = states, ...rgb] = numbers;
    if (numbers.length >= 6)
      colours.splice(1, states, ...gradient(numbers.slice(0, 3), numbers.slice(3, 6), states - 1));
    else if (rgb.length >= 3 && state < states) colours[state] = packed(rgb.slice(0, 3));
  }
  return colours;
}

/** A line is a state and its name. Other lines are passed over. */
export function parseNames({ lines }: Section, states: number): (string | undefined)[] {
  const names = Array.from<string | undefined>({ length: states });
  for (const { text } of lines) {
    const [, state, name] = /^(\d+)\s+(.+)/s.exec(text) ?? [];
    if (Number(state) < states) names[Number(state)] = name?.slice(0, LONGEST_NAME);
  }
  return names;
}

function gradient(from: Rgb, to: Rgb, steps: number): number[] {
  return Array.from({ length: steps }, (_, step) => {
    const share = step / Math.max(1, steps - 1);
    return packed(from.map((start, channel) => start + ((to[channel] ?? 0) - start) * share));
  });
}

function packed(rgb: Rgb): number {
  return rgb.reduce((colour, channel) => (colour << 8) | Math.min(255, Math.round(channel)), 0);
}
