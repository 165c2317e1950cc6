// Rules written as a paragraph: "The knight slays the dragon. The dragon burns the castle and eats the archer."
import { PLAIN_VERB, type Statement } from "./statements.ts";

const ARTICLE = /(?:^| )(?:the|an?) /i;
const END_OF_SENTENCE = /(?<=\p{Ll}{3})[.!] /u;
/** A verb is one word, or "is afraid of", or a word and a particle. */
const VERB = /(?:^| )((?:(?:is|are|gets?) \S+ \S+)|\S+ (?:to|from|against|over|out|up|down|off|with)|\S+)$/i;
const NAME_AND_JOIN = /^(.+?)(?:,? (?:and|but|or)\b|,) ?(.*)$/i;
const LONGEST_SENTENCE = 500;

/** Articles stay part of the names, as in "The Rock", unless some sentence can be split only at its articles. */
export function withoutProse(statements: readonly Statement[]): Statement[] {
  const sentences = statements.flatMap(splitSentences);
  const needsArticles = ({ keyword, text }: Statement): boolean =>
    !keyword && !PLAIN_VERB.test(text) && rulesIn(text) !== undefined;
  if (statements.some(({ keyword }) => keyword === "moves") || !sentences.some(needsArticles)) return sentences;
  return sentences.flatMap(
    (one) => (one.keyword ? undefined : rulesIn(one.text))?.map((text) => ({ line: one.line, text })) ?? one,
  );
}

/** A name may hold a full stop, so each piece must be long enough to be a rule. */
function splitSentences(statement: Statement): Statement[] {
  const pieces = statement.keyword ? [] : statement.text.split(END_OF_SENTENCE);
  const areRules = pieces.length > 1 && pieces.every((piece) => piece.split(" ").length >= 3);
  return areRules ? pieces.map((text) => ({ line: statement.line, text })) : [statement];
}

/** Each name has an article before it, and between two names stands a verb, "and", or "and" with a new verb. */
function rulesIn(sentence: string): string[] | undefined {
  const [before, subject = "", ...objects] =
    sentence.length > LONGEST_SENTENCE || sentence.includes('"') ? [] : sentence.split(ARTICLE);
  const [ending = "", firstVerb] = VERB.exec(subject) ?? [];
  const winner = subject.slice(0, -ending.length);
  if (before !== "" || objects.length === 0 || !winner || !firstVerb) return undefined;
  // "The cat eats the mouse and the mouse scares the elephant" has a second subject, which is not followed here.
  if (!objects.slice(0, -1).every((text) => NAME_AND_JOIN.test(text))) return undefined;
  let verb = firstVerb;
  return objects.map((text, index) => {
    const [, name = text, next = ""] = index < objects.length - 1 ? (NAME_AND_JOIN.exec(text) ?? []) : [];
    const rule = `"${winner}" ${verb} "${name}"`;
    verb = next || verb;
    return rule;
  });
}
