import type { GameStatus, Settings } from "../../invaders/index.ts";
import { formatPlayTime } from "../../render/invaders/pacer.ts";
import type { Report } from "../report.ts";
import { formatTextTable } from "../text-table.ts";

/** A score means little without the settings that it was made under, so they are part of the report. */
export function statusReport(status: GameStatus, settings: Settings): Report {
  return { json: () => ({ ...status, settings }), text: () => describe(status, settings) };
}

function describe({ frame, scores, lives, wave, over, rack }: GameStatus, settings: Settings): string {
  const scoreRows = scores.map((score, index) => [scores.length > 1 ? `Player ${index + 1}` : "Score", score]);
  const aids = [
    settings.practice && "practice",
    settings.autoFire && "auto-fire",
    settings.lives !== 3 && `${settings.lives} lives`,
    settings.extraLifeAt !== 1500 && `extra life at ${settings.extraLifeAt}`,
    settings.farShieldBug && "far shield bug",
  ].filter(Boolean);
  return formatTextTable([
    ...scoreRows,
    ["Wave", wave],
    ["Lives", over ? "0, game over" : lives],
    ["Rack", `${rack.alive} alive, origin at (${rack.x}, ${rack.y})`],
    ["Frame", `${frame} (${formatPlayTime(frame)})`],
    ...(aids.length > 0 ? [["Settings", aids.join(", ")]] : []),
  ]);
}
