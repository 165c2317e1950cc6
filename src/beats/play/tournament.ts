import { ParlourError } from "../../core/errors.ts";
import { Random } from "../../core/random.ts";
import { quote } from "../../core/text.ts";
import { LIMITS } from "../limits.ts";
import { at, eachPair } from "../lists.ts";
import type { Game } from "../relation/game.ts";
import { Arena } from "./arena.ts";
import { BOTS, botMaker } from "./bots.ts";
import { type Estimate, estimate } from "./interval.ts";
import { Match } from "./match.ts";

/** A bot of your own for one match. It may take its time to choose. */
export interface Player {
  choose(): string | Promise<string>;
  observe(own: string, other: string): void;
  /** Called when the match is over, however it ends. */
  end?(): void;
}

/** A bot of your own, which starts afresh for each match. */
export interface Entrant {
  readonly name: string;
  start(seed: number): Player;
}

/** Settings for `runTournament`. */
export interface TournamentOptions {
  /** Names of built-in bots, and your own. The default is every built-in bot. */
  readonly entrants?: readonly (string | Entrant)[] | undefined;
  /** For each pair of entrants: 10 by default, and at least 2. */
  readonly matches?: number | undefined;
  /** In each match: 1,000 by default. */
  readonly throws?: number | undefined;
  readonly seed?: number | undefined;
  /** Told after each match how much is done, from 0 to 1. */
  readonly onProgress?: ((done: number) => void) | undefined;
}

/** An entrant's wins less losses in a match, with their 95% confidence interval. */
export interface Standing extends Estimate {
  readonly name: string;
  readonly against: readonly (Estimate & { readonly name: string })[];
}

/** The result of a round robin. */
export interface Tournament {
  readonly matches: number;
  readonly throws: number;
  readonly seed: number;
  /** The best first. */
  readonly standings: readonly Standing[];
}

/** Plays every entrant against every other. The same seed gives the same result. */
export async function runTournament(game: Game, options: TournamentOptions = {}): Promise<Tournament> {
  const { matches = 10, throws = 1000, seed = 0 } = options;
  checkCount(matches, 2, "matches");
  checkCount(throws, 1, "throws");
  const entrants = await entrantsOf(game, options.entrants ?? BOTS.map(({ name }) => name));
  const random = Random.seeded(seed);
  const scores = entrants.map(() => entrants.map((): number[] => []));
  const pairs = [...eachPair(entrants.length)];
  for (const [index, [a, b]] of pairs.entries()) {
    for (let match = 1; match <= matches; match++) {
      const lead = await playMatch(game, [at(entrants, a), at(entrants, b)], throws, random);
      at(at(scores, a), b).push(lead);
      at(at(scores, b), a).push(-lead);
      options.onProgress?.((index + match / matches) / pairs.length);
    }
  }
  const standings = entrants.map(({ name }, own): Standing => {
    const played = [...at(scores, own).entries()].filter(([other]) => other !== own);
    const against = played.map(([other, sample]) => ({ name: at(entrants, other).name, ...estimate([sample]) }));
    return { name, ...estimate(played.map(([, sample]) => sample)), against };
  });
  return { matches, throws, seed, standings: standings.sort((a, b) => b.mean - a.mean) };
}

function checkCount(count: number, least: number, what: string): void {
  if (Number.isInteger(count) && count >= least && count <= LIMITS.throws) return;
  throw new ParlourError(
    "bad-option",
    `The number of ${what} must be from ${least} to ${LIMITS.throws}, not ${count}.`,
  );
}

async function entrantsOf(game: Game, given: readonly (string | Entrant)[]): Promise<Entrant[]> {
  const arena = await Arena.of(game);
  const entrants = given.map((name) =>
    typeof name === "string" ? { name, start: botMaker(name, game, arena) } : name,
  );
  const twice = entrants.find(({ name }, index) => entrants.findIndex((other) => other.name === name) < index);
  if (twice) throw new ParlourError("bad-option", `${quote(twice.name)} is entered twice. Enter each bot once.`);
  if (entrants.length < 2) throw new ParlourError("bad-option", "A tournament needs at least two entrants.");
  return entrants;
}

/** The first entrant's wins less losses. */
async function playMatch(game: Game, entrants: readonly Entrant[], throws: number, random: Random): Promise<number> {
  const match = new Match(game, { seed: random.uint32() });
  const players: Player[] = [];
  try {
    for (const entrant of entrants) players.push(entrant.start(random.uint32()));
    for (let turn = 0; turn < throws; turn++) {
      const choices = players.map((player) => player.choose());
      const moves = choices.every((move) => typeof move === "string") ? choices : await Promise.all(choices);
      const { first, second } = match.play(legal(game, entrants, moves, 0), legal(game, entrants, moves, 1));
      at(players, 0).observe(first, second);
      at(players, 1).observe(second, first);
    }
  } finally {
    for (const player of players) player.end?.();
  }
  return match.score.wins - match.score.losses;
}

function legal(game: Game, entrants: readonly Entrant[], moves: readonly string[], side: number): string {
  try {
    return game.move(String(moves[side]));
  } catch (error) {
    if (!(error instanceof ParlourError)) throw error;
    throw new ParlourError(error.code, `${quote(at(entrants, side).name)} made a bad throw. ${error.message}`, error);
  }
}
