import * as v from "valibot";
import { Preference } from "../kit/storage/preference.ts";

const SWITCHES = { muted: v.boolean(), autoFire: v.boolean(), practice: v.boolean() };
const Version1 = v.object({ name: v.string(), ...SWITCHES });
/** `names` are those last given by the first player and the second. They are only offered, at the next game over. */
const Version2 = v.object({ names: v.array(v.string()), ...SWITCHES });

export type Preferences = v.InferOutput<typeof Version2>;

export function preferencesOf(game: string): Preference<Preferences> {
  return new Preference<Preferences>(`${game}.preferences`, {
    version: 2,
    empty: { names: [], muted: false, autoFire: false, practice: false },
    parse(data, version) {
      if (version === 2) return v.parse(Version2, data);
      const { name, ...switches } = v.parse(Version1, data);
      return { names: [name], ...switches };
    },
  });
}
