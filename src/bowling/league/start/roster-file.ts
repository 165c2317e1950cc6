import { ParlourError, type Problem } from "../../../core/errors.ts";
import { parseNumber } from "../../../core/numbers.ts";
import { foldName, quote } from "../../../core/text.ts";
import { isVacancy } from "../../records/cells.ts";
import { isTotalRow, type List, type ListRow, type ReadListOptions, readList } from "../../records/list.ts";
import { holdsGames } from "../../records/plan/evidence.ts";
import type { Member, Team } from "../bylaws.ts";

/** Teams and substitutes, as bylaws have them. A bad row is a problem, and costs no other row. */
export interface Roster {
  readonly teams: readonly Team[];
  readonly substitutes: readonly Member[];
  readonly problems: readonly Problem[];
  readonly warnings: readonly Problem[];
}

const HEADINGS = {
  team: "team name,team,club,team no,team number",
  average:
    "entering average,entering avg,book average,book avg,starting average,average,avg,ave,final average,last average",
  teamDivision: "team division",
  division: "division,div,gender,sex,mf,class",
  number:
    "member number,member no,member id,membership number,membership no,membership,usbc id,usbc number,usbc no,usbc,bowler id,card number,card,id,number",
};
type Role = keyof typeof HEADINGS;

const SUBSTITUTES = /^(?:subs?|substitutes?|sub list|spares?|reserves?)$/i;
const NO_AVERAGE = /^(?:|0|[-–—]|n\/?a|new|none|tb[ad])$/i;

/** Reads a spreadsheet with a row to each bowler: a name and a team, and perhaps an average, a division and a member number. */
export async function readRoster(bytes: Uint8Array, options: ReadListOptions = {}): Promise<Roster> {
  const { file } = options;
  const list = await readList<Role>(
    bytes,
    { likely: HEADINGS, example: "Team,Bowler,Average,Division,Member number", fits: ({ has }) => has("team") },
    options,
  );
  if (!list.has("team")) {
    const remedies = [{ option: "columns", values: ["team=HEADING"] }];
    throw new ParlourError("missing-column", "No column is known to name the team.", { file, remedies });
  }
  // Where a team is written once for its bowlers, a blank is that team. Where it is written for each, a blank is none.
  const written = list.rows
    .filter((row) => !isTotalRow(row))
    .map((row) => foldName(row.cell("team")))
    .filter((name) => name && !SUBSTITUTES.test(name));
  const fillsDown = new Set(written).size === written.length;
  const teams = new Map<string, Team & { bowlers: Member[] }>();
  const substitutes: Member[] = [];
  const lines = new Map<string, number>();
  const warnings = list.has("average") ? [] : unreadAverages(list, file);
  let above = "";
  const problems = list.each((row) => {
    if (isTotalRow(row) || isTotalRow({ name: row.cell("team") })) {
      if (row.name)
        warnings.push({
          code: "row-left-out",
          message: `The row ${quote(row.name)} is taken for a total, and left out.`,
          file,
          line: row.line,
        });
      return;
    }
    above = row.cell("team") || (fillsDown ? above : "");
    const key = SUBSTITUTES.test(above) ? "" : foldName(above);
    if (key) {
      const { name = above, bowlers = [], division = row.cell("teamDivision") || undefined } = teams.get(key) ?? {};
      teams.set(key, { name, bowlers, division });
    }
    if (!row.name && row.cell("average") + row.cell("number") !== "" && fillsDown === (row.cell("team") === ""))
      throw new ParlourError("no-bowler", "The row names no bowler. Add the name.");
    if (!row.name || isVacancy(row.name)) return;
    const first = lines.get(foldName(row.name));
    if (first)
      throw new ParlourError(
        "duplicate-bowler",
        `${quote(row.name)} is on line ${first} too. Add an initial to tell two bowlers apart.`,
      );
    lines.set(foldName(row.name), row.line);
    (teams.get(key)?.bowlers ?? substitutes).push(memberIn(row));
  });
  return { teams: [...teams.values()], substitutes, problems, warnings };
}

/** Averages under an unknown heading would otherwise make everyone a newcomer. */
function unreadAverages({ unused, headings, rows }: List<Role>, file: string | undefined): Problem[] {
  return unused
    .filter((at) => holdsGames(rows.flatMap(({ cells }) => cells[at]?.replace(/[.,]\d+$/, "") || [])))
    .map((at) => ({
      code: "unused-figures",
      message: `The column ${quote(headings[at] ?? "")} is not read. If it holds the entering averages, head it Average.`,
      file,
    }));
}

function memberIn({ name, cell }: ListRow<Role>): Member {
  // An average is under 1,000, so a comma in it can only be a decimal mark.
  const average = NO_AVERAGE.test(cell("average"))
    ? undefined
    : Math.floor(parseNumber(cell("average").replace(",", "."), ".")?.value ?? -1);
  if (average !== undefined && (average < 0 || average > 450))
    throw new ParlourError(
      "bad-number",
      `${quote(cell("average"))} is not an average. Correct it, or leave it blank for a newcomer.`,
    );
  return { name, average, division: cell("division") || undefined, number: cell("number") || undefined };
}
