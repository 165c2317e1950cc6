import { ParlourError } from "../../../core/errors.ts";
import { isMapping } from "../../mapping.ts";
import type { Ball } from "../../scoring/ball.ts";
import { isYes } from "../cells.ts";

/** `[10, 7, 3]`, `["X", "7/"]` and `[[10], [7, 3]]` are one game; `[150, 162]` and `["X 7/ …", …]` are several. */
export function isOneGame(list: readonly unknown[]): boolean {
  if (list.length === 0 || list.some(isMapping)) return false;
  if (list.every(Array.isArray))
    return list.every((frame) => frame.length <= 3 && !frame.some(Array.isArray) && isOneGame(frame));
  const isBallOrFrame = (text: string): boolean =>
    /^\d+$/.test(text) ? Number(text) <= 15 : text.length <= 5 && /[/Xx-]/.test(text);
  const texts = list.map(textOf);
  return texts.every((text) => text.length <= 5) && texts.filter(isBallOrFrame).length > texts.length / 3;
}

/** Whether the value of a key that means nothing to us is worth reading as a bowler's games. */
export function couldHoldGames(value: unknown, takesFigures: boolean): boolean {
  const isGame = (item: unknown): boolean =>
    typeof item === "object" || /^(?:[\d/Xx-]|S\d|F[\d/-]|absent$)/.test(textOf(item));
  if (Array.isArray(value)) return value.some(isGame);
  if (typeof value === "object") return true;
  const text = textOf(value);
  return /^\d+$/.test(text)
    ? takesFigures && Number(text) > 15
    : isGame(text) && /^absent$|^[^ ,]+[ ,].|[Xx/]/.test(text);
}

export function textOf(value: unknown): string {
  if (!Array.isArray(value))
    return typeof value === "object" || value === undefined || value === "~" ? "" : String(value).trim();
  const flat = (item: unknown): string => (typeof item === "object" ? "" : textOf(item));
  if (value.some(Array.isArray)) return value.map((frame) => [frame].flat().map(flat).join(" ")).join("|");
  return value.map((item) => flat(item).replace(/^null$/, "")).join(",");
}

/** The balls in an item of a list that holds objects: a count, one ball in detail, or a frame with its own list. */
export function ballsIn(item: unknown): Ball[] {
  const frame = isMapping(item) ? (item.balls ?? item.rolls ?? item.throws) : item;
  if (Array.isArray(frame)) return frame.map(ballOf);
  return [ballOf(item)];
}

function ballOf(item: unknown): Ball {
  if (!isMapping(item)) return numberOf(item);
  const count = item.count ?? (Array.isArray(item.pins) ? undefined : item.pins);
  return {
    count: count === undefined ? undefined : numberOf(count),
    standing: Array.isArray(item.standing) ? item.standing.map(numberOf) : undefined,
    foul: isYes(textOf(item.foul)),
    split: isYes(textOf(item.split)),
  };
}

function numberOf(value: unknown): number {
  if (/^-?\d{1,9}$/.test(textOf(value))) return Number(value);
  throw new ParlourError("bad-ball", 'Give each ball as a count, or as { "count": 8, "standing": [7, 10] }.');
}
