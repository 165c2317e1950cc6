import * as v from "valibot";
import { Store } from "../kit/store.ts";

const Schema = v.object({ name: v.string(), muted: v.boolean(), autoFire: v.boolean(), practice: v.boolean() });

export type Preferences = v.InferOutput<typeof Schema>;

export const preferences: Store<Preferences> = new Store<Preferences>({
  name: "invaders.preferences",
  label: "your Invaders settings",
  version: 1,
  empty: { name: "", muted: false, autoFire: false, practice: false },
  parse: (data) => v.parse(Schema, data),
});

export function prefer(change: Partial<Preferences>): void {
  preferences.update((current) => ({ ...current, ...change }));
}

export function toggleMute(): void {
  prefer({ muted: !preferences.value.muted });
}
