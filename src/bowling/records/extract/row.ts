// Takes a raw record from a row whose columns are known.
import { splitWords } from "../../notation/words.ts";
import { FRAMES } from "../../scoring/rules.ts";
import { absenceIn, isNoGame, isVacancy, isYes, ordinalIn, PACER, STATUS_WORD } from "../cells.ts";
import type { BallCell } from "../check/grid.ts";
import { CONDITIONS, type ScoreColumn, type ScoreRole } from "../plan/plan.ts";
import type { RawDetails, RawGame, RawScore } from "./raw.ts";

type Cells = readonly string[];

/** Where each role stands in a row, from 0. A run is indexed by its game or frame, and may have holes. */
export interface Places extends Partial<Record<ScoreRole, number[]>> {
  /** For each ball that has columns of its own, in order. */
  readonly grid: ({ frame: number; ball: number } & Partial<Record<ScoreRole, number>>)[];
}

const PRACTICE = /^practi[cs]e$/i;
const MARKED_ABSENT = /^(.+?) ?\((blind|absent|abs|vacant)\)$/i;

export function placesOf(columns: readonly ScoreColumn[]): Places {
  const places: Places = { grid: [] };
  for (const { role, column, number, ball } of columns) {
    const run = places[role] ?? [];
    places[role] = run;
    if (!number || !ball) run[number ? number - 1 : run.length] ??= column - 1;
    else {
      const known = places.grid.find((one) => one.frame === number && one.ball === ball);
      if (known) known[role] ??= column - 1;
      else places.grid.push({ frame: number, ball, [role]: column - 1 });
    }
  }
  places.grid.sort((a, b) => a.frame - b.frame || a.ball - b.ball);
  return places;
}

function at(cells: Cells, column: number | undefined): string {
  return column === undefined ? "" : (cells[column] ?? "");
}

export function cellIn(cells: Cells, run: readonly number[] | undefined): string {
  return run ? at(cells, run[0]) : "";
}

export function cellsIn(cells: Cells, run: readonly number[] | undefined): string[] {
  const texts: string[] = [];
  for (const column of run ?? []) texts.push(at(cells, column));
  return texts;
}

/** Who bowled a row's games, and when. `given` is what a title, a tab or a column's heading says. */
export function detailsOf(cells: Cells, places: Places, given: RawDetails, line: number | undefined): RawDetails {
  const name =
    cellIn(cells, places.bowler) || `${cellIn(cells, places.firstName)} ${cellIn(cells, places.lastName)}`.trim();
  const byFrame = (places.baker ?? places.frameBowlers) ? bowlersByFrame(cells, places) : undefined;
  const isBaker =
    cellsIn(cells, places.type).some((type) => /baker/i.test(type)) ||
    isYes(cellIn(cells, places.baker)) ||
    new Set(byFrame).size > 1;
  const week = cellIn(cells, places.week);
  // With no other, the league is also the event.
  const event = cellIn(cells, places.event ?? places.league);
  const details = {
    id: cellIn(cells, places.id),
    bowler: name || (isBaker ? undefined : (byFrame?.[0] ?? given.bowler)),
    team: cellIn(cells, places.team),
    event,
    date: cellIn(cells, places.date) || given.date,
    week: week ? ordinalIn(week) : given.week,
    game: ordinalIn(cellIn(cells, places.game)),
    substituteFor: cellIn(cells, places.for),
    rules: cellIn(cells, places.rules),
    frameBowlers: isBaker ? (byFrame ?? []) : undefined,
    line,
  };
  const hasRare = event || places.type || places.status || CONDITIONS.some((role) => places[role]);
  return hasRare ? Object.assign(details, rareDetailsOf(cells, places, event)) : details;
}

function rareDetailsOf(cells: Cells, places: Places, event: string): RawDetails {
  const league = cellIn(cells, places.league);
  const kinds = [...cellsIn(cells, places.type), cellIn(cells, places.status)];
  return {
    league: league && leagueNamed(league, cellIn(cells, places.event)),
    ball: cellIn(cells, places.ball),
    oilPattern: cellIn(cells, places.oilPattern),
    centre: cellIn(cells, places.centre),
    practice:
      isYes(cellIn(cells, places.practice)) ||
      [event, league, ...kinds].some((text) => PRACTICE.test(text)) ||
      undefined,
    extra: kinds.some((kind) => /^extra$/i.test(kind)) || undefined,
  };
}

/** Some apps' League column only says whether the event was one. */
function leagueNamed(cell: string, event: string): string {
  if (/^(?:false|no|n)$/i.test(cell)) return "";
  return /^(?:true|yes|y)$/i.test(cell) ? event || "League" : cell;
}

function bowlersByFrame(cells: Cells, { grid, baker, frameBowlers }: Places): string[] {
  const order = cellIn(cells, baker).split(/[,;/|]/);
  const names = Array.from({ length: FRAMES }, (_, index) => {
    const inGrid = grid.filter(({ frame }) => frame === index + 1).map((ball) => at(cells, ball.frameBowlers));
    return (
      at(cells, frameBowlers?.[index]) ||
      inGrid.find(Boolean) ||
      (order.length > 1 ? (order[index % order.length]?.trim() ?? "") : "")
    );
  });
  return names.slice(0, names.findLastIndex(Boolean) + 1);
}

export function recordOf(cells: Cells, places: Places, details: RawDetails): RawGame {
  const [, name, mark = ""] = (details.bowler?.endsWith(")") && MARKED_ABSENT.exec(details.bowler)) || [];
  const word = cellsIn(cells, places.type).find((type) => STATUS_WORD.test(type)) ?? mark;
  const status = word || cellIn(cells, places.status) || (isYes(cellIn(cells, places.absent)) ? "absent" : "");
  const reason = (status && absenceIn(status)) || (isVacancy(details.bowler ?? "") ? "vacant" : undefined);
  if (reason) return { details: name ? { ...details, bowler: name } : details, score: { form: "absence", reason } };
  if (status && PACER.test(status)) return { details, score: { form: "game", cells: [status] } };
  const total = cellIn(cells, places.total);
  if (places.games) {
    // Beside a handicap, a series may or may not include it.
    const series = places.handicap ? "" : cellIn(cells, places.series) || total;
    return { details, score: { form: "games", cells: cellsIn(cells, places.games), series } };
  }
  const running = places.running
    ? splitWords(cellIn(cells, places.running).replaceAll("|", " "))
    : cellsIn(cells, places.frameScores);
  const score = ballsOf(cells, places);
  if (score) return { details, score, total, running };
  return {
    details,
    score: { form: "game", cells: [isNoGame(total) && running.length >= FRAMES ? (running.at(-1) ?? "") : total] },
  };
}

function ballsOf(cells: Cells, { grid, frames, balls, marks }: Places): RawScore | undefined {
  if (grid.some(({ count, leave }) => at(cells, count ?? leave)))
    return { form: "grid", cells: grid.map((ball) => ballCell(cells, ball)) };
  if (frames?.some((column) => cells[column])) return { form: "frames", cells: cellsIn(cells, frames) };
  if (balls?.some((column) => cells[column])) return { form: "balls", cells: cellsIn(cells, balls) };
  const text = cellIn(cells, marks);
  if (text.length < 12 && isNoGame(text)) return undefined;
  if (text.length < 12 && text.length > 1 && absenceIn(text)) return { form: "game", cells: [text] };
  return /^[^ ]*,,/.test(text) ? { form: "balls", cells: text.split(",") } : { form: "marks", cells: [text] };
}

function ballCell(cells: Cells, { frame, ball, count, leave, split, foul }: Places["grid"][number]): BallCell {
  // With no other column for the ball, "pins" is its count.
  const [text, pins] = count === undefined ? [at(cells, leave)] : [at(cells, count), at(cells, leave)];
  return {
    frame,
    ball,
    text,
    leave: pins,
    split: split !== undefined && isYes(at(cells, split)),
    foul: foul !== undefined && isYes(at(cells, foul)),
  };
}
