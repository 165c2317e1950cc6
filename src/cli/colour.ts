/** The codes that turn each style on and off. */
const STYLES = {
  bold: [1, 22],
  dim: [2, 22],
  inverse: [7, 27],
  red: [31, 39],
  green: [32, 39],
  yellow: [33, 39],
  blue: [34, 39],
  magenta: [35, 39],
  cyan: [36, 39],
} as const;

export type Style = keyof typeof STYLES;

interface Output {
  readonly isTTY?: boolean;
}

/** `NO_COLOR` says no, `FORCE_COLOR` says yes unless it is 0, and otherwise only a terminal gets colour. */
export function wantsColour(stream: Output = process.stdout, env: NodeJS.ProcessEnv = process.env): boolean {
  if (env.NO_COLOR) return false;
  if (env.FORCE_COLOR) return env.FORCE_COLOR !== "0" && env.FORCE_COLOR !== "false";
  return stream.isTTY === true && env.TERM !== "dumb";
}

/** The text in a style, if the stream wants colour. Text from a file goes through `printable` first. */
export function paint(style: Style, text: string, stream: Output = process.stdout): string {
  const [on, off] = STYLES[style];
  return wantsColour(stream) ? `\x1b[${on}m${text}\x1b[${off}m` : text;
}
