import { limitError, ParlourError } from "../../core/errors.ts";
import { quote, tidyName } from "../../core/text.ts";
import { isMapping } from "../mapping.ts";
import type { Ball, BallDetail } from "../scoring/ball.ts";

/** Something that happened at the lane. A `bowler` on a ball is checked against whose turn it is. */
export type LaneEvent =
  | ({ readonly type: "ball" | "foul"; readonly bowler?: string | undefined } & BallDetail)
  | { readonly type: "dead-ball" | "undo" | "new-game" }
  | Correction
  | { readonly type: "join"; readonly bowler: string; readonly team?: string | undefined }
  | { readonly type: "leave"; readonly bowler: string };

/** Replaces one ball. The frame's later balls are kept where they still fit, unless `rest` gives them anew. */
export interface Correction extends BallDetail {
  readonly type: "correct";
  /** In a Baker game, the team or any of its bowlers. */
  readonly bowler: string;
  /** An earlier game of the session, from 1. The default is the one on the board. */
  readonly game?: number | undefined;
  readonly frame: number;
  /** Its place in the frame, from 1. */
  readonly ball: number;
  readonly rest?: readonly Ball[] | undefined;
}

/** What the pinsetter must do before the next ball. `pins` is null where only their count is known. */
export type PinsetterCommand =
  | { readonly type: "new-rack" | "clear-deadwood" }
  | { readonly type: "respot"; readonly pins: readonly number[] | null; readonly count: number };

const LONGEST_NAME = 60;
const BALL_FIELDS = { count: "number", standing: "list", foul: "boolean", split: "boolean" };

/** A trailing ! marks what an event must have. */
const FIELDS: Readonly<Record<LaneEvent["type"], Readonly<Record<string, string>>>> = {
  ball: { ...BALL_FIELDS, bowler: "string" },
  foul: { ...BALL_FIELDS, bowler: "string" },
  "dead-ball": {},
  undo: {},
  "new-game": {},
  correct: { ...BALL_FIELDS, bowler: "string!", game: "number", frame: "number!", ball: "number!", rest: "list" },
  join: { bowler: "string!", team: "string" },
  leave: { bowler: "string!" },
};

/** A private copy of an event, which may have come from hardware or a file. Fields that it does not know are dropped. */
export function checkEvent(event: unknown): LaneEvent {
  if (!isMapping(event) || typeof event.type !== "string" || !Object.hasOwn(FIELDS, event.type)) {
    throw new ParlourError("bad-event", `An event needs a "type": ${Object.keys(FIELDS).join(", ")}.`);
  }
  const checked: Record<string, unknown> = { type: event.type };
  for (const [field, wanted] of Object.entries(FIELDS[event.type as LaneEvent["type"]])) {
    const value = event[field] ?? undefined;
    if (value === undefined && !wanted.endsWith("!")) continue;
    const kind = wanted.replace("!", "");
    if ((Array.isArray(value) ? "list" : typeof value) !== kind) {
      throw new ParlourError("bad-event", `In a ${event.type} event, "${field}" must be a ${kind}.`);
    }
    checked[field] = Array.isArray(value) ? [...value] : value;
  }
  return checked as unknown as LaneEvent;
}

export function checkName(name: unknown): string {
  const tidy = typeof name === "string" ? tidyName(name) : "";
  if (tidy === "") throw new ParlourError("bad-name", "Every bowler and team needs a name.");
  if (tidy.length > LONGEST_NAME) throw limitError(`The name ${quote(tidy)}`, LONGEST_NAME, "characters");
  return tidy;
}
