// The league's files are the ones that `parlour bowling league` reads.
import { ParlourError, readBylaws, writeBylaws, writeScores } from "../../../bowling/index.ts";
import { decodeText } from "../../../core/text.ts";
import { download, type OpenedFile } from "../../kit/files.tsx";
import { navigate } from "../../kit/route.ts";
import { notify } from "../../kit/toasts.tsx";
import { leagues } from "./document.ts";
import { seasonOf } from "./season/import.ts";
import { bylawsOf, type LeagueScores, scoresOf, unreadScores } from "./season/report.ts";
import type { Season } from "./season/season.ts";

const SCORES_FILE = "scores.csv";

export async function downloadBylaws(season: Season): Promise<void> {
  download("bylaws.yaml", await writeBylaws({ ...bylawsOf(season), scores: [SCORES_FILE] }));
}

/** A file cannot hold a game that is no score, and without it the bowler would pass for absent. */
export async function downloadScores(season: Season): Promise<void> {
  const [unread] = unreadScores(season);
  if (unread) throw new ParlourError(unread.code, unread.message);
  await downloadRows(scoresOf(season));
}

export async function downloadRows(scores: LeagueScores): Promise<void> {
  download(SCORES_FILE, await writeScores(scores, { format: "csv" }));
}

export function holdsBylaws({ name, bytes }: OpenedFile): boolean {
  return /\.(?:ya?ml|json)$/i.test(name) && /^teams\s*:|"teams"\s*:/im.test(decodeText(bytes));
}

/** Bylaws are always a new league, beside any that is open. */
export async function openBylaws({ name, bytes }: OpenedFile): Promise<void> {
  const bylaws = await readBylaws(bytes, { file: name });
  const hadAnother = leagues.opened !== undefined;
  leagues.create({ season: seasonOf(bylaws) });
  navigate("#/bowling/league");
  if (hadAnother) notify("The league that was open is under Your leagues.");
}
