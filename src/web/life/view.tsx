import type { ComponentType, JSX } from "preact";
import { Loaded } from "../kit/loaded.tsx";
import { PageHead } from "../kit/page.tsx";
import type { ViewProps } from "../kit/route.ts";
import { patterns, ruleFiles } from "./documents.ts";
import { ElementaryView } from "./elementary/elementary-view.tsx";
import { PatternActions, PatternsView } from "./patterns-view.tsx";
import { SearchTab } from "./search/search-tab.tsx";
import { BoardContext, BoardState } from "./state.ts";
import "./life.css";
import "./board/board.css";
import "./panels/panels.css";
import "./dialogs/dialogs.css";
import "./elementary/elementary.css";

const SECTIONS = [
  { path: "", label: "Board" },
  { path: "elementary", label: "Elementary" },
  { path: "search", label: "Search" },
];

const OTHER_TABS = new Map<string | undefined, ComponentType<ViewProps>>([
  ["elementary", ElementaryView],
  ["search", SearchTab],
]);

/** It outlives the view, so that a visit to another game does not start the engine again. */
const board = new BoardState();

export function View({ route }: ViewProps): JSX.Element {
  const Tab = OTHER_TABS.get(route.path[0]);
  return (
    <BoardContext.Provider value={board}>
      <div class="life">
        <PageHead title="Life" route={route} sections={SECTIONS}>
          {!Tab && <PatternActions />}
        </PageHead>
        <Loaded documents={[patterns, ruleFiles]}>
          {Tab ? <Tab route={route} /> : <PatternsView route={route} />}
        </Loaded>
      </div>
    </BoardContext.Provider>
  );
}
