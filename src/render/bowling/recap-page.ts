// Blank recap sheets, one for each pair of lanes.
import type { Bylaws, RecapSheet, RecapTeam, ScheduledWeek } from "../../bowling/index.ts";
import { type Content, type Markup, markup } from "../markup.ts";
import { htmlPage } from "./html.ts";
import { type SheetTable, withoutEmptyColumns } from "./sheet-table.ts";

const STYLE = markup`
@page { margin: 12mm }
body { font: 10.5pt/1.3 Helvetica, Arial, sans-serif; color: #000; background: #fff; max-width: 190mm; margin: 0 auto; padding: 12px }
article + article { break-before: page; margin-top: 40px }
h2 { font: bold 16pt Georgia, serif; margin: 0; padding-bottom: 4px; border-bottom: 2px solid }
h3 { font: bold 13pt Georgia, serif; margin: 16px 0 4px }
section { overflow-x: auto; break-inside: avoid }
table { width: 100%; border-collapse: collapse }
th, td { height: 8mm; padding: 0 5px; border: 1px solid #555; text-align: center }
td { width: 16mm }
thead th { height: 6mm; font-size: 8.5pt }
tr > :first-child { text-align: left }
tbody th { font-weight: normal }
.unused { background: linear-gradient(to top right, #fff 49%, #999 50%, #fff 51%); print-color-adjust: exact }
p { margin: 9mm 0 0; padding-top: 2px; width: 70mm; border-top: 1px solid; font-size: 8.5pt }
@media print { body { padding: 0 } article + article { margin: 0 } section { overflow: visible } }`;

export function recapTitle({ name }: Bylaws, { week, date }: ScheduledWeek): string {
  return `${name}: week ${week}${date ? `, ${date}` : ""}`;
}

export function recapPage(bylaws: Bylaws, night: ScheduledWeek, sheets: readonly RecapSheet[]): string {
  return htmlPage(recapTitle(bylaws, night), markup`<style>${STYLE}</style>`, recapArticles(bylaws, night, sheets));
}

export function recapArticles(bylaws: Bylaws, night: ScheduledWeek, sheets: readonly RecapSheet[]): Markup {
  return markup`${sheets.map(
    ({ lanes, teams }) =>
      markup`<article>\n<h2>${recapTitle(bylaws, night)}</h2>\n${teams.map((team, side) => teamSection(team, lanes[side], bylaws))}</article>\n`,
  )}`;
}

function teamSection({ team, bowlers, handicaps }: RecapTeam, lane: number | undefined, bylaws: Bylaws): Markup {
  const { handicap, baker, points } = bylaws;
  const isBaker = handicaps.map((_, game) => baker?.games?.includes(game + 1) ?? false);
  const [hasOwn, hasPoints] = [handicap?.by === "bowler", points.bowlerGame + points.bowlerSeries > 0];
  const box = (content: Content = null, isUsed = true): Markup =>
    markup`<td${!isUsed && markup` class="unused"`}>${content}</td>`;
  const end = (isUsed = true): Content => [box(), hasPoints && box(null, isUsed)];
  const line = (name: string, average: number | null, own: number | null): Markup =>
    markup`<tr><th scope="row">${name}</th>${box(average)}${hasOwn && box(own)}${isBaker.map((is) => box(null, !is))}${end()}</tr>\n`;
  const total = (label: string, boxes: Content = isBaker.map(() => box())): Markup =>
    markup`<tr><th scope="row" colspan="${hasOwn ? 3 : 2}">${label}</th>${boxes}${end(label === "Points won")}</tr>\n`;
  const headings = [
    "Bowler",
    "Average",
    hasOwn && "Handicap",
    ...isBaker.map((is, game) => `${is ? "Baker" : "Game"} ${game + 1}`),
    "Total",
    hasPoints && "Points",
  ];
  return markup`<section tabindex="0" aria-label="${team}">
<h3>Lane ${lane}: ${team}</h3>
<table>
<thead><tr>${headings.map((text) => text && markup`<th scope="col">${text}</th>`)}</tr></thead>
<tbody>
${bowlers.map((bowler) => line(bowler.name, bowler.average, bowler.handicap))}${line("Sub:", null, null)}</tbody>
<tfoot>
${total("Scratch")}${
  handicap && [
    total(
      "Handicap",
      handicaps.map((figure) => box(figure)),
    ),
    total("Total"),
  ]
}${total("Points won")}</tfoot>
</table>
<p>Captain's signature</p>
</section>
`;
}

/** The same lineups, for a terminal. */
export function recapTable({ lanes, teams }: RecapSheet): SheetTable {
  const rows = teams.flatMap(({ team, bowlers }) =>
    bowlers.map(({ name, average, handicap }) => [team, name, average, handicap]),
  );
  return withoutEmptyColumns({
    title: `Lanes ${lanes.join("–")}`,
    header: ["Team", "Bowler", "Average", "Handicap"],
    rows,
  });
}
