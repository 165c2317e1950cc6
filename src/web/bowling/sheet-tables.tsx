import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LeagueReport } from "../../bowling/index.ts";
import type { Explanation } from "../../render/bowling/explain.ts";
import { groupedRows, holdsFigures, type SheetTable } from "../../render/bowling/sheet-table.ts";
import { Dialog } from "../kit/dialog.tsx";
import { Scroller } from "../kit/page.tsx";

const NARROW = 8;

interface SheetTablesProps {
  readonly tables: readonly SheetTable[];
  /** Its teams and bowlers can be chosen, to see their arithmetic. */
  readonly report: LeagueReport;
  explain(name: string): readonly Explanation[];
}

export function SheetTables({ tables, report, explain }: SheetTablesProps): JSX.Element {
  const [name, setName] = useState<string>();
  const names = new Set([...report.standings.map(({ team }) => team), ...report.bowlers.map((bowler) => bowler.name)]);
  const isWide = ({ header }: SheetTable): boolean =>
    header.length > NARROW || header[0] === "Place" || (header[0] === "Team" && header.includes("Bowler"));
  return (
    <>
      <div class="bowling-tables">
        {tables.map((table) => (
          <section key={table.title} class={isWide(table) ? "card wide" : "card"}>
            <h3>{table.title}</h3>
            <Table table={table} explained={{ names, onName: setName }} />
          </section>
        ))}
      </div>
      <p class="hint no-print">Choose a team or a bowler to see the arithmetic.</p>
      {name && (
        <Dialog title={name} wide onClose={() => setName(undefined)}>
          <Scroller label="The arithmetic">
            {explain(name).map(({ title, steps }, index) => (
              <div key={index} class="bowling-working">
                <h3>{title}</h3>
                {steps.map((step, line) => (
                  <p key={line}>{step}</p>
                ))}
              </div>
            ))}
          </Scroller>
        </Dialog>
      )}
    </>
  );
}

interface TableProps {
  readonly table: SheetTable;
  readonly explained?: { readonly names: ReadonlySet<string>; onName(name: string): void };
}

export function Table({ table, explained }: TableProps): JSX.Element {
  const { title, header } = table;
  const kinds = header.map((_, column) => (holdsFigures(table, column) ? "number" : undefined));
  const nameColumn = header.indexOf(["Bowler", "Winner"].find((name) => header.includes(name)) ?? "Team");
  return (
    <Scroller label={title}>
      <table class="table bowling-table">
        <thead>
          <tr>
            {header.map((text, column) => (
              <th key={text} scope="col" class={kinds[column]}>
                {text}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {groupedRows(table).map(({ cells, startsGroup }, index) => (
            <tr key={index} class={startsGroup ? "group" : undefined}>
              {cells.map((cell, column) => (
                <td key={column} class={kinds[column]}>
                  {column === nameColumn && cell !== null && explained?.names.has(String(cell)) ? (
                    <button type="button" onClick={() => explained.onName(String(cell))}>
                      {cell}
                    </button>
                  ) : (
                    cell
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
