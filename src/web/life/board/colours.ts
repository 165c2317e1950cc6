import type { Rule } from "../../../life/index.ts";
import type { Colour } from "../../../render/image.ts";
import { channelsOf, stateColours } from "../../../render/life/colours.ts";
import type { Theme } from "../../kit/theme.ts";

export interface BoardColours {
  readonly states: readonly Colour[];
  readonly floatingStates: readonly Colour[];
  readonly ground: Colour;
  readonly line: Colour;
  readonly boldLine: Colour;
  readonly outside: Colour;
  readonly edge: Colour;
  readonly selection: Colour;
  readonly floating: Colour;
}

const PLAIN_STATES = { light: [0xfffdf7, 0x14463a], dark: [0x0b1210, 0xa9edcf] };
const ON_LIGHT = { selection: 0x2463c7, floating: 0xc9491f, contrast: 0x4a4020 };
const ON_DARK = { selection: 0x7db8ff, floating: 0xffa06b, contrast: 0xd8efe4 };

/** A two-state rule takes the theme's colours. Any other has the colours and background of its exported pictures. */
export function boardColours(rule: Pick<Rule, "states" | "colours">, theme: Theme): BoardColours {
  const isPlain = rule.states === 2 && !rule.colours;
  const states = (isPlain ? PLAIN_STATES[theme] : stateColours(rule)).map(channelsOf);
  const [ground = channelsOf(0)] = states;
  const marks = ground[0] * 0.3 + ground[1] * 0.6 + ground[2] * 0.1 > 128 ? ON_LIGHT : ON_DARK;
  const tint = (share: number): Colour => mixed(ground, channelsOf(marks.contrast), share);
  const floating = channelsOf(marks.floating);
  return {
    states,
    floatingStates: isPlain ? [ground, floating] : states,
    ground,
    line: tint(0.08),
    boldLine: tint(0.19),
    outside: tint(0.14),
    edge: tint(0.6),
    selection: channelsOf(marks.selection),
    floating,
  };
}

function mixed(from: Colour, to: Colour, share: number): Colour {
  const channel = (index: 0 | 1 | 2): number => Math.round(from[index] + (to[index] - from[index]) * share);
  return [channel(0), channel(1), channel(2)];
}

export function css(colour: Colour, opacity = 1): string {
  return `rgb(${colour.join(" ")} / ${opacity})`;
}
