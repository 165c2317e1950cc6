// A true table is disguised as people might keep it. The reader must give the true answer, a warning or a refusal.
import fc from "fast-check";
import { expect, test } from "vitest";
import { ParlourError, parseRelation } from "../src/beats/index.ts";
import { readScores } from "../src/bowling/index.ts";

const RUNS = { seed: 12, numRuns: Number(process.env.PARLOUR_RUNS ?? 600) };
const PLAIN = ["Una", "Vic Roe", "Zoë", "Wyn", "Li", "O'Neil", "Kit", "Bo"];
const AWKWARD = [
  "Total",
  "Sum",
  "Average",
  "Scratch",
  "Handicap",
  "Max",
  "X",
  "007",
  "May",
  "Date",
  "Game",
  "Name",
  "Score",
  "W",
  "Tie",
  "A",
  "Best",
];

const names = (count) =>
  fc.uniqueArray(fc.oneof({ weight: 3, arbitrary: fc.constantFrom(...PLAIN) }, fc.constantFrom(...AWKWARD)), {
    minLength: count,
    maxLength: count,
  });
const figures = (min, max) => fc.infiniteStream(fc.noBias(fc.integer({ min, max })));
const take = (stream, count) => Array.from({ length: count }, () => stream.next().value);
const sum = (list) => list.reduce((a, b) => a + b, 0);
const saving = fc.record({
  order: fc.option(figures(0, 1000)),
  separator: fc.constantFrom(",", ";", "\t"),
  title: fc.constantFrom("", "Riverside 2026\n\n", "Printed,2026-03-14\n"),
  ending: fc.constantFrom("\n", "\r\n"),
});

/** Columns are `[heading, ...cells]`. */
function textOf(columns, { order, separator, title, ending }) {
  const places = order ? take(order, columns.length) : columns.map(() => 0);
  const shuffled = columns.map((column, at) => [places[at], column]).sort(([a], [b]) => a - b);
  const lines = columns[0].map((_, row) => shuffled.map(([, column]) => column[row] ?? "").join(separator));
  return title.replace(",", separator) + lines.join(ending);
}

/** Checks each sample, and that many were answered without a word: a reader that always warned would pass otherwise. */
async function neverSilentlyWrong(samples, read) {
  let clean = 0;
  const check = async ({ text, truth }) => {
    const { answer, warned } = await read(text).catch((error) =>
      error instanceof ParlourError ? { warned: true } : Promise.reject(error),
    );
    if (!warned) expect(answer, text).toEqual(truth);
    clean += Number(!warned);
  };
  await fc.assert(fc.asyncProperty(samples, check), { ...RUNS, endOnFailure: true });
  expect(clean / RUNS.numRuns).toBeGreaterThan(0.25);
}

test("a score sheet", () => {
  const sheet = fc
    .record({
      bowlers: fc.integer({ min: 2, max: 5 }).chain(names),
      games: fc.integer({ min: 1, max: 4 }),
      scores: figures(60, 279),
      name: fc.constantFrom("Bowler", "Name", "PLAYER"),
      heading: fc.constantFrom("Game #", "G#", "Gm #", "-#-", "#", "Peli #"),
      extras: fc.subarray(["Avg", "HDCP", "Lane", "Member ID", "High"]),
      stranger: fc.constantFrom(undefined, undefined, undefined, "Ka"),
      series: fc.constantFrom(undefined, "Total", "Series"),
      summaries: fc.constantFrom(
        [],
        [],
        ["Total"],
        ["Scratch", "Handicap", "Total"],
        ["Team total", "Average"],
        ["Summe"],
        [""],
      ),
      saving,
    })
    .map(({ bowlers, games, scores, name, heading, extras, stranger, series, summaries, saving }) => {
      const rows = bowlers.map(() => take(scores, games));
      const withSummaries = (column, handicap) => [
        ...column,
        ...summaries.map((label) => {
          if (label === "Average") return Math.floor(sum(column) / column.length);
          return label === "Handicap"
            ? handicap
            : sum(column) + (label === "Total" && summaries.length === 3 ? handicap : 0);
        }),
      ];
      const columns = [
        [name, ...bowlers, ...summaries],
        ...[...extras, stranger].filter(Boolean).map((extra) => [extra, ...take(scores, bowlers.length)]),
        ...rows[0].map((_, game) => [
          heading.replace("#", game + 1),
          ...withSummaries(
            rows.map((row) => row[game]),
            77,
          ),
        ]),
        ...(series ? [[series, ...withSummaries(rows.map(sum), 77 * games)]] : []),
      ];
      return {
        text: textOf(columns, saving),
        truth: bowlers.flatMap((bowler, at) => rows[at].map((total) => `${bowler} ${total}`)).sort(),
      };
    });
  return neverSilentlyWrong(sheet, async (text) => {
    const { games, warnings, problems } = await readScores(Buffer.from(text));
    return {
      answer: games.map(({ bowler, total }) => `${bowler} ${total}`).sort(),
      warned: warnings.length + problems.length > 0,
    };
  });
});

async function readChart(text) {
  const { chart, warnings } = parseRelation(text);
  const known = (chart?.moves ?? []).flatMap((a, row) =>
    chart.moves.map((b, column) => [a, b, chart.cells[row][column]]),
  );
  const answer = known
    .filter(([a, b, cell]) => a < b && cell !== null)
    .map(([a, b, cell]) => `${a} ${b} ${Math.round(cell)}`);
  return { answer: answer.sort(), warned: warnings.length > 0 };
}

const pairsOf = (moves) => moves.flatMap((a) => moves.filter((b) => a < b).map((b) => [a, b]));

test("a matchup chart", () => {
  const chart = fc
    .record({
      moves: fc.integer({ min: 3, max: 6 }).chain(names),
      rates: figures(20, 80),
      corner: fc.constantFrom("", "vs", "Deck"),
      diagonal: fc.constantFrom(50, "", "-"),
      extras: fc.subarray(["Win %", "Rank", "Tier"]),
      summary: fc.constantFrom(undefined, "Total", "Average"),
      saving,
    })
    .map(({ moves, rates, corner, diagonal, extras, summary: label, saving }) => {
      const summary = moves.includes(label) ? undefined : label;
      const rate = new Map(pairsOf(moves).map((pair) => [pair.join(" "), rates.next().value]));
      const cell = (a, b) => (a === b ? diagonal : (rate.get(`${a} ${b}`) ?? 100 - rate.get(`${b} ${a}`)));
      const summed = (cells) =>
        sum(cells.filter(Number.isFinite)) / (summary === "Total" ? 1 : cells.filter(Number.isFinite).length);
      const withSummary = (cells) => (summary ? [...cells, summed(cells).toFixed(1)] : cells);
      const columns = [
        [corner, ...moves, ...(summary ? [summary] : [])],
        ...moves.map((b) => [b, ...withSummary(moves.map((a) => cell(a, b)))]),
        ...(summary ? [[summary, ...moves.map((a) => summed(moves.map((b) => cell(a, b))).toFixed(1))]] : []),
        ...extras.map((extra) => [extra, ...take(rates, moves.length)]),
      ];
      return { text: textOf(columns, saving), truth: [...rate].map((entry) => entry.join(" ")).sort() };
    });
  return neverSilentlyWrong(chart, readChart);
});

test("a log of matches", () => {
  const codings = [
    ["winner", (a, b) => [a, b]],
    ["winner", (_a, _b, sides) => sides],
    ["winner", () => [1, 2]],
    ["result", () => ["W", "L"]],
    ["result", () => [1, 0]],
    ["result", () => ["1-0", "0-1"]],
  ];
  const log = fc
    .record({
      moves: fc.integer({ min: 3, max: 5 }).chain(names),
      coins: figures(0, 1),
      noise: figures(1, 99),
      sides: fc.constantFrom(
        ["deck", "opponent"],
        ["model_a", "model_b"],
        ["white", "black"],
        ["home", "away"],
        ["P1 hero", "P2 hero"],
      ),
      coding: fc.constantFrom(...codings),
      extras: fc.subarray(["judge", "format", "turns", "round", "score"]),
      saving,
    })
    .map(({ moves, coins, noise, sides, coding: [heading, codesOf], extras, saving }) => {
      const matches = pairsOf(moves).flatMap((pair) =>
        [0, 1, 2].map(() => [coins.next().value ? pair : pair.toReversed(), coins.next().value]),
      );
      const extra = (name) => (/judge|format/.test(name) ? `${name} ${noise.next().value % 3}` : noise.next().value);
      const columns = [
        ...sides.map((side, at) => [side, ...matches.map(([pair]) => pair[at])]),
        [heading, ...matches.map(([pair, winner]) => codesOf(...pair, sides)[winner])],
        ...extras.map((name) => [name, ...matches.map(() => extra(name))]),
      ];
      const winsOf = (a, b) => matches.filter(([pair, winner]) => pair[winner] === a && pair.includes(b)).length;
      return {
        text: textOf(columns, saving),
        truth: pairsOf(moves)
          .map(([a, b]) => `${a} ${b} ${Math.round((100 * winsOf(a, b)) / 3)}`)
          .sort(),
      };
    });
  return neverSilentlyWrong(log, readChart);
});
