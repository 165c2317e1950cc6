import { type Markup, markup } from "../markup.ts";
import { groupedRows, holdsFigures, type SheetTable } from "./sheet-table.ts";

const STYLE = markup`
@page { margin: 14mm }
body { font: 10.5pt/1.3 Helvetica, Arial, sans-serif; color: #1c1a17; background: #fff; max-width: 190mm; margin: 0 auto; padding: 16px }
h1 { font: bold 19pt Georgia, serif; margin: 0; padding-bottom: 6px; border-bottom: 2px solid }
h2 { font: bold 12.5pt Georgia, serif; margin: 16px 0 4px; break-after: avoid }
section { overflow-x: auto }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: 2px 6px; text-align: left }
th { font-size: 8.5pt; color: #57524a; border-bottom: 1px solid #1c1a17; vertical-align: bottom }
tr { break-inside: avoid }
tr.group td { border-top: 1px solid #d5d0c6 }
td:first-child { width: 1%; white-space: nowrap; padding-right: 18px }
.number { text-align: right }
@media print { body { padding: 0 } section { overflow: visible } }`;

/** A self-contained page to print and pin up. */
export function printablePage(title: string, tables: readonly SheetTable[]): string {
  return String(markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${STYLE}</style>
</head>
<body>
<h1>${title}</h1>
${tables.map(section)}</body>
</html>
`);
}

function section(table: SheetTable): Markup {
  const { title, header } = table;
  const kinds = header.map((_, column) => (holdsFigures(table, column) ? "number" : "text"));
  const rows = groupedRows(table).map(
    ({ cells, startsGroup }) =>
      markup`<tr${startsGroup && markup` class="group"`}>${cells.map((cell, column) => markup`<td class="${kinds[column]}">${cell}</td>`)}</tr>\n`,
  );
  return markup`<section>
<h2>${title}</h2>
<table>
<thead><tr>${header.map((text, column) => markup`<th scope="col" class="${kinds[column]}">${text}</th>`)}</tr></thead>
<tbody>
${rows}</tbody>
</table>
</section>
`;
}
