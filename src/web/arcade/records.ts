import { signal } from "@preact/signals";
import { Documents } from "../kit/storage/documents.ts";
import type { Preference } from "../kit/storage/preference.ts";
import {
  entriesFor,
  type HighScore,
  highScoreFormat,
  isFromGame,
  nameOf,
  playerOf,
  withEntries,
} from "./high-scores.ts";
import { type Preferences, preferencesOf } from "./preferences.ts";
import { type SavedGame, savedGameFormat } from "./saved-games.ts";

/** A question about who made some of the table's scores, with the name to offer for each. */
export interface Naming {
  readonly title: string;
  readonly entries: readonly HighScore[];
  readonly offered: readonly string[];
}

/** All that a cabinet stores: its games, its high scores with their names, and its settings. */
export class Records {
  readonly games: Documents<SavedGame | null>;
  readonly highScores: Documents<readonly HighScore[]>;
  readonly naming = signal<Naming | undefined>(undefined);
  readonly #preferences: Preference<Preferences>;

  constructor(game: string) {
    this.games = new Documents(savedGameFormat(game));
    this.highScores = new Documents(highScoreFormat(game));
    this.#preferences = preferencesOf(game);
  }

  get preferences(): Preferences {
    return this.#preferences.value;
  }

  get bestScore(): number {
    return this.highScores.value[0]?.score ?? 0;
  }

  prefer(change: Partial<Preferences>): void {
    this.#preferences.value = { ...this.preferences, ...change };
  }

  toggleMute(): void {
    this.prefer({ muted: !this.preferences.muted });
  }

  /** Stores a game, or brings its stored copy and its scores in the table up to date. */
  keep(saved: SavedGame): void {
    const { id, isRanked, scores, replay } = saved;
    if (this.games.value?.id === id) this.games.edit("Play", () => saved, { merge: id });
    else this.games.create(saved);
    if (!isRanked) return;
    this.highScores.edit("Play", (table) => withEntries(table, entriesFor(id, scores, replay)), { merge: id });
  }

  /** Asks the players of a game that has ended, if they have made the table. */
  askForNames(gameId: string): void {
    const entries = this.#entriesOf(gameId);
    const offered = entries.map((entry) => entry.name || (this.preferences.names[playerOf(entry) - 1] ?? ""));
    if (entries.length > 0) this.naming.value = { title: "Game over", entries, offered };
  }

  askToRename(entry: HighScore): void {
    this.naming.value = { title: "Change a name", entries: [entry], offered: [entry.name] };
  }

  /** Answers the question, with a name for each of its entries. It changes no other entry. */
  giveNames(names: readonly string[]): void {
    const entries = this.naming.value?.entries ?? [];
    const nameById = new Map(entries.map(({ id }, index) => [id, names[index]?.trim() ?? ""]));
    this.naming.value = undefined;
    this.highScores.edit("Give a name", (table) =>
      table.map((entry) => ({ ...entry, name: nameById.get(entry.id) ?? entry.name })),
    );
    const open = this.games.value;
    if (!open || !entries.some((entry) => isFromGame(entry, open.id))) return;
    const players = this.#entriesOf(open.id);
    this.games.edit("Give a name", () => ({ ...open, title: players.map(nameOf).join(" and ") || open.title }));
    const latest = (player: number): string | undefined => players.find((entry) => playerOf(entry) === player)?.name;
    this.prefer({ names: [1, 2].map((player) => latest(player) || (this.preferences.names[player - 1] ?? "")) });
  }

  /** The first player's comes first. */
  #entriesOf(gameId: string): HighScore[] {
    return this.highScores.value.filter((entry) => isFromGame(entry, gameId)).sort((a, b) => playerOf(a) - playerOf(b));
  }
}
