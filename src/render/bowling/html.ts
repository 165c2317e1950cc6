// What the printable sheets and the league's site share.
import { type Content, type Markup, markup } from "../markup.ts";
import { groupedRows, holdsFigures, type SheetTable } from "./sheet-table.ts";

export function htmlPage(title: string, head: Content, body: Content): string {
  return String(markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
${head}
</head>
<body>
${body}</body>
</html>
`);
}

/** `linkOf` gives the address, if there is one, that a cell under a heading leads to. */
export function tableSection(
  table: SheetTable,
  linkOf?: (heading: string, cell: string) => string | undefined,
): Markup {
  const { title, header } = table;
  const kinds = header.map((_, column) => (holdsFigures(table, column) ? "number" : "text"));
  const cellOf = (cell: string | number | null, column: number): Markup => {
    const link = cell !== null && linkOf?.(header[column] ?? "", String(cell));
    return markup`<td class="${kinds[column]}">${link ? markup`<a href="${link}">${cell}</a>` : cell}</td>`;
  };
  const rows = groupedRows(table).map(
    ({ cells, startsGroup }) => markup`<tr${startsGroup && markup` class="group"`}>${cells.map(cellOf)}</tr>\n`,
  );
  return markup`<section tabindex="0" aria-label="${title}">
<h2>${title}</h2>
<table>
<thead><tr>${header.map((text, column) => markup`<th scope="col" class="${kinds[column]}">${text}</th>`)}</tr></thead>
<tbody>
${rows}</tbody>
</table>
</section>
`;
}
