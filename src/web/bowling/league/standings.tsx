import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { leagueSchedule } from "../../../bowling/index.ts";
import { explanations } from "../../../render/bowling/explain.ts";
import { leagueTables, leagueTitle } from "../../../render/bowling/league-tables.ts";
import { scheduleTable } from "../../../render/bowling/week-tables.ts";
import { Icon } from "../../kit/icon.tsx";
import { ProblemList } from "../../kit/notice.tsx";
import { Button } from "../button.tsx";
import { SheetTables, Table } from "../sheet-tables.tsx";
import { PublishDialog } from "./publish-dialog.tsx";
import { bylawsOf, reportOf, unreadScores } from "./season/report.ts";
import type { Season } from "./season/season.ts";
import { WeekSelect } from "./week-select.tsx";

export function Standings({ season }: { readonly season: Season }): JSX.Element {
  const bylaws = useMemo(() => bylawsOf(season), [season]);
  const latest = useMemo(() => reportOf(season), [season]);
  const [chosen, setChosen] = useState(Number.POSITIVE_INFINITY);
  const [isPublishing, setPublishing] = useState(false);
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
          <Button onClick={() => setPublishing(true)}>
            <Icon name="download" /> Publish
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
      <SheetTables tables={tables} report={report} explain={(name) => explanations(report, name)} />
      <details class="card no-print">
        <summary>The season's schedule</summary>
        <Table table={scheduleTable(leagueSchedule(bylaws))} />
      </details>
      {isPublishing && <PublishDialog bylaws={bylaws} report={report} onClose={() => setPublishing(false)} />}
    </>
  );
}
