import type { ArcadePlayback } from "../../arcade/replay/playback.ts";
import type { GameTypes } from "../../arcade/rules.ts";
import { writeGif } from "../gif.ts";
import type { IndexedImage } from "../image.ts";
import type { Machine } from "./machine.ts";

export interface FilmOptions {
  readonly from: number;
  readonly to: number;
  readonly scale: number;
  onFrame?(frame: number): void;
}

/** A stretch of a replay as a GIF, at the speed of the game. */
export function writeFilm<T extends GameTypes>(
  { film, pictureOf }: Machine<T>,
  playback: ArcadePlayback<T>,
  { from, to, scale, onFrame }: FilmOptions,
): Promise<Uint8Array> {
  function* pictures(): Generator<IndexedImage> {
    for (let time = from; time < to + film.frames; time += film.frames) {
      const frame = Math.min(Math.floor(time), to);
      onFrame?.(frame);
      yield pictureOf(playback.seek(frame).game, scale);
    }
  }
  return writeGif(pictures(), { frameMilliseconds: film.milliseconds });
}
