import { checksumOf } from "../checksum.ts";
import type { GameTypes, Rules } from "../rules.ts";

/** Version 1 had the same fields, but its checksum covered the picture. */
export const REPLAY_VERSION = 2;

/** All that it takes to play a game again. It holds no score: that comes from playing it. */
export interface Recording<Settings> {
  readonly settings: Settings;
  /** One action for each frame. */
  readonly inputs: Uint8Array;
  /** Of the settings, the inputs and the state in which they left the game. */
  readonly checksum: number;
  /** Only on a replay that was read from an older version of the format, in which it is also written back. */
  readonly version?: number;
}

/** @internal */
export function changedSettings<T extends GameTypes>(rules: Rules<T>, settings: T["settings"]): object {
  const names = Object.keys(rules.defaults) as (keyof T["settings"])[];
  return Object.fromEntries(
    names.flatMap((name) => (settings[name] === rules.defaults[name] ? [] : [[name, settings[name]]])),
  );
}

/**
 * It covers no picture, no private field and no setting that is at its default. So a replay outlives new artwork, a
 * new layout of snapshots and a new setting.
 * @internal
 */
export function replayChecksum<T extends GameTypes>(rules: Rules<T>, field: T["field"], inputs: Uint8Array): number {
  const settings = JSON.stringify(changedSettings(rules, field.settings));
  const parts = [Array.from(settings, (letter) => letter.charCodeAt(0)), inputs, rules.outcomeOf(field)];
  return checksumOf(parts.map(checksumOf)) >>> 0;
}
