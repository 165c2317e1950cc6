import type { ArcadeBatch } from "./agents/batch.ts";
import type { ArcadeEnvironment } from "./agents/environment.ts";
import type { EnvironmentOptions } from "./agents/environment-options.ts";
import type { ObservationKind } from "./agents/observations.ts";
import type { StateBounds } from "./agents/training.ts";
import type { Canvas } from "./flyer.ts";
import type { ArcadeGame } from "./game.ts";
import type { Optional } from "./options.ts";
import type { ArcadePlayback } from "./replay/playback.ts";
import type { Recording } from "./replay/replay.ts";
import type { CommonSettings, GameTypes } from "./rules.ts";

/** Every button of either cabinet. A game ignores those that it lacks. */
export type ButtonName = "left" | "right" | "fire" | "thrust" | "hyperspace";

/** A game or an attract mode. */
export interface Scene<T extends GameTypes> {
  draw(canvas: Canvas<T["picture"]>): void;
}

export interface Attraction<T extends GameTypes> extends Scene<T> {
  update(): void;
}

/** The types of the engine whose `Game` this is. */
export type TypesOf<Game> = Game extends ArcadeGame<infer T> ? T : never;

/** What the `index.ts` of either game exports, as the command and the app see it. */
export interface Engine<T extends GameTypes> {
  readonly Action: Readonly<Record<string, number>>;
  readonly BOT_NAMES: readonly string[];
  readonly SCREEN: { readonly width: number; readonly height: number; readonly framesPerSecond: number };
  readonly STATE_INDEX: Readonly<Record<string, number>>;
  readonly STATE_BOUNDS: StateBounds;
  readonly Game: new (settings?: Optional<CommonSettings>) => ArcadeGame<T>;
  readonly AttractMode: new (options: { highScore?: number; skipIntro?: boolean }) => Attraction<T>;
  readonly Playback: new (replay: Recording<T["settings"]>) => ArcadePlayback<T>;
  readonly Environment: new (options: Optional<EnvironmentOptions>) => ArcadeEnvironment<T, ObservationKind>;
  readonly Batch: new (size: number, options: Optional<EnvironmentOptions>) => ArcadeBatch<T, ObservationKind>;
  actionFor(buttons: Partial<Record<ButtonName, boolean>>): number;
  createBot(name: string, options: { seed?: number | undefined }): (game: ArcadeGame<T>) => number;
  drawPixels(scene: Scene<T>): Uint8Array;
  formatReplay(replay: Recording<T["settings"]>): string;
  parseReplay(text: string): Recording<T["settings"]>;
}
