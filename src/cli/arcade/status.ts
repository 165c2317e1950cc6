import type { GameTypes } from "../../arcade/rules.ts";
import { formatPlayTime } from "../../render/arcade/pacer.ts";
import type { Report } from "../report.ts";
import { formatTextTable } from "../text-table.ts";
import type { TerminalGame } from "./terminal-game.ts";

/** A score means little without the settings that it was made under, so they are part of the report. */
export function statusReport<T extends GameTypes>(
  game: TerminalGame<T>,
  status: T["status"],
  settings: T["settings"],
): Report {
  return { json: () => ({ ...status, settings }), text: () => describe(game, status, settings) };
}

function describe<T extends GameTypes>(game: TerminalGame<T>, status: T["status"], settings: T["settings"]): string {
  const { frame, scores, lives, wave, over } = status;
  const scoreRows = scores.map((score, index) => [scores.length > 1 ? `Player ${index + 1}` : "Score", score]);
  const aids = [
    settings.practice && "practice",
    settings.autoFire && "auto-fire",
    settings.lives !== 3 && `${settings.lives} lives`,
    ...game.describeSettings(settings),
  ].filter(Boolean);
  return formatTextTable([
    ...scoreRows,
    ["Wave", wave],
    ["Lives", over ? "0, game over" : lives],
    game.describeField(status),
    ["Frame", `${frame} (${formatPlayTime(frame, game.engine.SCREEN.framesPerSecond)})`],
    ...(aids.length > 0 ? [["Settings", aids.join(", ")]] : []),
  ]);
}
