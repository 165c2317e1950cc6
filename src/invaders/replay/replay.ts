import { checksumOf } from "../checksum.ts";
import type { Game } from "../game.ts";
import { drawPixels } from "../pixels.ts";
import { persistSettings, type Settings } from "../settings.ts";
import { Tape } from "../stage/tape.ts";

/** All that it takes to play a game again. It holds no score: that comes from playing it. */
export interface Replay {
  readonly settings: Settings;
  /** One action for each frame. */
  readonly inputs: Uint8Array;
  /** Of the settings, the inputs and the state in which they left the game. */
  readonly checksum: number;
}

/**
 * It goes by what can be seen of the state, and not by a snapshot, so that old replays outlive a change to the engine's
 * private fields. It leaves out the caption, which is still being typed after the last input.
 */
export function replayChecksum(game: Game, inputs: Uint8Array): number {
  const { field } = game;
  const tape = Tape.recording();
  persistSettings(field.settings, tape);
  tape.int(checksumOf(Int32Array.from(inputs)));
  for (const { score, lives, wave } of field.players) tape.ints(Int32Array.of(score, lives, wave));
  const picture = drawPixels({ draw: (surface) => field.stage.draw(surface, field) });
  tape.int(checksumOf(new Int32Array(picture.buffer)));
  return checksumOf(tape.passed) >>> 0;
}
