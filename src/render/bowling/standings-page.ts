import { markup } from "../markup.ts";
import { htmlPage, tableSection } from "./html.ts";
import type { SheetTable } from "./sheet-table.ts";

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
  return htmlPage(
    title,
    markup`<style>${STYLE}</style>`,
    markup`<h1>${title}</h1>\n${tables.map((table) => tableSection(table))}`,
  );
}
