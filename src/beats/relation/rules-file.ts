import { limitError, ParlourError, type Problem } from "../../core/errors.ts";
import { checkSize, LIMITS } from "../limits.ts";
import { at } from "../lists.ts";
import { Names } from "../names.ts";
import { FixedPairs } from "./fixed-pairs.ts";
import { Game } from "./game.ts";
import { withoutProse } from "./prose.ts";
import { pairsRule, peaceRule, type Rule, randomRule, ringRule, thriceRule } from "./rule.ts";
import { doubtfulVerbs, plainSentence, type Sentence, sentenceByNames } from "./sentence.ts";
import { findSlips } from "./slips.ts";
import { badRule, type Statement, splitList, splitOutsideQuotes, statementsOf } from "./statements.ts";

const ODD_RULES = { peace: peaceRule, random: randomRule, thrice: thriceRule };

/** A game from a rules file, whose lines are such as `paper covers rock`, `ring: a, b, c` and `dove is peace`. */
export function parseRules(text: string): { readonly game: Game; readonly warnings: readonly Problem[] } {
  checkSize(text);
  const statements = withoutProse(statementsOf(text));
  const closed = statements.some(({ keyword }) => keyword === "moves");
  const names = declaredNames(statements, closed);
  const declared = names.list.length;
  const sentences = readSentences(statements, names, closed);
  if (names.list.length === 0) {
    throw new ParlourError("no-moves", 'There are no rules here. Write one on each line, such as "paper covers rock".');
  }
  const warnings = [...(closed ? [] : findSlips(names, declared, sentences)), ...doubtfulVerbs(sentences)];
  const name = statements.findLast(({ keyword }) => keyword === "name")?.text;
  return { game: new Game({ name, moves: names.list, rules: rulesOf(statements, sentences, names) }), warnings };
}

/** A list with no commas is split at its spaces or arrows. */
function listOf({ keyword, text }: Statement): string[] {
  const spaced = (keyword === "moves" || keyword === "ring") && !/[,;]/.test(text);
  const items = spaced ? splitOutsideQuotes(text, /[>→]/.test(text) ? /-?>|→/ : / /) : [text];
  const names = items.flatMap((item) => splitList(item));
  const isClosed = keyword === "ring" && names.length > 3 && names[0] === names.at(-1);
  return isClosed ? names.slice(0, -1) : names;
}

function declaredNames(statements: readonly Statement[], closed: boolean): Names {
  const names = new Names();
  for (const statement of statements.filter(({ keyword }) => keyword === "moves")) {
    for (const name of listOf(statement)) names.add(name, statement);
  }
  for (const statement of statements) {
    const { keyword = "name", line } = statement;
    if (keyword === "name" || keyword === "moves" || (keyword === "ring" && closed)) continue;
    for (const name of listOf(statement)) names.findOrAdd(name, { line });
  }
  return names;
}

/** Plain sentences go first, because the moves that they name help to split the rest. */
function readSentences(statements: readonly Statement[], names: Names, closed: boolean): Sentence[] {
  const isName = (name: string): boolean => names.find(name) !== undefined;
  const declared = names.list.length;
  const isDeclared = (name: string): boolean => (names.find(name) ?? declared) < declared;
  const learn = (sentence: Sentence): Sentence => {
    for (const name of [...sentence.winners, ...sentence.losers]) {
      if (closed) names.indexOf(name, { line: sentence.line });
      else names.findOrAdd(name, { line: sentence.line });
    }
    return sentence;
  };
  const prose = statements.filter(({ keyword }) => keyword === undefined);
  // Each new name is registered at once, so that a file with too many moves is refused before the rest is split.
  const plain = prose.map((statement) => {
    const found = plainSentence(statement, isDeclared);
    return found && learn(found);
  });
  return prose.map((statement, index) => plain[index] ?? learn(sentenceByNames(statement, isName)));
}

function rulesOf(statements: readonly Statement[], sentences: readonly Sentence[], names: Names): Rule[] {
  const fixed = new FixedPairs(names);
  const rules: Rule[] = [];
  for (const statement of statements) {
    const { keyword = "name", line } = statement;
    if (keyword === "name" || keyword === "moves") continue;
    const moves = listOf(statement).map((name) => at(names.list, names.indexOf(name, { line })));
    if (keyword === "ring") rules.push(ringOf(moves, names, fixed, line));
    else rules.push(...moves.map(ODD_RULES[keyword]));
    if (rules.length > LIMITS.specialRules)
      throw limitError("The file", LIMITS.specialRules, "rings and odd moves", { line });
  }
  const pairs = pairsRule(pairsOf(sentences, names, fixed));
  return sentences.length === 0 ? rules : [pairs, ...rules];
}

function ringOf(moves: readonly string[], names: Names, fixed: FixedPairs, line: number): Rule {
  if (new Set(moves).size < moves.length) throw badRule("A move is in this ring twice. List each one once.", line);
  if (moves.length < 3) throw badRule("A ring needs at least three moves.", line);
  if (moves.length % 2 === 0) {
    const cause = `In a ring of ${moves.length}, each move cannot beat just half of the other ${moves.length - 1}.`;
    throw badRule(`${cause} Add or remove a move, or write out the pairs.`, line);
  }
  const places = moves.map((move) => names.indexOf(move));
  for (const [from, winner] of places.entries()) {
    for (let step = 1; step < moves.length / 2; step++) {
      fixed.claim(winner, at(places, (from + step) % moves.length), false, line);
    }
  }
  return ringRule(moves);
}

function* pairsOf(
  sentences: readonly Sentence[],
  names: Names,
  fixed: FixedPairs,
): Generator<[string, string, string]> {
  for (const { line, winners, losers, verb, tie } of sentences) {
    const beaten = losers.map((name) => names.indexOf(name));
    for (const winner of winners.map((name) => names.indexOf(name))) {
      for (const loser of beaten) {
        fixed.claim(winner, loser, tie, line);
        if (!tie) yield [at(names.list, winner), at(names.list, loser), verb];
      }
    }
  }
}
