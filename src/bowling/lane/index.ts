export type { Card } from "./cards.ts";
export type { Correction, LaneEvent, PinsetterCommand } from "./events.ts";
export { type Board, Lane, type Turn } from "./lane.ts";
export { formatLaneLog, parseLaneLog } from "./log.ts";
export type { LaneSetup } from "./setup.ts";
