// All that the arcade knows of a game. Whatever is marked internal is left out of the published types.
import type { Canvas } from "./flyer.ts";
import type { ArcadeGame } from "./game.ts";
import type { Phase } from "./intermission.ts";
import type { Optional, Ranges } from "./options.ts";
import type { SnapshotOwner } from "./snapshot.ts";
import type { Persistent } from "./tape.ts";

/** Stored in replays and snapshots. It stays 1: a new rule needs a new setting, so that old replays play as they did. */
export const RULES_REVISION = 1;

export const NO_EVENTS: readonly never[] = Object.freeze([]);

/** The switches that both games have. */
export interface CommonSettings {
  readonly players: number;
  readonly lives: number;
  readonly highScore: number;
  readonly practice: boolean;
  readonly autoFire: boolean;
  readonly prompt: boolean;
}

/** How either game stands. `score`, `lives` and `wave` are those of the player whose turn it is. */
export interface CommonStatus {
  readonly frame: number;
  /** All points so far. Only the screen's digits wrap. */
  readonly score: number;
  /** With the one in play. */
  readonly lives: number;
  readonly wave: number;
  readonly over: boolean;
  /** Whose turn it is, from 1. */
  readonly player: number;
  /** Each player's score. */
  readonly scores: readonly number[];
}

/** The types in which one game differs from the other. */
export interface GameTypes {
  readonly settings: CommonSettings;
  readonly status: CommonStatus;
  readonly event: { readonly type: string };
  readonly picture: object;
  /** @internal */
  readonly field: Field<this>;
}

/**
 * A game's Flyers and the world that they share.
 * @internal
 */
export interface Field<T extends GameTypes> extends Persistent {
  readonly settings: T["settings"];
  /** Whose turn it is. */
  readonly player: { readonly score: number; readonly lives: number; readonly wave: number };
  readonly intermission: { readonly phase: Phase };
  readonly isOver: boolean;
  statusAt(frame: number): T["status"];
  update(action: number): readonly T["event"][];
  draw(canvas: Canvas<T["picture"]>): void;
}

/** @internal */
export interface Rules<T extends GameTypes> extends SnapshotOwner {
  /** A letter for each action, in order, as a replay spells it. */
  readonly actionLetters: string;
  readonly defaults: T["settings"];
  readonly ranges: Ranges<T["settings"]>;
  newField(settings: T["settings"]): T["field"];
  newGame(settings?: Optional<T["settings"]>): ArcadeGame<T>;
  /** The state that a replay's checksum covers. Stored replays depend on it, so it must never change. */
  outcomeOf(field: T["field"]): ArrayLike<number>;
  /** For a game that has replays in version 1 of the format. */
  checksumV1?(field: T["field"], inputs: Uint8Array): number;
}
