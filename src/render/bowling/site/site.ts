// A league's static site. It needs no script and no server, and leaves out money and member numbers.
import { type Bylaws, type LeagueReport, leagueSchedule } from "../../../bowling/index.ts";
import { foldName } from "../../../core/text.ts";
import { type Content, markup } from "../../markup.ts";
import { honoursTable, leaderTables, pointsTable } from "../award-tables.ts";
import { htmlPage, tableSection } from "../html.ts";
import { bowlersTable, leagueTitle, standingsTables } from "../league-tables.ts";
import { filled, type SheetTable } from "../sheet-table.ts";
import { lanesTable, resultsTable, scheduleTable, scoresTable, waitingTable } from "../week-tables.ts";
import { sheetWorkbook } from "../workbook.ts";
import { bowlerLines, matchesTable, nightsTable, pointsLine, seriesLines, teamNights } from "./pages.ts";
import { plot } from "./plot.ts";
import { SITE_STYLE } from "./style.ts";

const WORKBOOK = "standings.xlsx";
const MOST_TEAMS_PLOTTED = 24;
const NAVIGATION = markup`<nav aria-label="League"><a href="index.html">Standings</a> <a href="averages.html">Averages</a> <a href="leaders.html">Leaders</a> <a href="schedule.html">Schedule</a></nav>`;

/** Every file of the site, by its name. All stand in one folder. */
export async function leagueSite(bylaws: Bylaws, report: LeagueReport): Promise<Map<string, string | Uint8Array>> {
  const { weeks, bowlers, honours, next } = report;
  const nights = teamNights(report);
  const teams = [...new Set([...report.standings.map(({ team }) => team), ...nights.keys()])];
  const teamFiles = fileNames(
    "team",
    bylaws.teams.map(({ name }) => name).filter((name) => teams.includes(name)),
  );
  const bowlerFiles = fileNames(
    "bowler",
    bowlers.map(({ name }) => name),
  );
  const weekFiles = new Map(weeks.map(({ week }) => [String(week), `week-${week}.html`]));
  const links: Record<string, ReadonlyMap<string, string>> = {
    Team: teamFiles,
    Opponent: teamFiles,
    Bowler: bowlerFiles,
    Week: weekFiles,
  };
  const show = (...tables: readonly SheetTable[]): Content =>
    filled(tables).map((table) => tableSection(table, (heading, cell) => links[heading]?.get(cell)));
  const files = new Map<string, string | Uint8Array>([["style.css", SITE_STYLE]]);
  const add = (file: string, title: string, ...body: readonly Content[]): void => {
    const isFront = file === "index.html";
    const main = markup`${NAVIGATION}\n<main>\n<h1>${title}</h1>\n${!isFront && markup`<p>${leagueTitle(report)}</p>\n`}${body}</main>\n`;
    files.set(
      file,
      htmlPage(isFront ? title : `${title} · ${report.name}`, markup`<link rel="stylesheet" href="style.css">`, main),
    );
  };
  const race = teams
    .slice(0, MOST_TEAMS_PLOTTED)
    .map((team) =>
      pointsLine(team, nights.get(team) ?? [], bylaws.teams.find(({ name }) => name === team)?.opening?.won),
    );

  add(
    "index.html",
    leagueTitle(report),
    show(...standingsTables(report)),
    plot("Points won in the season", race),
    show(...weeks.slice(-1).map(resultsTable), waitingTable(weeks), ...(next ? [lanesTable(next)] : [])),
    weeks.length > 0 &&
      markup`<h2>Every week</h2>\n<p class="links">${Array.from(weekFiles, ([week, file]) => markup`<a href="${file}">Week ${week}</a> `)}</p>\n`,
    markup`<p><a href="${WORKBOOK}">Standings and averages, for a spreadsheet</a></p>\n`,
  );
  add("averages.html", "Averages", show(bowlersTable(bowlers), pointsTable(bowlers)));
  add("leaders.html", "Leaders", show(...leaderTables(report), honoursTable(honours)));
  const known = new Map([...weeks, ...(next ? [next] : [])].map((night) => [night.week, night]));
  add(
    "schedule.html",
    "Schedule",
    show(scheduleTable(leagueSchedule(bylaws).map((night) => known.get(night.week) ?? night))),
  );
  for (const night of weeks) {
    const own = honours.filter(({ week }) => week === night.week);
    add(
      `week-${night.week}.html`,
      `Week ${night.week}${night.date ? `, ${night.date}` : ""}`,
      show(resultsTable(night), scoresTable(night), honoursTable(own)),
    );
  }
  for (const [team, file] of teamFiles) {
    const own = nights.get(team) ?? [];
    add(
      file,
      team,
      show(withoutColumns(1, bowlersTable(bowlers.filter((bowler) => bowler.team === team)))),
      plot("Series", seriesLines(own)),
      show(matchesTable(own)),
    );
  }
  for (const bowler of bowlers) {
    const own = honours.filter(({ name }) => name === bowler.name);
    add(
      bowlerFiles.get(bowler.name) ?? "",
      bowler.name,
      bowler.team !== null &&
        markup`<p>Bowls for <a href="${teamFiles.get(bowler.team) ?? "index.html"}">${bowler.team}</a>.</p>\n`,
      show(withoutColumns(2, bowlersTable([bowler]))),
      plot("Games and average", bowlerLines(bowler)),
      show(nightsTable(bowler), honoursTable(own)),
    );
  }
  return files.set(WORKBOOK, await sheetWorkbook(filled([...standingsTables(report), bowlersTable(bowlers)])));
}

function withoutColumns(count: number, { title, header, rows }: SheetTable): SheetTable {
  return { title, header: header.slice(count), rows: rows.map((row) => row.slice(count)) };
}

/** Plain letters and digits only, so that no name can lead outside the folder, and no two names share a file. */
function fileNames(kind: string, names: readonly string[]): Map<string, string> {
  const taken = new Set<string>();
  return new Map(
    names.map((name) => {
      const stem = [
        kind,
        ...(foldName(name)
          .slice(0, 60)
          .match(/[a-z0-9]+/g) ?? []),
      ].join("-");
      let file = `${stem}.html`;
      for (let copy = 2; taken.has(file); copy++) file = `${stem}-${copy}.html`;
      taken.add(file);
      return [name, file];
    }),
  );
}
