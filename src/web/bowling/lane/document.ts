import * as v from "valibot";
import {
  formatLaneLog,
  type GameRecord,
  Lane,
  type LaneEvent,
  type LaneSetup,
  parseLaneLog,
} from "../../../bowling/index.ts";
import { foldName } from "../../../core/text.ts";
import { Documents } from "../../kit/storage/documents.ts";
import { idOfText, randomId } from "../ids.ts";

/** An evening at the lane. */
export interface Session {
  readonly id: string;
  /** As `parlour bowling lane --log` keeps it. */
  readonly log: string;
  readonly isEnded: boolean;
}

const SHAPE = v.object({ id: v.string(), log: v.string(), isEnded: v.boolean() });

export const sessions: Documents<Session | null> = new Documents<Session | null>({
  kind: "bowling.lane",
  version: 2,
  empty: null,
  parse(data, version) {
    if (data === null) return null;
    const session =
      version === 1 ? { id: idOfText(String(data)), log: String(data), isEnded: false } : v.parse(SHAPE, data);
    return { ...session, log: formatLaneLog(laneOf(session)) };
  },
  name(session) {
    if (!session) return "New session";
    const { bowlers, teams = [] } = laneOf(session).setup;
    return `${bowlers?.join(", ") ?? teams.map(({ name }) => name).join(" v ")}${session.isEnded ? "" : " (not ended)"}`;
  },
});

let latest: { readonly log: string; readonly lane: Lane } | undefined;

export function laneOf({ log }: Session): Lane {
  if (latest?.log !== log) latest = { log, lane: parseLaneLog(log).lane };
  return latest.lane;
}

function logOf(lane: Lane): string {
  latest = { log: formatLaneLog(lane), lane };
  return latest.log;
}

/** A game's id starts with its session's, and stays the same however its balls are corrected. */
export function gamesOf(session: Session): GameRecord[] {
  return laneOf(session).records.map((record) => ({
    id: `${session.id}-${record.game}-${idOfText(foldName(record.bowler ?? record.team ?? "")).slice(1, 7)}`,
    ...record,
  }));
}

export function startSession(setup: LaneSetup): void {
  const log = logOf(Lane.start({ ...setup, date: new Date().toLocaleDateString("sv") }));
  sessions.create({ id: randomId(), log, isEnded: false });
}

/** Throws if the lane refuses the event. */
export function send(label: string, event: LaneEvent): void {
  sessions.edit(label, (session) => session && { ...session, log: logOf(laneOf(session).after(event)) });
}

export function setEnded(isEnded: boolean): void {
  sessions.edit(isEnded ? "End the session" : "Reopen the session", (session) => session && { ...session, isEnded });
}
