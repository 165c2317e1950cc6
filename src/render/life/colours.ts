import type { Rule } from "../../life/index.ts";
import type { Colour } from "../image.ts";

const EMPTY = 0x12151c;
const ALIVE = 0xf4f1e6;
/** A dying cell cools like an ember. */
const EMBERS = [0xffc145, 0xe8553c, 0x8a2d6b, 0x3b3272];

/** A colour for each state as 0xRRGGBB: the rule's own if it has them, and otherwise light cells on a dark ground. */
export function stateColours({ states, colours }: Pick<Rule, "states" | "colours">): readonly number[] {
  if (colours) return colours;
  const dying = Array.from({ length: states - 2 }, (_, age) => along(EMBERS, age / Math.max(2, states - 3)));
  return [EMPTY, ALIVE, ...dying];
}

/** The colour that lies a share of the way, from 0 to 1, along a gradient. */
export function along(stops: readonly number[], share: number): number {
  const position = share * (stops.length - 1);
  const [from = 0, to = from] = stops.slice(Math.floor(position));
  const target = channelsOf(to);
  return channelsOf(from).reduce(
    (colour, start, channel) => (colour << 8) | Math.round(start + ((target[channel] ?? 0) - start) * (position % 1)),
    0,
  );
}

export function channelsOf(colour: number): Colour {
  return [colour >> 16, (colour >> 8) & 0xff, colour & 0xff];
}

export function cssColour(colour: number): string {
  return `#${colour.toString(16).padStart(6, "0")}`;
}
