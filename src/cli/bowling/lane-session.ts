import * as fs from "node:fs";
import { formatLaneLog, Lane, type LaneEvent, type LaneSetup, parseLaneLog } from "../../bowling/index.ts";
import { locate, ParlourError } from "../../core/errors.ts";
import { foldName } from "../../core/text.ts";
import { UsageError } from "../failure.ts";
import { fileError, readInput, writeWhole } from "../files.ts";
import { printProblems } from "../report.ts";

const MOST_LOG_BYTES = 10_000_000;

/** A lane and its log. An event is on the disk before it is answered, so whatever was shown survives a kill. */
export class LaneSession {
  lane: Lane;
  private readonly path: string | undefined;
  private size: number;

  private constructor(lane: Lane, path: string | undefined, saved: Uint8Array) {
    const log = Buffer.from(formatLaneLog(lane));
    this.lane = lane;
    this.path = path;
    this.size = log.length;
    // Appending needs a log that ends cleanly, in our own encoding.
    if (path && !log.equals(saved)) writeWhole(path, log);
  }

  /** Resumes the log if there is one. `setup` must then be empty, or agree with it. */
  static async open(setup: LaneSetup, path: string | undefined): Promise<LaneSession> {
    const saved = path && fs.existsSync(path) ? await readInput(path, MOST_LOG_BYTES) : new Uint8Array();
    if (saved.length > 0) return new LaneSession(resume(saved, setup, path), path, saved);
    if (!setup.bowlers && !setup.teams) throw new UsageError("Name the bowlers, as in: parlour bowling lane Ann Ben");
    return new LaneSession(Lane.start(setup), path, saved);
  }

  /** Takes all of the events, or none. */
  send(...events: readonly LaneEvent[]): void {
    const next = events.reduce((lane, event) => lane.after(event), this.lane);
    if (this.path && events.length > 0) this.append(this.path, next.events.slice(-events.length));
    this.lane = next;
  }

  private append(path: string, events: readonly LaneEvent[]): void {
    const lines = events.map((event) => `${JSON.stringify(event)}\n`).join("");
    try {
      if (fs.statSync(path).size !== this.size) {
        throw new ParlourError(
          "cannot-write",
          "Something else has changed the log. Start the lane again to resume from it.",
          { file: path },
        );
      }
      fs.appendFileSync(path, lines, { flush: true });
      this.size += Buffer.byteLength(lines);
    } catch (error) {
      throw fileError(error, "write", path);
    }
  }
}

function resume(saved: Uint8Array, asked: LaneSetup, file: string | undefined): Lane {
  try {
    const { lane, warnings } = parseLaneLog(saved);
    const differs = (key: "bowlers" | "teams" | "rules" | "baker"): boolean =>
      asked[key] !== undefined &&
      foldName(JSON.stringify(asked[key])) !== foldName(JSON.stringify(lane.setup[key] ?? null));
    if ((["bowlers", "teams", "rules", "baker"] as const).some(differs)) {
      const message = "This log has other bowlers or rules. Give --log alone to resume it, or choose another file.";
      throw new ParlourError("log-differs", message);
    }
    printProblems(
      "warning",
      warnings.map((warning) => ({ ...warning, file })),
    );
    return lane;
  } catch (error) {
    throw locate(error, { file });
  }
}
