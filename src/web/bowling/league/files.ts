// The league's files are the ones that `parlour bowling league` reads.
import {
  type Bylaws,
  leagueRows,
  type Problem,
  readBylaws,
  readScores,
  writeBylaws,
  writeScores,
} from "../../../bowling/index.ts";
import { ParlourError } from "../../../core/errors.ts";
import { decodeText } from "../../../core/text.ts";
import { counted } from "../../../render/bowling/rates.ts";
import { download, type OpenedFile } from "../../kit/files.tsx";
import { notify } from "../../kit/toasts.tsx";
import { type LeagueScores, leagueStore, putRows, rowsOf, saveBylaws } from "./store.ts";

const SCORES_FILE = "scores.csv";

export async function downloadBylaws(bylaws: Bylaws): Promise<void> {
  download("bylaws.yaml", await writeBylaws({ ...bylaws, scores: [SCORES_FILE] }));
}

export async function downloadScores(scores: LeagueScores): Promise<void> {
  download(SCORES_FILE, await writeScores(scores, { format: "csv" }));
}

export function storedBylaws(text: string): Promise<Bylaws> {
  return readBylaws(new TextEncoder().encode(text));
}

/** Opens bylaws or scores, whichever the file holds, and returns the problems of the rows that it left out. */
export async function openLeagueFile({ name, bytes }: OpenedFile): Promise<Problem[]> {
  const before = leagueStore.value;
  const undo = { label: "Undo", run: () => leagueStore.set(before) };
  const isBylaws = /\.(?:ya?ml|json)$/i.test(name) && /^teams\s*:|"teams"\s*:/im.test(decodeText(bytes));
  if (isBylaws) {
    const bylaws = await readBylaws(bytes, { file: name });
    saveBylaws(decodeText(bytes));
    notify(`Opened the bylaws of ${bylaws.name}.`, undo);
    return [];
  }
  if (!before) throw new ParlourError("no-league", "Open the league's bylaws first, and then its scores.");
  const bylaws = await storedBylaws(before.bylaws);
  const scores = await readScores(bytes, { file: name, rules: bylaws.rules });
  const placed = leagueRows(bylaws, scores);
  putRows(rowsOf(placed));
  notify(`Took ${counted(placed.games.length, "game")} from ${name}.`, undo);
  return [...scores.problems, ...placed.problems, ...scores.warnings];
}
