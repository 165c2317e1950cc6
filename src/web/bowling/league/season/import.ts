// Takes the command's files into a season.
import {
  type Absence,
  type Bylaws,
  type GameRecord,
  leagueLineups,
  leagueRows,
  type Problem,
  type Scores,
} from "../../../../bowling/index.ts";
import { randomId } from "../../ids.ts";
import { lineWith, undated, withPairingsKept } from "./entry.ts";
import { withLineInPlace } from "./lines.ts";
import { idsIn, membersOf, renamed } from "./names.ts";
import { bylawsOf } from "./report.ts";
import { BAKER, type Cell, type Id, isBowled, type Line, type Recap, type Season, VACANCY } from "./season.ts";

export interface Taken {
  readonly season: Season;
  /** How many games were placed, and how many of those replace another score. */
  readonly games: number;
  readonly changed: number;
  /** The rows that fit no week, team or bowler. */
  readonly problems: readonly Problem[];
}

type Row = GameRecord | Absence;

/** `ids` are those of the teams and then of the bowlers, in the bylaws' order. */
export function seasonOf(named: Bylaws, ids: readonly Id[] = []): Season {
  const people = [...named.teams, ...membersOf(named)].map(({ name }, index) => ({
    name,
    id: ids[index] ?? randomId(),
  }));
  const idsOf = (list: typeof people): Map<string, Id> => new Map(list.map(({ name, id }) => [name, id]));
  const [teams, bowlers] = [idsOf(people.slice(0, named.teams.length)), idsOf(people.slice(named.teams.length))];
  const { lineups = [], ...bylaws } = renamed(named, {
    team: (name) => teams.get(name) ?? name,
    bowler: (name) => bowlers.get(name) ?? VACANCY,
  });
  return {
    bylaws: { ...bylaws, scores: [] },
    names: Object.fromEntries(people.map(({ id, name }) => [id, name])),
    pairings: [],
    recaps: lineups.map(({ week, team, bowlers: order }) => ({ week, team, lines: emptyLines(order) })),
  };
}

function emptyLines(order: readonly Id[]): Line[] {
  let vacancies = 0;
  return order.map((id) => ({ bowler: id === VACANCY ? `${VACANCY} ${++vacancies}` : id, games: [] }));
}

/** A game that is there already is replaced. A night that has begun keeps its order, and a new one takes the file's. */
export function withScores(season: Season, scores: Scores): Taken {
  const [bylaws, ids] = [bylawsOf(season), idsIn(season)];
  const recaps = new Map(season.recaps.map((recap) => [`${recap.week} ${recap.team}`, recap]));
  for (const { week, team: name, bowlers } of leagueLineups(bylaws, scores)) {
    const [team, lines] = [ids.team(name), emptyLines(bowlers.map(ids.bowler))];
    if (!recaps.has(`${week} ${team}`)) recaps.set(`${week} ${team}`, { week, team, lines });
  }

  const { games, absences, problems } = leagueRows(bylaws, scores);
  const vacancies = new Map<string, number>();
  let changed = 0;
  const put = (row: Row, cellFor: (old: Cell | null | undefined) => Cell): void => {
    const [week, team, game] = [row.week ?? 0, ids.team(row.team ?? ""), (row.game ?? 1) - 1];
    const key = `${week} ${team}`;
    const isVacant = "reason" in row && row.reason === "vacant";
    if (isVacant) vacancies.set(`${key} ${game}`, (vacancies.get(`${key} ${game}`) ?? 0) + 1);
    // The engine has checked every name, so a row that is nobody's is the team's.
    const named = ids.bowler(row.bowler ?? "");
    const bowler = isVacant ? `${VACANCY} ${vacancies.get(`${key} ${game}`)}` : named === VACANCY ? BAKER : named;
    const replaced = row.substituteFor && ids.bowler(row.substituteFor);
    const recap = recaps.get(key) ?? { week, team, lines: [] };
    const found = recap.lines.find((line) => line.bowler === bowler);
    const old = found?.games[game];
    const othersGames = found?.games.some((cell, index) => cell && index !== game);
    const substituteFor = othersGames ? found?.substituteFor : (replaced ?? found?.substituteFor);
    const cell = {
      ...cellFor(old),
      date: row.date ?? old?.date,
      substituteFor: replaced === substituteFor ? undefined : replaced,
    };
    if (old && (old.pins !== cell.pins || old.absent !== cell.absent)) changed++;
    const line = lineWith({ bowler, substituteFor, games: found?.games ?? [] }, game, cell);
    const lines = found
      ? recap.lines.map((other) => (other === found ? line : other))
      : withLineInPlace(recap.lines, line);
    recaps.set(key, { ...recap, lines });
  };
  for (const row of games)
    put(row, () => ({
      ...{ pins: row.total, absent: undefined, typed: undefined, kind: row.extra && "extra" },
      ...{ frames: row.framesBowled, marks: row.marks, order: row.frameBowlers?.map(ids.bowler) },
    }));
  for (const row of absences) put(row, () => ({ pins: undefined, absent: true, typed: undefined, kind: undefined }));
  // A score that could not be read must hold its match, as it does for the command, and not pass for an absence.
  for (const row of unreadRows(bylaws, scores)) put(row, (old) => old ?? { typed: "?" });

  const taken = { ...season, recaps: Array.from(recaps.values(), withCommonDate) };
  return { season: withPastKept(taken), games: games.length, changed, problems };
}

function unreadRows(bylaws: Bylaws, { absences = [] }: Scores): readonly Absence[] {
  const unread = absences.filter(({ reason }) => reason === "unreadable");
  return leagueRows(bylaws, { games: [], absences: unread.map((row) => ({ ...row, reason: "absent" })) }).absences;
}

function withCommonDate(recap: Recap): Recap {
  const dates = new Set(
    recap.lines.flatMap(({ games }) => games.flatMap((cell) => (cell ? [cell.date ?? recap.date] : []))),
  );
  return dates.size === 1 ? { ...recap, date: [...dates][0], lines: recap.lines.map(undated) } : recap;
}

/** Files come in any order, so a position round or a roll-off is not fixed until every week before it has scores. */
function withPastKept(season: Season): Season {
  const { openingWeek, positionRounds, rollOffs = [] } = season.bylaws;
  const weeks = [...new Set(season.recaps.filter(isBowled).map(({ week }) => week))].sort((a, b) => a - b);
  return weeks
    .filter((week, index) => ![...positionRounds, ...rollOffs].includes(week) || week === openingWeek + index + 1)
    .reduce(withPairingsKept, season);
}
