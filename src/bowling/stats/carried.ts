import { ParlourError, type Problem } from "../../core/errors.ts";
import { parseWholeNumber } from "../../core/numbers.ts";
import { quote } from "../../core/text.ts";
import { isTotalRow, type List, type ReadListOptions, readList } from "../records/list.ts";
import { type RulesName, type RulesOption, rulesNamed } from "../scoring/rules.ts";

/** Games that are known only by their count and their pins, such as a season that was kept elsewhere. */
export interface CarriedAverage {
  readonly bowler: string;
  readonly games: number;
  readonly pins: number;
  readonly league?: string | undefined;
  /** The default is ten-pin. */
  readonly rules?: RulesName | undefined;
}

/** All that a table of season totals holds. A bad row is a problem, and costs no other row. */
export interface CarriedFile {
  readonly carried: readonly CarriedAverage[];
  readonly problems: readonly Problem[];
}

const HEADINGS = {
  games: "games,gms,games played,games bowled,total games,no of games,gp",
  pins: "pins,pinfall,total pins,scratch pins,total pinfall,total",
  league: "league,league name,season",
};

function fits({ has }: List<keyof typeof HEADINGS>): boolean {
  return has("games") && has("pins");
}

/** Reads a table with a row to each bowler's season: a name, games and pins, and perhaps the league. */
export async function readCarriedAverages(
  bytes: Uint8Array,
  options: ReadListOptions & RulesOption = {},
): Promise<CarriedFile> {
  const list = await readList(bytes, { likely: HEADINGS, example: "Bowler,Games,Pins", fits }, options);
  if (!fits(list)) {
    const message = "These are season totals, which need a column of Games and one of Pins to be carried in.";
    throw new ParlourError("season-totals", message, { file: options.file });
  }
  const carried: CarriedAverage[] = [];
  const problems = list.each((row) => {
    const { name: bowler, cell } = row;
    if (!bowler || isTotalRow(row) || (/^0?$/.test(cell("games")) && /^0?$/.test(cell("pins")))) return;
    const [games = Number.NaN, pins = Number.NaN] = [cell("games"), cell("pins")].map((text) => parseWholeNumber(text));
    carried.push(checkedCarried({ bowler, games, pins, league: cell("league") || undefined, rules: options.rules }));
  });
  return { carried, problems };
}

export function checkedCarried(carried: CarriedAverage): CarriedAverage {
  const { bowler, games, pins, rules } = carried;
  if (!Number.isSafeInteger(games) || !Number.isSafeInteger(pins) || games < 1 || pins < 0)
    throw new ParlourError(
      "bad-number",
      `The games and pins of ${quote(bowler)} must be whole numbers, with at least one game.`,
    );
  if (pins > games * rulesNamed(rules).perfectGame)
    throw new ParlourError("impossible-total", `${quote(bowler)} cannot have ${pins} pins in ${games} games.`);
  return carried;
}
