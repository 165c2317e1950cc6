import type { Section } from "./sections.ts";

type Rgb = readonly number[];

/**
 * A colour for every state. A line is `state red green blue`, or two colours for a gradient over the live states.
 * States left out run from red to yellow, and other lines are passed over, both as in Golly.
 */
export function parseColours({ lines }: Section, states: number): number[] {
  const colours = [0, ...gradient([255, 0, 0], [255, 255, 0], states - 1)];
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

function gradient(from: Rgb, to: Rgb, steps: number): number[] {
  return Array.from({ length: steps }, (_, step) => {
    const share = step / Math.max(1, steps - 1);
    return packed(from.map((start, channel) => start + ((to[channel] ?? 0) - start) * share));
  });
}

function packed(rgb: Rgb): number {
  return rgb.reduce((colour, channel) => (colour << 8) | Math.min(255, Math.round(channel)), 0);
}
