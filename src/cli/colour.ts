import { styleText } from "node:util";

export type Style = "bold" | "dim" | "inverse" | "red" | "green" | "yellow" | "blue" | "magenta" | "cyan";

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
  return wantsColour(stream) ? styleText(style, text, { validateStream: false }) : text;
}
