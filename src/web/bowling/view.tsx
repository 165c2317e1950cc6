import type { JSX } from "preact";
import { PageHead } from "../kit/page.tsx";
import type { ViewProps } from "../kit/route.ts";
import { StoreNotice } from "../kit/store-notice.tsx";
import { History } from "./history/history.tsx";
import { historyStore } from "./history/store.ts";
import { LaneView } from "./lane/lane-view.tsx";
import { laneStore } from "./lane/store.ts";
import { League } from "./league/league.tsx";
import { leagueStore } from "./league/store.ts";
import "./sheet.css";
import "./lane/lane.css";
import "./history/history.css";
import "./league/league.css";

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
      <StoreNotice store={laneStore} />
      <StoreNotice store={historyStore} />
      <StoreNotice store={leagueStore} />
      {section === "history" ? <History /> : section === "league" ? <League path={rest} /> : <LaneView />}
    </div>
  );
}
