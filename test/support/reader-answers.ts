// What a reader answers, in the form in which release 1.0's answers were recorded.
import { ParlourError } from "../../src/core/errors.ts";

export async function scoresAnswer({ readScores }, bytes, options) {
  return orCode(async () => {
    const { games, absences, problems, warnings } = await readScores(bytes, options);
    const places = (list) => list.map(({ code, line, frame }) => [code, line, frame].join(" ").trim());
    return { games, absences, problems: places(problems), warnings: places(warnings) };
  });
}

export async function chartAnswer({ readRelation }, bytes, options) {
  return orCode(async () => {
    const { game, chart, warnings } = await readRelation(bytes, options);
    const codes = warnings.map(({ code }) => code);
    if (game)
      return { moves: game.moves, chances: game.moves.map((a) => game.moves.map((b) => game.chance(a, b))), codes };
    const { moves, columnMoves, scale, cells, games } = chart;
    return { moves, columnMoves, scale, cells, games, codes };
  });
}

async function orCode(read) {
  try {
    return JSON.parse(JSON.stringify(await read()));
  } catch (error) {
    if (error.name !== ParlourError.name) throw error;
    return { refused: error.code };
  }
}
