import { ParlourError, type Problem } from "../../core/errors.ts";
import { nearest } from "../../core/suggest.ts";
import { foldName, quote } from "../../core/text.ts";
import { at } from "../lists.ts";
import type { Names } from "../names.ts";
import type { Sentence } from "./sentence.ts";

const DECLARE = 'If it is a move of its own, list all the moves in a "moves:" line.';
const SHORTEST_SLIP = 4;
/** These two bound the work of comparing names. */
const LONGEST_SLIP = 30;
const MOST_DOUBTS = 100;

/**
 * With no "moves:" line, any new word makes a new move. One that is used once is doubtful, and is refused if it is a
 * slip of the keys away from another. The first `declared` names are beyond doubt.
 */
export function findSlips(names: Names, declared: number, sentences: readonly Sentence[]): Problem[] {
  const uses = names.list.map((): Sentence[] => []);
  for (const sentence of sentences) {
    for (const name of [...sentence.winners, ...sentence.losers]) at(uses, names.indexOf(name)).push(sentence);
  }
  const doubtful = [...names.list.entries()].filter(([index]) => index >= declared && uses[index]?.length === 1);
  const warnings: Problem[] = [];
  for (const [index, name] of doubtful.slice(-MOST_DOUBTS).reverse()) {
    const { line, winners, losers } = at(at(uses, index), 0);
    const mentioned = [...winners, ...losers].map(foldName);
    const others = names.list.filter((other) => couldBeMeant(name, other) && !mentioned.includes(foldName(other)));
    const meant = nearest(name, others);
    if (meant !== undefined) {
      const message = `There is no move ${quote(name)}. Did you mean ${quote(meant)}? ${DECLARE}`;
      throw new ParlourError("unknown-move", message, { line, moves: [name] });
    }
    const message = `${quote(name)} is in no other rule, so it ties with everything else. ${DECLARE}`;
    const isSettled =
      mentioned.length === names.list.length && (winners.includes(name) ? winners : losers).length === 1;
    if (!isSettled && (sentences.length > 1 || declared > 0))
      warnings.unshift({ code: "unknown-move", message, line, moves: [name] });
  }
  return warnings;
}

/** "tank 1" and "tank 2", or "wizard" and "lizard", are rarely slips for each other. */
function couldBeMeant(name: string, other: string): boolean {
  const close = Math.abs(name.length - other.length) <= 1 && Math.max(name.length, other.length) >= SHORTEST_SLIP;
  if (!close || name.length > LONGEST_SLIP || name[0]?.toLowerCase() !== other[0]?.toLowerCase()) return false;
  const stem = (text: string): string => text.replace(/\d+|[ _-]\w$/g, "");
  return stem(name) !== stem(other);
}
