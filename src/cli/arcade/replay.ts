import { extname } from "node:path";
import { type Command, Option } from "commander";
import { REPLAY_LIMITS } from "../../arcade/replay/format.ts";
import type { ArcadePlayback } from "../../arcade/replay/playback.ts";
import type { GameTypes } from "../../arcade/rules.ts";
import { limitError, locate, ParlourError } from "../../core/errors.ts";
import { decodeText } from "../../core/text.ts";
import { writeFilm } from "../../render/arcade/film.ts";
import { writePng } from "../../render/png.ts";
import { addExamples } from "../command.ts";
import { UsageError } from "../failure.ts";
import { inputName, readInput, writeWhole } from "../files.ts";
import { jsonOption, wholeNumber } from "../options.ts";
import { withProgress } from "../progress.ts";
import { report } from "../report.ts";
import { statusReport } from "./status.ts";
import type { TerminalGame } from "./terminal-game.ts";

interface Options {
  readonly watch?: boolean;
  readonly output?: string;
  readonly frame?: number;
  readonly frames?: number;
  readonly scale: number;
  readonly json?: boolean;
}

/** Ten minutes, which already make a file of tens of megabytes. */
const LONGEST_FILM = 36_000;

export function define<T extends GameTypes>(command: Command, game: TerminalGame<T>): void {
  command
    .argument("<file>", "a .replay file, or - for standard input")
    .addOption(new Option("--watch", "play it in the terminal").conflicts("json"))
    .option("-o, --output <file>", "write a .png of one frame, or a .gif")
    .option("--frame <n>", "the frame for a PNG (default: the last), or to start a GIF or --watch at", wholeNumber())
    .option("--frames <n>", "the length of a GIF (default: to the end)", wholeNumber(1))
    .option("--scale <n>", "size of a pixel in the picture, from 1 to 8", wholeNumber(1, 8), 2)
    .addOption(jsonOption())
    .action((file: string, options: Options) => replay(game, file, options));
  addExamples(
    command,
    `${game.id} replay hunt.replay`,
    `${game.id} replay hunt.replay --watch`,
    `${game.id} replay hunt.replay --frame 2000 --frames 600 -o hunt.gif`,
  );
}

async function replay<T extends GameTypes>(game: TerminalGame<T>, file: string, options: Options): Promise<void> {
  checkUsage(options);
  const playback = await open(game, file);
  const { frame, output } = options;
  if (frame !== undefined && frame > playback.result.frame) {
    const message = `There is no frame ${frame}: the replay ends at frame ${playback.result.frame}.`;
    throw new ParlourError("no-such-frame", message, { file: inputName(file) });
  }
  if (output !== undefined) writeWhole(output, await (isGif(output) ? film : still)(game, playback, options));
  if (options.watch) await (await import("./watching.ts")).watch(game, playback.seek(frame ?? 0));
  report(options, statusReport(game, playback.result, playback.game.settings));
}

function checkUsage({ output, watch, frame, frames }: Options): void {
  if (output !== undefined && !isGif(output) && extname(output).toLowerCase() !== ".png") {
    throw new UsageError(`-o takes a file that ends in .png or .gif, not "${output}".`);
  }
  if (frame !== undefined && output === undefined && !watch) throw new UsageError("--frame needs -o or --watch.");
  if (frames !== undefined && !isGif(output ?? "")) throw new UsageError("--frames needs -o with a .gif file.");
}

function isGif(path: string): boolean {
  return extname(path).toLowerCase() === ".gif";
}

async function open<T extends GameTypes>({ engine }: TerminalGame<T>, file: string): Promise<ArcadePlayback<T>> {
  try {
    return new engine.Playback(engine.parseReplay(decodeText(await readInput(file, REPLAY_LIMITS.bytes))));
  } catch (error) {
    throw locate(error, { file: inputName(file) });
  }
}

function still<T extends GameTypes>(
  game: TerminalGame<T>,
  playback: ArcadePlayback<T>,
  { frame = playback.result.frame, scale }: Options,
): Promise<Uint8Array> {
  return writePng(game.pictureOf(playback.seek(frame).game, scale));
}

function film<T extends GameTypes>(
  game: TerminalGame<T>,
  playback: ArcadePlayback<T>,
  { frame: from = 0, frames, scale }: Options,
): Promise<Uint8Array> {
  const to = Math.min(playback.result.frame, from + (frames ?? Number.POSITIVE_INFINITY));
  if (to - from > LONGEST_FILM) {
    throw limitError("The GIF", LONGEST_FILM, "frames; choose a part with --frame and --frames");
  }
  return withProgress((progress) => {
    const onFrame = (frame: number): void => progress.update(`Filming frame ${frame} of ${to}`);
    return writeFilm(game, playback, { from, to, scale, onFrame });
  });
}
