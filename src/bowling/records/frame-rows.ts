import { ParlourError } from "../../core/errors.ts";
import { followFrames } from "../notation/parse.ts";
import { FRAMES } from "../scoring/rules.ts";
import type { Collector, Entry } from "./collector.ts";
import type { Cells } from "./entry.ts";
import { numberIn } from "./game-cell.ts";

interface Gathered {
  readonly entry: Entry;
  readonly frames: string[];
}

/** Gathers games from a table that gives a row to each frame or ball. Bowlers' rows may take turns. */
export class FrameRows {
  private readonly games: Gathered[] = [];
  private readonly latest = new Map<string, Gathered>();

  add(row: Cells, entry: Entry): void {
    const frame = numberIn(row.field("frame"), "frame");
    if (frame === undefined) return;
    if (frame < 1 || frame > FRAMES + 2)
      throw new ParlourError("bad-frame", `There is no frame ${frame}. Frames run from 1 to 10.`);
    const key = JSON.stringify([entry.bowler, entry.team, entry.event, entry.date, entry.week, entry.game]);
    let game = this.latest.get(key);
    if (!game || frame < game.frames.length) {
      game = { entry, frames: [] };
      this.games.push(game);
      this.latest.set(key, game);
    }
    const balls = row.all(row.layout.balls).join(" ").trim() || row.field("marks") || row.field("total");
    game.frames[frame - 1] = `${game.frames[frame - 1] ?? ""} ${balls}`;
  }

  addTo(collector: Collector): void {
    for (const { entry, frames } of this.games) {
      const cells = Array.from(frames, (frame) => frame ?? "");
      collector.attempt(entry.line, () => collector.addBalls(entry, followFrames(cells, entry.rules)), entry);
    }
  }
}
