import { hasWeightedPins, type Rules } from "../scoring/rules.ts";

/** One ball as it is written. What `X` and `/` count for depends on the balls before them. */
export interface Mark {
  readonly kind: "count" | "cross" | "slash" | "double-slash" | "foul" | "letter";
  readonly count?: number | undefined;
  readonly standing?: readonly number[] | undefined;
  readonly split?: boolean | undefined;
  readonly foul?: boolean | undefined;
}

/** Five-pin's first-ball letters, with the pins that each leaves. Where either side would do, the left one falls. */
export const FIVE_PIN_LETTERS: Readonly<Record<string, readonly number[]>> = {
  H: [1, 2, 4, 5],
  H2: [2, 4, 5],
  S: [1, 4, 5],
  C: [4, 5],
  A: [1, 5],
  L: [1],
  R: [5],
};

const OTHER_SPELLINGS = { HP: "H", HS: "S", CO: "C", "C/O": "C" };

/** Every mark has every field, so that the engine sees one shape. */
export function mark(kind: Mark["kind"], { count, standing, split, foul }: Omit<Mark, "kind"> = {}): Mark {
  return { kind, count, standing, split, foul };
}

type Spelling = readonly [text: string, mark: Mark];

const alphabets = new Map<Rules, readonly Spelling[]>();

/** Every way to write a ball under these rules, in capitals, longest first. */
export function alphabetOf(rules: Rules): readonly Spelling[] {
  const known = alphabets.get(rules);
  if (known) return known;
  const alphabet = [...commonMarks(), ...(hasWeightedPins(rules) ? fivePinMarks() : tenPinMarks(rules))];
  alphabets.set(rules, alphabet);
  return alphabet.sort(([a], [b]) => b.length - a.length);
}

function counts(from: number, to: number): number[] {
  return Array.from({ length: to - from + 1 }, (_, step) => from + step);
}

function commonMarks(): Spelling[] {
  return [
    ...counts(0, 9).map((count): Spelling => [String(count), mark("count", { count })]),
    ...[..."-–—−G"].map((text): Spelling => [text, mark("count", { count: 0 })]),
    ...[..."X×✕"].map((text): Spelling => [text, mark("cross")]),
    ["/", mark("slash")],
    ["F", mark("foul")],
  ];
}

function tenPinMarks(rules: Rules): Spelling[] {
  const splits = counts(1, 9).flatMap((count) => {
    const circled = String.fromCharCode("①".charCodeAt(0) + count - 1);
    return [`S${count}`, `(${count})`, circled].map((text): Spelling => [text, mark("count", { count, split: true })]);
  });
  return crossIsStrike(rules) ? splits : [...splits, ["//", mark("double-slash")]];
}

/** No ball is worth 1 in five-pin, so a 1 always begins a count of two digits. */
function fivePinMarks(): Spelling[] {
  const letter = (name: string): Mark => mark("letter", { standing: FIVE_PIN_LETTERS[name] });
  return [
    ...counts(10, 15).map((count): Spelling => [String(count), mark("count", { count })]),
    ...Object.keys(FIVE_PIN_LETTERS).map((name): Spelling => [name, letter(name)]),
    ...Object.entries(OTHER_SPELLINGS).map(([text, name]): Spelling => [text, letter(name)]),
  ];
}

/** Candlepin sheets keep `X` for a rack cleared by the third ball. */
export function crossIsStrike(rules: Rules): boolean {
  return rules.name !== "candlepin";
}
