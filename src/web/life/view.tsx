import type { JSX } from "preact";
import { PageHead } from "../kit/page.tsx";
import type { ViewProps } from "../kit/route.ts";
import { ElementaryView } from "./elementary/elementary-view.tsx";
import { PatternActions, PatternsView } from "./patterns-view.tsx";
import "./life.css";
import "./board/board.css";
import "./panels/panels.css";
import "./dialogs/dialogs.css";
import "./elementary/elementary.css";

const SECTIONS = [
  { path: "", label: "Board" },
  { path: "elementary", label: "Elementary" },
];

export function View({ route }: ViewProps): JSX.Element {
  const isElementary = route.path[0] === "elementary";
  return (
    <div class="life">
      <PageHead title="Life" route={route} sections={SECTIONS}>
        {!isElementary && <PatternActions />}
      </PageHead>
      {isElementary ? <ElementaryView route={route} /> : <PatternsView route={route} />}
    </div>
  );
}
