import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type LeagueReport, leagueSchedule } from "../../../bowling/index.ts";
import { explanations } from "../../../render/bowling/explain.ts";
import { leagueTables, leagueTitle } from "../../../render/bowling/league-tables.ts";
import { groupedRows, holdsFigures, type SheetTable, sheetCsv } from "../../../render/bowling/sheet-table.ts";
import { scheduleTable } from "../../../render/bowling/week-tables.ts";
import { Dialog } from "../../kit/dialog.tsx";
import { download } from "../../kit/files.tsx";
import { Icon } from "../../kit/icon.tsx";
import { ProblemList } from "../../kit/notice.tsx";
import { Scroller } from "../../kit/page.tsx";
import { Button } from "../button.tsx";
import { bylawsOf, reportOf, unreadScores } from "./season/report.ts";
import type { Season } from "./season/season.ts";
import { WeekSelect } from "./week-select.tsx";

const NARROW = 8;

export function Standings({ season }: { readonly season: Season }): JSX.Element {
  const bylaws = useMemo(() => bylawsOf(season), [season]);
  const latest = useMemo(() => reportOf(season), [season]);
  const [chosen, setChosen] = useState(Number.POSITIVE_INFINITY);
  const [explained, setExplained] = useState<string>();
  const report = chosen < latest.week && chosen > bylaws.openingWeek ? reportOf(season, chosen) : latest;
  const [title, tables] = [leagueTitle(report), leagueTables(report)];
  return (
    <>
      <div class="row spread">
        <h2 class="bowling-league-title">{title}</h2>
        <div class="row tight">
          {latest.weeks.length > 1 && (
            <WeekSelect bylaws={bylaws} week={report.week} last={latest.week} onChange={setChosen} />
          )}
          <Button onClick={() => download("standings.csv", sheetCsv(title, tables))}>
            <Icon name="download" /> CSV
          </Button>
          <Button look="primary" onClick={() => print()}>
            <Icon name="print" /> Print
          </Button>
        </div>
      </div>
      <ProblemList
        problems={[...unreadScores(season), ...report.problems].map(({ code, message }) => ({ code, message }))}
      />
      <div class="no-print bowling-warnings">
        <ProblemList problems={report.warnings} kind="warning" />
      </div>
      <div class="bowling-tables">
        {tables.map((table) => (
          <section
            key={table.title}
            class={
              table.header.length > NARROW || table.header.includes("Place") || table.header.includes("Bowler")
                ? "card wide"
                : "card"
            }
          >
            <h3>{table.title}</h3>
            <Table table={table} onName={setExplained} />
          </section>
        ))}
      </div>
      <p class="hint no-print">Choose a team or a bowler to see the arithmetic.</p>
      <details class="card no-print">
        <summary>The season's schedule</summary>
        <Table table={scheduleTable(leagueSchedule(bylaws))} />
      </details>
      {explained && <Working report={report} name={explained} onClose={() => setExplained(undefined)} />}
    </>
  );
}

function Table({ table, onName }: { readonly table: SheetTable; onName?(name: string): void }): JSX.Element {
  const { title, header } = table;
  const kinds = header.map((_, column) => (holdsFigures(table, column) ? "number" : undefined));
  const nameColumn = header.indexOf(header.includes("Bowler") ? "Bowler" : "Team");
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
                  {onName && column === nameColumn && cell !== "Vacancy" ? (
                    <button type="button" onClick={() => onName(String(cell))}>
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

function Working({
  report,
  name,
  onClose,
}: {
  readonly report: LeagueReport;
  readonly name: string;
  onClose(): void;
}): JSX.Element {
  return (
    <Dialog title={name} wide onClose={onClose}>
      <Scroller label="The arithmetic">
        {explanations(report, name).map(({ title, steps }) => (
          <div key={title} class="bowling-working">
            <h3>{title}</h3>
            {steps.map((step) => (
              <p key={step}>{step}</p>
            ))}
          </div>
        ))}
      </Scroller>
    </Dialog>
  );
}
