// What Life keeps in the browser.
import * as v from "valibot";
import { Documents } from "../kit/storage/documents.ts";
import { Preference } from "../kit/storage/preference.ts";
import { speedNamed, USUAL_SPEED } from "./speeds.ts";
import { withVersion1Rules } from "./version-1.ts";

const Coordinate = v.pipe(v.string(), v.regex(/^-?\d+$/));

const Placed = v.object({
  name: v.string(),
  isSample: v.optional(v.boolean(), false),
  /** Macrocell files of the work where it starts and where it was edited, oldest first. */
  anchors: v.pipe(v.array(v.string()), v.minLength(1)),
  /** One of where it is, if it has run on from the last of those. */
  now: v.optional(v.string()),
  /** Left, top, right and bottom. */
  selection: v.optional(v.tuple([Coordinate, Coordinate, Coordinate, Coordinate])),
});

const Work = v.object({
  ...Placed.entries,
  floating: v.optional(v.object({ cells: v.string(), mode: v.picklist(["or", "copy", "xor"]), before: Placed })),
});

/** A `Draft` as text. Version 1 had no selection and nothing floating. */
export type Work = v.InferOutput<typeof Work>;

const RuleFiles = v.array(v.object({ name: v.string(), text: v.string() }));

export type RuleFile = v.InferOutput<typeof RuleFiles>[number];

/** Null is the pattern that a first visit shows. */
export const patterns = new Documents<Work | null>({
  kind: "life.pattern",
  version: 2,
  empty: null,
  parse(data, version) {
    const work = v.parse(v.nullable(Work), data);
    if (!work || version > 1) return work;
    return { ...work, anchors: work.anchors.map(withVersion1Rules), now: work.now && withVersion1Rules(work.now) };
  },
  name: (work) => work?.name ?? "Gosper glider gun",
  isDisposable: (work) => work?.isSample ?? true,
});

/** Of two with one name, the later is used. */
export const ruleFiles = new Documents<readonly RuleFile[]>({
  kind: "life.rules",
  version: 1,
  empty: [],
  parse: (data) => v.parse(RuleFiles, data),
  name: () => "Your rules",
  combine: (ours, theirs) => [...theirs.filter(({ text }) => !ours.some((file) => file.text === text)), ...ours],
});

export const preferences = new Preference("life.preferences", {
  version: 1,
  empty: { speed: USUAL_SPEED.label, showsLines: true },
  parse(data) {
    const { speed, showsLines } = data as Record<string, unknown>;
    return { speed: speedNamed(speed).label, showsLines: showsLines !== false };
  },
});
