// The ways in which an incoming game can be a known one, from the surest to the least sure.
import type { GameRecord } from "../game-record.ts";
import { isStartOf } from "./update.ts";

/** Whether two records are one game. `likely` and `unlikely` are guesses, for the user to confirm. */
export type Verdict = "same" | "likely" | "unlikely";

/** A game, with the parts that the rules compare. */
export interface Entry {
  readonly game: GameRecord;
  readonly who: string | undefined;
  readonly when: string | number | undefined;
  /** The bowler's games of that night in the same file. */
  night: readonly Entry[];
  readonly nightKey: string;
  /** For a known game: how much of the file that it came from has turned up again so far, from 0 to 1. */
  shareFound: number;
  pair?: Entry;
}

type Key = readonly unknown[] | undefined;

export interface Rule {
  /** Games pair off, in order, where their keys are equal. A game with no key is passed over. */
  key(entry: Entry): Key;
  /** Which known games the rule is for. The default is all. */
  suspects?(known: Entry): boolean;
  verdict(incoming: Entry, known: Entry): Verdict;
}

/** More games than this with one name and date are a list, and comparing them as a series would be slow. */
const LONGEST_NIGHT = 30;
/** Enough marks to cover about three frames. */
const OPENING_MARKS = 6;

const guess = (isLikely: boolean): Verdict => (isLikely ? "likely" : "unlikely");
const isMostlyFound = (known: Entry): boolean => known.shareFound >= 0.5;
const isSameFile = ({ game: a }: Entry, { game: b }: Entry): boolean => a.file !== undefined && a.file === b.file;
const haveOtherIds = ({ game: a }: Entry, { game: b }: Entry): boolean => Boolean(a.id && b.id && a.id !== b.id);
const areOneInProgress = ({ game: a }: Entry, { game: b }: Entry): boolean => isStartOf(a, b) || isStartOf(b, a);

/** Whether another game of the one night has been found in the other, with the same total. */
function sharesNight(incoming: Entry, known: Entry): boolean {
  return incoming.night
    .slice(0, LONGEST_NIGHT)
    .some(({ game, pair }) => pair?.night === known.night && pair.game.total === game.total);
}

const sameId: Rule = { key: ({ game }) => (game.id ? [game.id] : undefined), verdict: () => "same" };

const sameNumberAndScore: Rule = {
  key: ({ who, when, game }) => (when ? [who, when, game.game, game.total] : undefined),
  verdict: (incoming, known) =>
    haveOtherIds(incoming, known) && incoming.game.marks !== known.game.marks ? "unlikely" : "same",
};

/** Another score for a game of that night is a correction, or else a second session on the same day. */
const sameNumber: Rule = {
  key: ({ who, when, game }) => (when && game.game ? [who, when, game.event, game.game] : undefined),
  verdict(incoming, known) {
    if (haveOtherIds(incoming, known)) return "unlikely";
    if (sharesNight(incoming, known) || areOneInProgress(incoming, known)) return "same";
    return guess(isSameFile(incoming, known) || incoming.night.length === 1);
  },
};

const sameNightAndScore: Rule = {
  key: ({ who, when, game }) => (when ? [who, when, game.total] : undefined),
  verdict: (incoming, known) => (incoming.game.game && known.game.game ? "unlikely" : "same"),
};

const sameBallsUndated: Rule = {
  key: ({ who, when, game }) => (!when && game.marks ? [who, game.marks] : undefined),
  verdict: () => "same",
};

/** With no date, an equal total may be chance. */
const sameTotalUndated: Rule = {
  key: ({ who, when, game }) => (when ? undefined : [who, game.game, game.total]),
  verdict: (incoming, known) =>
    isSameFile(incoming, known) && known.shareFound === 1 ? "same" : guess(isMostlyFound(known)),
};

const finishedSince: Rule = {
  key: ({ who, when, game }) => (game.marks ? [who, when, game.marks.slice(0, OPENING_MARKS)] : undefined),
  suspects: ({ game }) => !game.finished,
  verdict: (incoming, known) => guess(isSameFile(incoming, known) || areOneInProgress(incoming, known)),
};

/** A name or a date was missing or wrong, and has been mended, while the other of the two has stayed. */
function mended(changed: "who" | "when", kept: "who" | "when"): Rule[] {
  const key = (entry: Entry): unknown[] => [entry[kept], entry.game.game, entry.game.total];
  const isSeries = ({ night }: Entry): boolean => night.length > 1 && night.length <= LONGEST_NIGHT;
  return [
    {
      key: (entry) => (isSeries(entry) ? [...key(entry), entry.night.map(({ game }) => game.total)] : undefined),
      verdict: () => "likely",
    },
    {
      key,
      suspects: (known) => known[changed] === undefined || isMostlyFound(known),
      verdict: (_, known) => guess(isMostlyFound(known)),
    },
  ];
}

/** Another score, where no number says which game of the night it is. */
const sameNight: Rule = {
  key: ({ who, when, game }) => [who, when, game.event, game.game],
  suspects: (known) => known.when !== undefined || isMostlyFound(known),
  verdict: (incoming, known) =>
    guess(
      !haveOtherIds(incoming, known) &&
        (isSameFile(incoming, known) || sharesNight(incoming, known) || isMostlyFound(known)),
    ),
};

/** A score was mended along with the name or the date, and the night's other games show which night it is. */
const restOfNight: Rule = {
  key({ night, nightKey, game }) {
    const found = night.slice(0, LONGEST_NIGHT).find(({ pair }) => pair)?.pair;
    return found && game.game ? [[nightKey, found.nightKey].sort(), game.game] : undefined;
  },
  suspects: isMostlyFound,
  verdict: () => "likely",
};

export const MATCHING_RULES: readonly Rule[] = [
  sameId,
  sameNumberAndScore,
  sameNumber,
  sameNightAndScore,
  sameBallsUndated,
  sameTotalUndated,
  finishedSince,
  ...mended("when", "who"),
  ...mended("who", "when"),
  sameNight,
  restOfNight,
];
