import type { JSX } from "preact";
import { Loaded } from "../kit/loaded.tsx";
import { PageHead } from "../kit/page.tsx";
import type { ViewProps } from "../kit/route.ts";
import { patterns, ruleFiles } from "./documents.ts";
import { ElementaryView } from "./elementary/elementary-view.tsx";
import { PatternActions, PatternsView } from "./patterns-view.tsx";
import { BoardContext, BoardState } from "./state.ts";
import "./life.css";
import "./board/board.css";
import "./panels/panels.css";
import "./dialogs/dialogs.css";
import "./elementary/elementary.css";

const SECTIONS = [
  { path: "", label: "Board" },
  { path: "elementary", label: "Elementary" },
];

/** It outlives the view, so that a visit to another game does not start the engine again. */
const board = new BoardState();

export function View({ route }: ViewProps): JSX.Element {
  const isElementary = route.path[0] === "elementary";
  return (
    <BoardContext.Provider value={board}>
      <div class="life">
        <PageHead title="Life" route={route} sections={SECTIONS}>
          {!isElementary && <PatternActions />}
        </PageHead>
        <Loaded documents={[patterns, ruleFiles]}>
          {isElementary ? <ElementaryView route={route} /> : <PatternsView route={route} />}
        </Loaded>
      </div>
    </BoardContext.Provider>
  );
}
