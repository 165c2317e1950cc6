// The flags that choose and group a bowler's games.
import { type Command, InvalidArgumentError, Option } from "commander";
import {
  type CarriedAverage,
  type GameFilter,
  type GameRecord,
  GROUPINGS,
  type Grouping,
} from "../../bowling/index.ts";
import { parseDate } from "../../core/dates.ts";
import { ParlourError } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import { GROUPING_TITLES } from "../../render/bowling/group-table.ts";
import { UsageError } from "../failure.ts";
import { wholeNumber } from "../options.ts";
import type { ReadingOptions } from "./score-files.ts";

export interface SelectionFlags extends Omit<GameFilter, "practice"> {
  readonly practice?: "only" | "none" | undefined;
  readonly by?: string | undefined;
  readonly series?: number | undefined;
  readonly carry?: readonly CarriedAverage[] | undefined;
}

const NAMED = ["league", "ball", "oilPattern", "centre", "event"] as const;

const dashed = (name: string): string => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

export function addSelectionOptions(command: Command): Command {
  for (const key of NAMED)
    command.option(`--${dashed(key)} <name>`, `only the games of this ${GROUPING_TITLES[key].toLowerCase()}`);
  return command
    .option("--from <date>", "only games on or after this date")
    .option("--to <date>", "only games on or before this date")
    .addOption(new Option("--practice <games>", "only practice games, or none of them").choices(["only", "none"]))
    .addOption(new Option("--by <what>", "add a table of the figures by this").choices(GROUPINGS.map(dashed)))
    .option("--series <n>", "the games in a high series (default: 3)", wholeNumber(2, 12))
    .option(
      "--carry <bowler=pins/games>",
      "carry an average in, as in Ann=5400/30 or Ann@Monday=5400/30; repeatable",
      addCarried,
    );
}

function addCarried(text: string, earlier: readonly CarriedAverage[] = []): CarriedAverage[] {
  const [, bowler, league, pins = "", games] = /^(.+?)(?:@(.+))?=([\d,]+)\/(\d+)$/.exec(text) ?? [];
  if (!bowler)
    throw new InvalidArgumentError("Write it as BOWLER=PINS/GAMES, or with a league as BOWLER@LEAGUE=PINS/GAMES.");
  return [...earlier, { bowler, league, pins: Number(pins.replaceAll(",", "")), games: Number(games) }];
}

export function groupingOf({ by }: SelectionFlags): Grouping | undefined {
  return GROUPINGS.find((grouping) => dashed(grouping) === by);
}

export function filterOf(flags: SelectionFlags & ReadingOptions): GameFilter {
  const [from, to] = [flags.from, flags.to].map((text) => {
    const date = text === undefined ? undefined : parseDate(text, flags.dateOrder);
    if (text !== undefined && !date) throw new UsageError(`${quote(text)} is not a date. Write it as 2026-03-14.`);
    return date;
  });
  return {
    ...Object.fromEntries(NAMED.map((key) => [key, flags[key]])),
    from,
    to,
    practice: flags.practice && flags.practice === "only",
  };
}

/** For a filter that leaves no games. It lists the names that the files do have. */
export function noMatchError(games: readonly GameRecord[], filter: GameFilter): ParlourError {
  const hints = NAMED.filter((key) => filter[key] !== undefined).map((key) => {
    const names = [...new Set(games.flatMap((game) => game[key] ?? []))].slice(0, 12).map(quote);
    return ` ${GROUPING_TITLES[key]}: ${names.join(", ") || "the files name none"}.`;
  });
  return new ParlourError("no-games", `No game is among those asked for.${hints.join("")}`);
}
