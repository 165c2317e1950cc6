import { extname } from "node:path";
import { type Command, Option } from "commander";
import { limitError, locate, ParlourError } from "../../core/errors.ts";
import { decodeText } from "../../core/text.ts";
import { Playback, parseReplay, REPLAY_LIMITS } from "../../invaders/index.ts";
import { writeFilm } from "../../render/invaders/film.ts";
import { pictureOf } from "../../render/invaders/picture.ts";
import { writePng } from "../../render/png.ts";
import { addExamples } from "../command.ts";
import { UsageError } from "../failure.ts";
import { inputName, readInput, writeWhole } from "../files.ts";
import { jsonOption, wholeNumber } from "../options.ts";
import { withProgress } from "../progress.ts";
import { report } from "../report.ts";
import { statusReport } from "./status.ts";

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

export function define(command: Command): void {
  command
    .argument("<file>", "a .replay file, or - for standard input")
    .addOption(new Option("--watch", "play it in the terminal").conflicts("json"))
    .option("-o, --output <file>", "write a .png of one frame, or a .gif")
    .option("--frame <n>", "the frame for a PNG (default: the last), or to start a GIF or --watch at", wholeNumber())
    .option("--frames <n>", "the length of a GIF (default: to the end)", wholeNumber(1))
    .option("--scale <n>", "size of a pixel in the picture, from 1 to 8", wholeNumber(1, 8), 2)
    .addOption(jsonOption())
    .action(replay);
  addExamples(
    command,
    "invaders replay hunt.replay",
    "invaders replay hunt.replay --watch",
    "invaders replay hunt.replay --frame 2000 --frames 600 -o hunt.gif",
  );
}

async function replay(file: string, options: Options): Promise<void> {
  checkUsage(options);
  const playback = await open(file);
  const { frame, output } = options;
  if (frame !== undefined && frame > playback.result.frame) {
    const message = `There is no frame ${frame}: the replay ends at frame ${playback.result.frame}.`;
    throw new ParlourError("no-such-frame", message, { file: inputName(file) });
  }
  if (output !== undefined) writeWhole(output, await (isGif(output) ? film : still)(playback, options));
  if (options.watch) await (await import("./view/watching.ts")).watch(playback.seek(frame ?? 0));
  report(options, statusReport(playback.result, playback.game.settings));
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

async function open(file: string): Promise<Playback> {
  try {
    return new Playback(parseReplay(decodeText(await readInput(file, REPLAY_LIMITS.bytes))));
  } catch (error) {
    throw locate(error, { file: inputName(file) });
  }
}

function still(playback: Playback, { frame = playback.result.frame, scale }: Options): Promise<Uint8Array> {
  return writePng(pictureOf(playback.seek(frame).game, scale));
}

function film(playback: Playback, { frame: from = 0, frames, scale }: Options): Promise<Uint8Array> {
  const to = Math.min(playback.result.frame, from + (frames ?? Number.POSITIVE_INFINITY));
  if (to - from > LONGEST_FILM) {
    throw limitError("The GIF", LONGEST_FILM, "frames; choose a part with --frame and --frames");
  }
  return withProgress((progress) => {
    const onFrame = (frame: number): void => progress.update(`Filming frame ${frame} of ${to}`);
    return writeFilm(playback, { from, to, scale, onFrame });
  });
}
