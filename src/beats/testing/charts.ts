import { analyze, createChart, parseChart } from "../index.ts";

export const namesFor = (size) => Array.from({ length: size }, (_, move) => `m${move}`);

/** An antisymmetric matrix, from a function that gives each cell above the diagonal. */
export function antisymmetric(size, margin, zero = 0) {
  const rows = Array.from({ length: size }, () => new Array(size).fill(zero));
  for (let a = 0; a < size; a++) {
    for (let b = a + 1; b < size; b++) {
      rows[a][b] = margin(a, b);
      rows[b][a] = zero - rows[a][b];
    }
  }
  return rows;
}

export const signedChart = (rows) => createChart(namesFor(rows.length), rows, { scale: "signed" });

/** Through text, so that no digit is lost. */
export const exactChart = (rows) =>
  parseChart(rows.map((row, move) => `m${move},${row}`).join("\n"), { scale: "signed" });

export const exactShares = async (subject, options?) =>
  (await analyze(subject, options)).moves.map((move) => move.exactShare);

export function refusal(work) {
  try {
    work();
  } catch (error) {
    return error.toProblem();
  }
  throw new Error("It was not refused.");
}
