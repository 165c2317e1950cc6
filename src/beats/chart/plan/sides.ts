// Finds the two sides of a match among a list's columns, by their headings and by the names that they share.
import { foldName } from "../../../core/text.ts";
import { at, eachPair } from "../../lists.ts";
import { looksLikeDate } from "../cell.ts";
import type { ChartRole } from "./plan.ts";

/** A column of a list. In "home_score", "home" marks the side and "score" is the stem. */
export interface Column {
  readonly at: number;
  readonly heading: string;
  readonly marker: string;
  readonly stem: string;
  /** Its first cells, folded, with blanks. */
  readonly cells: readonly string[];
  /** The role that the caller gave it. */
  readonly named?: ChartRole | undefined;
}

export interface Sides {
  readonly first: Column;
  readonly second: Column;
  readonly merit: number;
}

const SECOND = /^(?:2|b|away|right|black|red|opp|loser)$/;
const MARKER = new RegExp(`${SECOND.source}|^(?:1|a|home|left|white|blue|winner)$`);
const SYNONYMS: readonly (readonly [RegExp, string])[] = [
  [/^(?:opponents?|opposing|enemy|their|vs|versus|against|defender|column)$/, "opp"],
  [/^(?:visitors?|visiting|guest)$/, "away"],
  [/^(?:winning|victor)$/, "winner"],
  [/^losing$/, "loser"],
  [/^first$/, "1"],
  [/^second$/, "2"],
  [/^(?:my|our|name|p|s|side|attacker|row|for)$/, ""],
];

/** A log that names both the players and what they played is read by the latter, the earliest here first. */
const SUBJECTS = "deck move character char archetype hero unit agent strategy class race faction civ model team".split(
  " ",
);
const PERSON = /^(?:|player|user)$/;
const NO_MOVE = /hand|ioc|country|nation|entry|seed|rank|elo|rating|title|colou?r|coach|city|date|result|outcome|won/;
const OUTCOME_WORD = /^(?:[wldt]|wins?|won|los[est]|draw|tie|true|false|yes|no)$/;
/** The merit of a pair that shares its names or its stem. It outweighs any choice among subjects. */
const BORNE_OUT = 2000;
const MOST_CANDIDATES = 60;

export function parseHeading(heading: string): Pick<Column, "marker" | "stem"> {
  const parts = foldName(heading.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")).match(/\p{L}+|\d+/gu) ?? [];
  const words = parts.map((word) => SYNONYMS.find(([pattern]) => pattern.test(word))?.[1] ?? word).filter(Boolean);
  const marker = words.findLast((word) => MARKER.test(word)) ?? "";
  const rest = words.filter((word) => word !== marker);
  return { marker, stem: rest.filter((word) => word !== "player" || rest.length === 1).join(" ") };
}

export function mostly({ cells }: Column, test: (cell: string, row: number) => boolean): boolean {
  return 2 * cells.filter((cell, row) => cell !== "" && test(cell, row)).length > cells.filter(Boolean).length;
}

/** The pairs of columns that could be the sides, the likeliest first. */
export function possibleSides(columns: readonly Column[]): Sides[] {
  const named = (role: ChartRole): Column | undefined => columns.find((column) => column.named === role);
  const [winner, loser, move, opponent] = [named("winner"), named("loser"), named("move"), named("opponent")];
  const candidates = columns
    .filter((one) => (one.named ? one === move || one === opponent : couldBeASide(one)))
    .slice(0, MOST_CANDIDATES);
  const pairs = [...eachPair(candidates.length)].flatMap(
    ([a, b]) => pairOf(at(candidates, a), at(candidates, b)) ?? [],
  );
  const ranked = pairs.sort((a, b) => b.merit - a.merit);
  if (winner && loser && !move) return [{ first: { ...winner, marker: "winner" }, second: loser, merit: Infinity }];
  const holds = ({ first, second }: Sides, column: Column | undefined): boolean =>
    !column || first === column || second === column;
  const best = ranked.find((pair) => holds(pair, move) && holds(pair, opponent));
  if (!move && !opponent) return ranked;
  const partner = best?.first === (move ?? opponent) ? best?.second : best?.first;
  const [first, second] = [move ?? partner, opponent ?? partner];
  return first && second ? [{ first, second, merit: Infinity }, ...ranked] : [];
}

/** Names may be numbers, or words such as Tie, where the heading says that they are a side's. */
function couldBeASide(column: Column): boolean {
  const { heading, marker, stem } = column;
  if (
    SUBJECTS.includes(stem) ||
    /^(?:(?:\w+ )?id|player)$/.test(stem) ||
    // A heading that only marks a side, such as "against" or "p1". A lone letter or figure is more likely a grid's move.
    (stem === "" && (marker ? /\p{L}./u : /^(?:row|attacker)$/i).test(heading))
  )
    return true;
  const isName = (cell: string): boolean => /\p{L}|^0\d/u.test(cell) && !looksLikeDate(cell);
  return (
    !NO_MOVE.test(stem) &&
    mostly(column, isName) &&
    ((marker !== "" && stem === "") || !mostly(column, (cell) => OUTCOME_WORD.test(cell)))
  );
}

function pairOf(left: Column, right: Column): Sides | undefined {
  const isTurned = /^(?:opp|loser)$/.test(left.marker) || (SECOND.test(left.marker) && !SECOND.test(right.marker));
  const [first, second] = isTurned ? [right, left] : [left, right];
  const isOneSide = first.marker !== "" && first.marker === second.marker;
  if (isOneSide || second.marker === "winner" || (first.marker === "winner") !== (second.marker === "loser"))
    return undefined;
  const [ours, theirs] = [new Set(first.cells.filter(Boolean)), new Set(second.cells.filter(Boolean))];
  const shared = [...ours].filter((name) => theirs.has(name)).length;
  const shareNames =
    3 * shared >= Math.max(1, Math.min(ours.size, theirs.size)) &&
    !mostly(first, (cell, row) => cell === second.cells[row]);
  const shareStem = SECOND.test(second.marker) && first.stem === second.stem;
  const couldPair = second.marker === "opp" && (second.stem === "" || PERSON.test(first.stem));
  // With no names in common, "white_id" is a better partner for "black_id" than plain "id" is.
  const bothMarked = !shareNames && first.marker !== "";
  const evidence =
    shareNames || shareStem
      ? BORNE_OUT + 10 * Number(shareNames) + 5 * Number(shareStem) + Number(bothMarked)
      : couldPair
        ? BORNE_OUT / 2
        : 0;
  return {
    first,
    second,
    merit: evidence && evidence + Math.max(rankOf(first.stem), second.stem ? rankOf(second.stem) : 0),
  };
}

function rankOf(stem: string): number {
  if (SUBJECTS.includes(stem)) return 900 - 20 * SUBJECTS.indexOf(stem);
  return PERSON.test(stem) ? 100 : /id$/.test(stem) ? 1 : 50;
}

/** Another pair that fits as well as the first, or that may be what the first pair's people played. */
export function rivalOf([best, ...others]: readonly Sides[]): Sides | undefined {
  const isWhatTheyPlayed = ({ first, merit }: Sides): boolean =>
    merit === BORNE_OUT + 15 + rankOf(first.stem) && rankOf(first.stem) === 50;
  return best && Number.isFinite(best.merit)
    ? others.find((pair) => pair.merit === best.merit || (PERSON.test(best.first.stem) && isWhatTheyPlayed(pair)))
    : undefined;
}
