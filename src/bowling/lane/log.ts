import { locate, ParlourError, type Problem } from "../../core/errors.ts";
import { decodeText, eachLine } from "../../core/text.ts";
import { isMapping } from "../mapping.ts";
import type { LaneEvent } from "./events.ts";
import { Lane } from "./lane.ts";

const FORMAT = "parlour-bowling-lane";
const VERSION = 1;

/** A lane as JSON lines: its set-up, then an event to a line. To add an event to a saved log, append its JSON. */
export function formatLaneLog(lane: Lane): string {
  return [{ format: FORMAT, version: VERSION, ...lane.setup }, ...lane.events]
    .map((line) => `${JSON.stringify(line)}\n`)
    .join("");
}

export function isLaneLog(text: string): boolean {
  return new RegExp(`^\\s*\\{[^\\n]*"${FORMAT}"`).test(text.slice(0, 4000));
}

/** A log's text. A write can be cut off inside a character, which must not make the whole file look like another encoding. */
function decodeLaneLog(bytes: Uint8Array): string {
  const whole = bytes.lastIndexOf(0x0a) + 1;
  const isUtf16 = bytes[whole] === 0 || bytes[whole - 2] === 0;
  return isUtf16 ? decodeText(bytes) : decodeText(bytes.subarray(0, whole)) + decodeText(bytes.subarray(whole));
}

/** Resumes a lane from its log. A last line that was cut off in mid-write is dropped, with a warning. */
export function parseLaneLog(log: string | Uint8Array): { readonly lane: Lane; readonly warnings: readonly Problem[] } {
  const text = typeof log === "string" ? log : decodeLaneLog(log);
  const warnings: Problem[] = [];
  let lane: Lane | undefined;
  let torn: number | undefined;
  let line = 0;
  for (const source of eachLine(text)) {
    line++;
    if (source.trim() === "") continue;
    if (torn !== undefined) throw damagedLine(torn);
    const value = parseLine(source);
    try {
      if (!lane) lane = startFrom(value);
      else if (value === undefined) torn = line;
      else lane = lane.after(value as LaneEvent);
    } catch (error) {
      throw locate(error, { line });
    }
  }
  if (torn !== undefined && /[\r\n]$/.test(text)) throw damagedLine(torn);
  if (torn !== undefined) {
    const message = "The last event was cut off while it was being saved, and is left out. Enter it again.";
    warnings.push({ code: "torn-event", message, line: torn });
  }
  return { lane: lane ?? startFrom(undefined), warnings };
}

function parseLine(source: string): unknown {
  try {
    return JSON.parse(source);
  } catch {
    return undefined;
  }
}

function damagedLine(line: number): ParlourError {
  return new ParlourError("damaged-log", "This line of the log is not JSON. Mend it or remove it.", { line });
}

function startFrom(header: unknown): Lane {
  if (!isMapping(header) || header.format !== FORMAT)
    throw new ParlourError("not-a-lane-log", "This is not a lane's log.");
  if (header.version === VERSION) return Lane.start(header);
  throw new ParlourError("unknown-version", "This log was saved by a later Parlour. Update it to read the log.");
}
