import { limitError, ParlourError, type Place, type Problem } from "../core/errors.ts";
import { didYouMean } from "../core/suggest.ts";
import { foldName, quote } from "../core/text.ts";
import { LIMITS } from "./limits.ts";
import { listNames } from "./lists.ts";

/** Distinct names of moves, found again whatever their case, accents or spacing. */
export class Names {
  readonly list: string[] = [];
  readonly #places = new Map<string, number>();

  readonly #most: number;

  constructor(names: Iterable<string> = [], most: number = LIMITS.moves) {
    this.#most = most;
    for (const name of names) this.add(name);
  }

  add(name: string, place: Place = {}): number {
    if (name.length > LIMITS.nameLength) throw limitError("The name", LIMITS.nameLength, "characters", place);
    if (this.list.length === this.#most) throw limitError("The game", this.#most, "moves", place);
    if (foldName(name) === "") throw new ParlourError("unnamed-move", "A move has no name. Give it one.", place);
    if (this.find(name) !== undefined) {
      const message = `${quote(name)} is named twice. Give each move a name of its own.`;
      throw new ParlourError("duplicate-move", message, { ...place, moves: [name] });
    }
    this.#places.set(name, this.list.length).set(foldName(name), this.list.length);
    return this.list.push(name) - 1;
  }

  find(name: string): number | undefined {
    return this.#places.get(name) ?? this.#places.get(foldName(name));
  }

  findOrAdd(name: string, place: Place): number {
    return this.find(name) ?? this.add(name, place);
  }

  indexOf(name: string, place: Place = {}): number {
    const index = this.find(name);
    if (index !== undefined) return index;
    const help = didYouMean(name, this.list) || ` The moves are ${listNames(this.list, 16)}.`;
    throw new ParlourError("unknown-move", `There is no move ${quote(name)}.${help}`, { ...place, moves: [name] });
  }
}

/** In a list, a name that is typed in two ways silently becomes two moves. */
export function similarNames(names: readonly string[]): Problem[] {
  const first = new Map<string, string>();
  return names.flatMap((name) => {
    const key = foldName(name).replace(/(?<!\d)[\s._*-]+|[\s._*-]+(?!\d)/g, "");
    const other = first.get(key);
    if (other === undefined) first.set(key, name);
    const message = `${quote(other ?? "")} and ${quote(name)} are taken for two moves. If they are one, spell them alike.`;
    return other === undefined ? [] : [{ code: "similar-names", message, moves: [other, name] }];
  });
}
