import type { JSX } from "preact";
import { Loaded } from "../kit/loaded.tsx";
import { PageHead } from "../kit/page.tsx";
import type { ViewProps } from "../kit/route.ts";
import { histories } from "./history/document.ts";
import { HistoryView } from "./history/history.tsx";
import { sessions } from "./lane/document.ts";
import { LaneView } from "./lane/lane-view.tsx";
import { leagues } from "./league/document.ts";
import { LeagueView } from "./league/league.tsx";
import "./sheet.css";
import "./lane/lane.css";
import "./history/history.css";
import "./league/league.css";
import "./league/money/money.css";
import "./league/night/recaps.css";

const SECTIONS = [
  { path: "", label: "Score" },
  { path: "history", label: "History" },
  { path: "league", label: "League" },
];

export function View({ route }: ViewProps): JSX.Element {
  const [section, ...rest] = route.path;
  return (
    <div class="page bowling">
      <PageHead title="Bowling" route={route} sections={SECTIONS} />
      {section === "league" ? (
        <Loaded key="league" documents={[leagues]}>
          <LeagueView path={rest} />
        </Loaded>
      ) : (
        <Loaded documents={[sessions, histories]}>{section === "history" ? <HistoryView /> : <LaneView />}</Loaded>
      )}
    </div>
  );
}
