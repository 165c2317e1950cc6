import { expect, test } from "vitest";
import { assertSurvives, damagedText } from "../../core/testing/damage.ts";
import { builtInRules, chartOfGame, parseRelation, parseRules } from "../index.ts";
import { refusal } from "../testing/charts.ts";

function wins(text) {
  const { game } = parseRelation(text);
  return game.moves.flatMap((a) => game.moves.filter((b) => game.chance(a, b) === 1).map((b) => `${a}>${b}`)).join(" ");
}

test.each([
  ["rock beats scissors, lizard", "rock>scissors rock>lizard"],
  [
    "Paper covers rock.\r\n# a note\r\n\r\n- ROCK  crushes scissors and lizard // too",
    "Paper>rock rock>scissors rock>lizard",
  ],
  ["rock crushes ant, bee, and cat", "rock>ant rock>bee rock>cat"],
  ["a, b beat c; c > d", "a>c b>c c>d"],
  ["a loses to b\nc is beaten by a\nb < d", "b>a a>c d>b"],
  ["moves: fire, water\nfire is weak against water", "water>fire"],
  ["a beats b\nb ties c\nc draws with a", "a>b"],
  ["ring: a, b, c", "a>b b>c c>a"],
  ["ring a, b,\n c", "a>b b>c c>a"],
  ["ring a b c", "a>b b>c c>a"],
  ["ring: a > b > c > a", "a>b b>c c>a"],
  ["a > b > c > a", "a>b b>c c>a"],
  ["ring beats b, c", "ring>b ring>c"],
  ["video game beats board game", "video game>board game"],
  ["moves: rock, wild fire\nrock pounds out wild fire", "rock>wild fire"],
  ["rock pounds out fire\nfire melts ice\nice cracks rock", "rock>fire fire>ice ice>rock"],
  ["rock pounds out fire\nfire burns up paper\npaper wraps round rock", "rock>fire fire>paper paper>rock"],
  ['"salt and pepper" spoils "ice cream"', "salt and pepper>ice cream"],
  ["rock beats: scissors, lizard", "rock>scissors rock>lizard"],
  ["1 beats 2, 3\n2 beats 3", "1>2 1>3 2>3"],
  ["Élan beats crème\nCREME beats fog", "Élan>crème crème>fog"],
  ["Fire is strong against Grass\nFire is weak to Deep Water", "Fire>Grass Deep Water>Fire"],
  ["wet sand is super effective against fire", "wet sand>fire"],
  ["Scissors cuts paper, paper covers rock, and rock crushes scissors.", "Scissors>paper paper>rock rock>Scissors"],
  ["rock crushes ant or bee", "rock>ant rock>bee"],
  ["a beats b, b beats c, c beats a", "a>b b>c c>a"],
  ["pig beats hen, big bad wolf", "pig>hen pig>big bad wolf"],
  ['tank 1 beats tank 2\ntank 2 beats "tank (3)"', "tank 1>tank 2 tank 2>tank (3)"],
  ["a beats b\ndove is peace", "a>b dove>a dove>b"],
  ["a beats b\ndove beats everything", "a>b dove>a dove>b"],
])("%j", (text, expected) => {
  expect(wins(text).split(" ").sort()).toEqual(expected.split(" ").sort());
});

test.each([
  "peace: dove\njoker is random\nCharm is Thrice",
  "peace dove\nrandom joker\nthrice = charm",
  `Dove beats anything but dove
   Joker has an even chance of beating anything but joker
   Charm beats anything but charm on the third time that it is played`,
])("the odd moves go under any name: %j", (odd) => {
  const { game } = parseRules(`ring: a, b, c\n${odd}`);
  expect([game.chance("dove", "a"), game.chance("joker", "a"), game.chance("charm", "a")]).toEqual([1, 0.5, undefined]);
});

test.each([
  ["a beats b\n\nb smashes a", "contradiction", 3, "line 1 says that a beats b"],
  ["ring: a, b, c\nb beats a", "contradiction", 2, "line 1"],
  ["b beats a\nring: a, b, c", "contradiction", 2, "line 1"],
  ["a ties b\na beats b", "contradiction", 2, "ties"],
  ["a beats a", "contradiction", 1, "itself"],
  ["moves: rock, paper\npaper covers rok", "unknown-move", 2, 'Did you mean "rock"?'],
  ["moves: rock, paper\npaper covers lizard", "unknown-move", 2, "rock and paper"],
  ["moves: rock, paper\npaper wraps round rokc", "unknown-move", 2, 'Did you mean "rock"?'],
  ["rock beats scissors\nscissors cut paper\npaper covers rokc", "unknown-move", 3, 'Did you mean "rock"?'],
  ["ring: rock, scissors, paper\nwell beats scisors", "unknown-move", 2, 'Did you mean "scissors"?'],
  ["ring: a, b, c, d", "bad-rule", 1, "half"],
  ["ring: a, b, a, c, d", "bad-rule", 1, "twice"],
  ["a beats b\nb never beats c", "bad-rule", 2, "plain win"],
  ["moves: a, b\na does not beat b", "bad-rule", 2, "plain win"],
  ["a beats b, c beats d", "bad-rule", 1, "more than one"],
  ["big rock crushes small ant", "bad-rule", 1, "quotes"],
  ["a beats b\nc beats everything except a", "bad-rule", 2, "does not name"],
  ["a beats b 60%\nb beats c 70%", "bad-rule", 1, "chart"],
  ["a ties b\na > c by 1", "bad-rule", 2, "chart"],
  ["rock beats scissors (2 points)", "bad-rule", 1, "chart"],
  ["Ryu beats Ken 6-4", "bad-rule", 1, "chart"],
  ["a beats b 0.6", "bad-rule", 1, "chart"],
  ["a vs b: 6-4", "bad-rule", 1, "chart"],
  ["rock beats paper if wet", "bad-rule", 1, "plain win"],
  ["a-b 60%", "bad-rule", 1, "chart"],
  ["Ryu vs Ken\nKen vs. Guile", "bad-rule", 1, "who wins"],
  ["rock beats", "bad-rule", 1, "rock beats"],
  ["moves: a, A", "duplicate-move", 1, "twice"],
  ["# nothing", "no-moves", undefined, "no rules"],
])("%j is refused", (text, code, line, words) => {
  const problem = refusal(() => parseRules(text));
  expect([problem.code, problem.line]).toEqual([code, line]);
  expect(problem.message).toContain(words);
});

test("a move that is used once is doubtful, but names that only look alike are not slips", () => {
  const { warnings } = parseRules("ring: lizard, tank 1, rock\nwizard beats rock\nrock beats tank 2");
  expect(warnings.map(({ moves, line }) => [moves[0], line])).toEqual([
    ["wizard", 2],
    ["tank 2", 3],
  ]);
});

test("a move whose one rule names all the others is not doubtful", () => {
  expect(parseRules("a > b > c > a\ndove beats a, b and c").warnings).toEqual([]);
});

test("input past a limit is refused", () => {
  const many = Array.from({ length: 5000 }, (_, index) => `m${index}`);
  for (const text of [
    `ring: ${many}`,
    many.map((move) => `${move} beats x`).join("\n"),
    `${"x".repeat(300)} beats y`,
  ]) {
    expect(refusal(() => parseRules(text)).code).toBe("limit-exceeded");
  }
});

test("damaged rules give a game or our own error", async () => {
  const samples = ["rpsls", "rps-15", "fire-water"].map(builtInRules);
  await assertSurvives(damagedText(...samples, '"a b" is beaten by c\ndove is random'), (text) =>
    chartOfGame(parseRules(text).game),
  );
});
