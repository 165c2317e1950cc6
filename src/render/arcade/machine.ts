import type { Engine, Scene } from "../../arcade/engine.ts";
import type { ArcadeGame } from "../../arcade/game.ts";
import type { Optional } from "../../arcade/options.ts";
import type { CommonSettings, GameTypes } from "../../arcade/rules.ts";
import type { IndexedImage } from "../image.ts";

/** An arcade game, with what both the command and the app need to show it. */
export interface Machine<T extends GameTypes> {
  /** Its command and its route. */
  readonly id: string;
  readonly name: string;
  readonly engine: Engine<T>;
  /** Whether a game takes a seed. */
  readonly hasChance: boolean;
  /** What practice changes, as a clause. */
  readonly practice: string;
  /** The size of what `drawPixels` gives. */
  readonly pixels: { readonly width: number; readonly height: number };
  /** A GIF counts in hundredths of a second, so it shows one picture for so many frames. */
  readonly film: { readonly frames: number; readonly milliseconds: number };
  /** The screen in colour, at `scale` times the size of `pixels`. */
  pictureOf(scene: Scene<T>, scale: number): IndexedImage;
}

export function newGame<T extends GameTypes>(
  { engine, hasChance }: Machine<T>,
  settings: Optional<CommonSettings>,
  seed: number | undefined,
): ArcadeGame<T> {
  return new engine.Game({ ...settings, ...(hasChance && { seed }) });
}
