import { strToU8, zipSync } from "fflate";
import type { JSX } from "preact";
import type { Bylaws, LeagueReport } from "../../../bowling/index.ts";
import { finalAveragesTable, leagueTables, leagueTitle } from "../../../render/bowling/league-tables.ts";
import { filled, sheetCsv } from "../../../render/bowling/sheet-table.ts";
import { leagueSite } from "../../../render/bowling/site/site.ts";
import { sheetWorkbook } from "../../../render/bowling/workbook.ts";
import { Dialog } from "../../kit/dialog.tsx";
import { download } from "../../kit/files.tsx";
import { Icon } from "../../kit/icon.tsx";
import { attempt } from "../../kit/toasts.tsx";
import { Button } from "../button.tsx";

interface PublishDialogProps {
  readonly bylaws: Bylaws;
  readonly report: LeagueReport;
  onClose(): void;
}

export function PublishDialog({ bylaws, report, onClose }: PublishDialogProps): JSX.Element {
  const offer = (label: string, file: string, make: () => string | Promise<Uint8Array>): JSX.Element => (
    <Button onClick={() => attempt(async () => download(file, await make()))}>
      <Icon name="download" /> {label}
    </Button>
  );
  const averages = finalAveragesTable(report);
  return (
    <Dialog title="Publish" onClose={onClose}>
      <p>
        The site has the standings, and a page for every week, team and bowler. Unpack it onto any web host. It leaves
        out money and member numbers.
      </p>
      <div class="row">{offer("Web site", "league-site.zip", () => zippedSite(bylaws, report))}</div>
      <p>The standings sheet, for a spreadsheet.</p>
      <div class="row">
        {offer("Excel", "standings.xlsx", () => sheetWorkbook(leagueTables(report)))}
        {offer("CSV", "standings.csv", () => sheetCsv(leagueTitle(report), leagueTables(report)))}
      </div>
      <p>Each bowler's pins, games, average and member number, for the association.</p>
      <div class="row">{offer(averages.title, "averages.xlsx", () => sheetWorkbook(filled([averages])))}</div>
    </Dialog>
  );
}

async function zippedSite(bylaws: Bylaws, report: LeagueReport): Promise<Uint8Array> {
  const files = Array.from(await leagueSite(bylaws, report), ([name, content]) => [
    name,
    typeof content === "string" ? strToU8(content) : content,
  ]);
  return zipSync(Object.fromEntries(files));
}
