import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Identity } from "../../../life/index.ts";
import { drawAnatomy } from "../../../render/life/anatomy.ts";
import { describeRarity, statisticsOf } from "../../../render/life/identity.ts";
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
      <RotorAndStator identity={identity} />
      <Statistics identity={identity} />
      {objects && objects.length > 0 && (
        <table class="table life-census" aria-label="Census">
          <tbody>
            {objects.slice(0, MOST_OBJECTS).map((object) => (
              <tr key={object.apgcode}>
                <td title={object.apgcode}>
                  {object.name ? capitalised(object.name) : <code class="life-code">{object.apgcode}</code>}
                </td>
                <td class="number">{exactly(object.count)}</td>
                <td class="number hint">{object.rarity && `${describeRarity(object.rarity)} in soups`}</td>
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

function Statistics({ identity }: { readonly identity: Identity }): JSX.Element | null {
  const facts = statisticsOf(identity);
  if (facts.length === 0) return null;
  return (
    <dl class="life-statistics">
      {facts.map(([label, value]) => (
        <div key={label}>
          <dt>{capitalised(label)}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function RotorAndStator({ identity: { anatomy } }: { readonly identity: Identity }): JSX.Element | null {
  const tiling = useBoard().status.value?.rule.tiling ?? "square";
  const drawing = useMemo(() => anatomy && drawAnatomy(anatomy, tiling), [anatomy, tiling]);
  if (!drawing) return null;
  return (
    <figure class="life-anatomy">
      <svg viewBox={drawing.viewBox} role="img" aria-label="The rotor and the stator">
        <g transform={drawing.transform}>
          <path class="life-rotor" d={drawing.rotor} />
          <path class="life-stator" d={drawing.stator} />
        </g>
      </svg>
      <figcaption class="hint">
        <span class="life-rotor">■</span> Rotor, which changes <span class="life-stator">■</span> Stator
      </figcaption>
    </figure>
  );
}
