import type { Playback } from "../../invaders/index.ts";
import { writeGif } from "../gif.ts";
import type { IndexedImage } from "../image.ts";
import { pictureOf } from "./picture.ts";

/** GIF counts time in hundredths of a second. Three frames are very nearly five of those. */
const FRAMES_PER_PICTURE = 3;
const PICTURE_MILLISECONDS = 50;

export interface FilmOptions {
  readonly from: number;
  readonly to: number;
  readonly scale: number;
  onFrame?(frame: number): void;
}

/** A stretch of a replay as a GIF, at the speed of the game. */
export function writeFilm(playback: Playback, { from, to, scale, onFrame }: FilmOptions): Promise<Uint8Array> {
  function* pictures(): Generator<IndexedImage> {
    for (let frame = from; frame < to + FRAMES_PER_PICTURE; frame += FRAMES_PER_PICTURE) {
      onFrame?.(frame);
      yield pictureOf(playback.seek(Math.min(frame, to)).game, scale);
    }
  }
  return writeGif(pictures(), { frameMilliseconds: PICTURE_MILLISECONDS });
}
