// The league's files are the ones that `parlour bowling league` reads.
import { nextSeason, ParlourError, readBylaws, writeBylaws, writeScores } from "../../../bowling/index.ts";
import { decodeText } from "../../../core/text.ts";
import { download, type OpenedFile } from "../../kit/files.tsx";
import { navigate } from "../../kit/route.ts";
import { notify } from "../../kit/toasts.tsx";
import { leagues } from "./document.ts";
import { seasonOf } from "./season/import.ts";
import { bylawsOf, type LeagueScores, reportOf, scoresOf, unreadScores } from "./season/report.ts";
import type { Season } from "./season/season.ts";

const SCORES_FILE = "scores.csv";
export const PAYMENTS_FILE = "payments.csv";

export async function downloadBylaws(season: Season): Promise<void> {
  const bylaws = bylawsOf(season);
  const payments = season.payments?.length ? PAYMENTS_FILE : undefined;
  const dues = (bylaws.dues ?? payments) ? { ...bylaws.dues, payments } : undefined;
  download("bylaws.yaml", await writeBylaws({ ...bylaws, dues, scores: [SCORES_FILE] }));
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

/** A sheet of payments by week looks just like one of scores, so only its name tells. */
export function holdsPayments({ name }: OpenedFile): boolean {
  return /payment|\bdues\b/i.test(name);
}

/** A new league, beside this one, with its rules, its teams as they ended and its final averages. */
export function startNextSeason(season: Season): void {
  const bylaws = nextSeason(bylawsOf(season), reportOf(season));
  leagues.create({ season: seasonOf({ ...bylaws, name: `${bylaws.name}, next season` }) });
  navigate("#/bowling/league/setup");
  notify("Give the new season its name and first night. The last one is under Your leagues.");
}

/** Bylaws are always a new league, beside any that is open. */
export async function openBylaws({ name, bytes }: OpenedFile): Promise<void> {
  const bylaws = await readBylaws(bytes, { file: name });
  const hadAnother = leagues.opened !== undefined;
  leagues.create({ season: seasonOf(bylaws) });
  navigate("#/bowling/league");
  if (hadAnother) notify("The league that was open is under Your leagues.");
}
