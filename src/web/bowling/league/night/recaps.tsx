import type { JSX } from "preact";
import { recapSheets } from "../../../../bowling/index.ts";
import { recapArticles } from "../../../../render/bowling/recap-page.ts";
import { Icon } from "../../../kit/icon.tsx";
import { Notice } from "../../../kit/notice.tsx";
import { Rendered } from "../../../kit/page.tsx";
import { navigate } from "../../../kit/route.ts";
import { Button } from "../../button.tsx";
import { bylawsOf, reportOf } from "../season/report.ts";
import { nextWeek, type Season, weekWithin } from "../season/season.ts";
import { WeekSelect } from "../week-select.tsx";

/** A week's blank sheets, to print. */
export function Recaps({ season, chosen }: { readonly season: Season; readonly chosen: number }): JSX.Element {
  const week = weekWithin(season, chosen || nextWeek(season));
  const [bylaws, report] = [bylawsOf(season), reportOf(season, week - 1)];
  const sheets = recapSheets(bylaws, report);
  return (
    <>
      <div class="row no-print">
        <WeekSelect
          bylaws={bylaws}
          week={week}
          last={bylaws.weeks}
          onChange={(to) => navigate(`#/bowling/league/recaps/${to}`, { replace: true })}
        />
        <Button look="primary" disabled={sheets.length === 0} onClick={() => print()}>
          <Icon name="print" /> Print
        </Button>
      </div>
      {sheets.length === 0 && <Notice>This week is kept for a roll-off, and none is due.</Notice>}
      <div class="bowling-recaps">
        {report.next && <Rendered markup={String(recapArticles(bylaws, report.next, sheets))} />}
      </div>
    </>
  );
}
