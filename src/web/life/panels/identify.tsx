import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Identity } from "../../../life/index.ts";
import { Icon } from "../../kit/icon.tsx";
import { attempt } from "../../kit/toasts.tsx";
import { briefly, exactly } from "../figures.ts";
import { ICONS } from "../icons.ts";
import type { Patience } from "../session/identify.ts";
import { useBoard } from "../state.ts";
import { capitalised, verdictOf } from "./verdict.ts";

interface Finding {
  readonly identity: Identity;
  readonly patience: Patience;
  readonly subject: string;
}

const MOST_OBJECTS = 200;

/** A finding lasts as long as this component, which is made anew for each edit and each selection. */
export function Identify({ hasSelection }: { readonly hasSelection: boolean }): JSX.Element {
  const board = useBoard();
  const [finding, setFinding] = useState<Finding>();
  const [isBusy, setBusy] = useState(false);
  useEffect(() => () => board.tell("cancel", "identify"), []);
  const identify = async (patience: Patience): Promise<void> => {
    setFinding(undefined);
    setBusy(true);
    await attempt(async () => {
      const now = board.reading.value?.generation ?? 0n;
      const { identity, from } = await board.engine.call("identify", patience);
      setFinding({
        identity,
        patience,
        subject: hasSelection
          ? `The selection at generation ${briefly(now)}, by itself and counting from ${from}`
          : `From generation ${briefly(from)}`,
      });
    });
    setBusy(false);
  };
  return (
    <section class="stack tight" aria-label="Identity">
      <button
        type="button"
        class="button"
        onClick={() => (isBusy ? board.tell("cancel", "identify") : identify("usual"))}
      >
        <Icon path={ICONS.identify} />
        {isBusy ? "Stop identifying" : hasSelection ? "Identify the selection" : "Identify"}
      </button>
      {isBusy && <Progress />}
      <div role="status">{finding && <Findings {...finding} />}</div>
      {finding?.identity.kind === "unknown" && finding.patience === "usual" && (
        <button type="button" class="button small" onClick={() => identify("great")}>
          Look much further
        </button>
      )}
    </section>
  );
}

function Progress(): JSX.Element {
  const board = useBoard();
  return <p class="hint">Looking at generation {briefly(board.identifying.value)}…</p>;
}

function Findings({ identity, subject }: Finding): JSX.Element {
  const { apgcode, objects } = identity;
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => element.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <div ref={element} class="stack tight life-findings">
      <p class="hint">{subject}</p>
      <strong>{verdictOf(identity)}</strong>
      {apgcode && <code class="life-code">{apgcode}</code>}
      {objects && objects.length > 0 && (
        <table class="table life-census" aria-label="Census">
          <tbody>
            {objects.slice(0, MOST_OBJECTS).map((object) => (
              <tr key={object.apgcode}>
                <td title={object.apgcode}>
                  {object.name ? capitalised(object.name) : <code class="life-code">{object.apgcode}</code>}
                </td>
                <td class="number">{exactly(object.count)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {objects && objects.length > MOST_OBJECTS && (
        <p class="hint">… and {objects.length - MOST_OBJECTS} rarer objects.</p>
      )}
    </div>
  );
}
