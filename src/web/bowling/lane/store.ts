import { formatLaneLog, Lane, type LaneEvent, type LaneSetup, parseLaneLog } from "../../../bowling/index.ts";
import { Store, useStore } from "../../kit/store.ts";
import { addToHistory } from "../history/store.ts";

/** The session at the lane, as the log that `parlour bowling lane --log` keeps. */
export const laneStore = new Store<string | null>({
  name: "bowling.lane",
  label: "the game in progress",
  version: 1,
  empty: null,
  parse: (log) => (log === null ? null : formatLaneLog(laneFrom(String(log)))),
});

let latest: { readonly log: string; readonly lane: Lane } | undefined;

function laneFrom(log: string): Lane {
  if (latest?.log !== log) latest = { log, lane: parseLaneLog(log).lane };
  return latest.lane;
}

function logOf(lane: Lane): string {
  latest = { log: formatLaneLog(lane), lane };
  return latest.log;
}

export function useLane(): Lane | undefined {
  const log = useStore(laneStore);
  return log === null ? undefined : laneFrom(log);
}

/** A session that another tab has begun meanwhile is kept. */
export function startLane(setup: LaneSetup): void {
  const log = logOf(Lane.start({ ...setup, date: new Date().toLocaleDateString("sv") }));
  laneStore.update((current) => current ?? log);
}

/** Throws if the lane refuses the event. */
export function send(event: LaneEvent): void {
  let refusal: unknown;
  // The store may run this again on another tab's log, and there it must not throw.
  laneStore.update((log) => {
    try {
      return log === null ? null : logOf(laneFrom(log).after(event));
    } catch (error) {
      refusal = error;
      return log;
    }
  });
  if (refusal) throw refusal;
}

/** The lane is cleared only once its games are safely in the history. */
export function endSession(lane: Lane): boolean {
  const log = formatLaneLog(lane);
  if (lane.records.length > 0 && !addToHistory(lane.records)) return false;
  laneStore.update((current) => (current === log ? null : current));
  return true;
}
