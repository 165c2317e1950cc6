import type { ParlourError, Problem } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import { badRule, maskQuotes, PLAIN_VERB, type Statement, splitList, splitOutsideQuotes } from "./statements.ts";

export interface Sentence {
  readonly line: number;
  readonly winners: readonly string[];
  readonly losers: readonly string[];
  readonly verb: string;
  /** The two sides tie, and neither is the winner. */
  readonly tie: boolean;
}

type Parts = readonly [subject: string, verb: string, object: string];
type IsName = (name: string) => boolean;

const MOST_WORDS = 12;
const TIE = /^(?:(?:ties?|tied|draws?|equals?|even)\b|(?:is|are) (?:even|equal|tied)\b|=$)/i;
const REVERSED =
  /^(?:<|(?:loses?|falls?|yields?|succumbs?|dies?|bows?|surrenders?|submits?|kneels?|folds?) (?:to|against|before)|loses|fears?|dreads?|flees?|(?:runs?|flees?|hides?|retreats?|dies?|suffers?)(?: away)? from)$|\b(?:by|weak|weaker|vulnerable|afraid|scared|frightened|terrified|prey (?:to|for|of)|food for|inferior)\b/i;
/** Verbs that are taken for a win, although they can as well tell of a loss. */
const DOUBTFUL =
  /^(?:(?:is|are) (?!strong|better|superior|(?:super.)?effective).*|.* (?:to|from|under|before|for)|(?:avoid|escape|obey|serve|feed|follow|need)s?)$/i;
const PARTICLE = /^(?:out|up|down|off|away|over|through|a?round|into|onto|on|in|apart|at|to|from|with|against)$/i;
const HEDGE = /\b(?:not|never|cannot|sometimes|usually|often|rarely|may|might|if|when|unless|twice)\b|n['’]t\b/i;
const VERSUS = /^(?:vs?\.?|versus|plays|meets|[-–—/])$/i;
/** "tank 2" is a name, but "60%", "6-4", "0.6", "by 2" and "(2 points)" say how much. */
const AMOUNT = / (?:\(?[\d.]{1,9}(?: ?%|[-–:/.]\d| points?\b).{0,30}|by \d.{0,30}|\([-+x×]?\d[^)]{0,30}\))$/i;

/** Splits a sentence if that takes no knowledge of the moves: it has a plain verb, or one word on each side. */
export function plainSentence(statement: Statement, isName: IsName): Sentence | undefined {
  const { text } = statement;
  const masked = maskQuotes(text);
  const verb = PLAIN_VERB.exec(masked);
  if (verb) {
    const parts: Parts = [text.slice(0, verb.index), verb[0].trim(), text.slice(verb.index + verb[0].length)];
    return sentenceOf(statement, parts, isName);
  }
  const words = chunks(text);
  return words.length === 3 ? sentenceOf(statement, words as [string, string, string], isName) : undefined;
}

/** Splits a sentence with several words in a name or in its verb, by finding a known move at each end. */
export function sentenceByNames(statement: Statement, isName: IsName): Sentence {
  const words = chunks(statement.text);
  const split = (start: number, end: number): Parts => [
    words.slice(0, start).join(" "),
    words.slice(start, end).join(" "),
    words.slice(end).join(" "),
  ];
  const isQuoted = (word = ""): boolean => /^"[^"]+"$/.test(word);
  if (words.length > 3 && isQuoted(words[0]) && isQuoted(words.at(-1)))
    return sentenceOf(statement, split(1, words.length - 1), isName);
  const known = (list: string): boolean => splitList(list, isName).every(isName);
  const cuts = [...words.keys()].slice(1, MOST_WORDS);
  const start = cuts.findLast((cut) => cut < words.length - 1 && known(split(cut, cut)[0]));
  const end = cuts.find((cut) => cut > (start ?? 1) && isName(splitList(split(cut, cut)[2], isName)[0] ?? ""));
  if (start !== undefined && end !== undefined) return sentenceOf(statement, split(start, end), isName);
  if (words.length === 4 && PARTICLE.test(words[2] ?? "")) return sentenceOf(statement, split(1, 3), isName);
  const verb = words.slice(1, -1).join(" ");
  if (REVERSED.exec(verb)?.index === 0 || /^(?:is|are) \w+ (?:of|to|for)$/i.test(verb))
    return sentenceOf(statement, split(1, words.length - 1), isName);
  if (AMOUNT.test(statement.text)) throw givesAmount(statement);
  const fix =
    'Write a rule such as "paper covers rock", and put a name of several words in quotes or in a "moves:" line.';
  throw badRule(`Cannot tell the moves from the verb in ${quote(statement.text)}. ${fix}`, statement.line);
}

/** One warning for each verb that could be meant either way. */
export function doubtfulVerbs(sentences: readonly Sentence[]): Problem[] {
  const firstUses = new Map(
    sentences
      .filter(({ verb, tie }) => !tie && DOUBTFUL.test(verb))
      .toReversed()
      .map((one) => [one.verb, one]),
  );
  return [...firstUses.values()]
    .toReversed()
    .slice(0, 100)
    .map(({ line, winners, verb }) => ({
      code: "doubtful-verb",
      message: `${quote(verb)} is taken as a win for ${winners.join(", ")}. If it is a loss, write "loses to".`,
      line,
    }));
}

/** Words, but with each list kept in one piece. */
function chunks(text: string): string[] {
  return splitOutsideQuotes(text, /(?<!,| and| or| &) (?!,|and |or |& )/);
}

function sentenceOf({ line, text }: Statement, [subject, verb, object]: Parts, isName: IsName): Sentence {
  const [left, right] = [splitList(subject, isName), splitList(object, isName)];
  const strangers = [...left, ...right].filter((name) => !isName(name) && !text.includes(`"${name}"`));
  if (HEDGE.test([verb, ...strangers.filter((name) => name.includes(" "))].join(" "))) {
    throw badRule(`${quote(text)} is not a plain win. State only what always wins: all other pairs tie.`, line);
  }
  if (strangers.some((name) => AMOUNT.test(name))) throw givesAmount({ line, text });
  if (VERSUS.test(verb)) throw badRule(`${quote(text)} does not say who wins. Use a verb such as "beats".`, line);
  if (strangers.some((name) => /^(?:everything|anything|all)(?: but| except|$)/i.test(name))) {
    throw badRule(`${quote(text)} does not name its moves. List them, or write a line such as "dove is peace".`, line);
  }
  if (left.length === 0 || right.length === 0) throw badRule(`${quote(text)} needs a move on each side.`, line);
  if (strangers.some((name) => PLAIN_VERB.test(name))) {
    throw badRule(`${quote(text)} holds more than one rule. Put each on a line of its own.`, line);
  }
  if (REVERSED.test(verb)) return { line, winners: right, losers: left, verb: "beats", tie: false };
  return { line, winners: left, losers: right, verb: /^(>|beat)$/.test(verb) ? "beats" : verb, tie: TIE.test(verb) };
}

function givesAmount({ line, text }: Statement): ParlourError {
  const chart = 'For margins or win rates use a chart, such as rows of "a,b,60%" under "move,opponent,win rate".';
  const fix = `${chart} If the number is part of a name, put the name in quotes.`;
  return badRule(`${quote(text)} gives an amount, but a rule is a plain win. ${fix}`, line);
}
