import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { download } from "../../kit/files.tsx";
import { Icon } from "../../kit/icon.tsx";
import { ProblemList } from "../../kit/notice.tsx";
import { navigate, type ViewProps } from "../../kit/route.ts";
import { attempt } from "../../kit/toasts.tsx";
import { open } from "../actions/opening.ts";
import { CellsPicture } from "../cells-picture.tsx";
import type { Diagram } from "../session/origins.ts";
import { useBoard } from "../state.ts";
import { Controls } from "./controls.tsx";
import { diagramOf, randomRow, relativesOf } from "./diagram.ts";
import { addressOf, parseSettings, type Settings } from "./settings.ts";

const THUMBNAIL_GENERATIONS = 15;
/** About how much of the window's width the diagram gets. */
const DIAGRAM_SHARE = 0.5;

/** A random row is as wide as the picture, and reaches far enough past it that its ends never show. */
function layoutOf({ start, seed }: Settings, generations: number): { readonly start: string; readonly width: number } {
  if (seed === undefined) return { start, width: start.length + 2 * generations };
  return { start: randomRow(seed, 4 * generations + 1), width: 2 * generations + 1 };
}

export function ElementaryView({ route }: ViewProps): JSX.Element {
  const { settings, problems } = parseSettings(route.params);
  return (
    <>
      <ProblemList problems={problems} />
      <div class="life-elementary">
        <Chosen settings={settings} />
        <AllRules settings={settings} />
      </div>
    </>
  );
}

function Chosen({ settings }: { readonly settings: Settings }): JSX.Element {
  const board = useBoard();
  const { rule, generations } = settings;
  const { start, width } = layoutOf(settings, generations);
  const cells = useMemo(() => diagramOf(rule, start, generations, width), [rule, start, generations]);
  const diagram: Diagram = { rule, generations, start, width };
  const save = async (format: "png" | "svg"): Promise<void> =>
    download(`rule-${rule}.${format}`, (await board.engine.call("exportDiagram", diagram, format)).content);
  const explore = async (): Promise<void> => {
    await open(board, { kind: "diagram", ...diagram });
    navigate("#/life");
  };
  return (
    <section
      class={`card stack life-chosen${width > innerWidth * devicePixelRatio * DIAGRAM_SHARE ? " life-dense" : ""}`}
    >
      <div class="row spread">
        <div>
          <h2>Rule {rule}</h2>
          <Relatives settings={settings} />
        </div>
        <div class="row tight">
          {(["png", "svg"] as const).map((format) => (
            <button key={format} type="button" class="button small" onClick={() => attempt(() => save(format))}>
              <Icon name="download" />
              {format.toUpperCase()}
            </button>
          ))}
          <button type="button" class="button small" onClick={() => attempt(explore)}>
            Open on the board
          </button>
        </div>
      </div>
      <CellsPicture cells={cells} label={`Rule ${rule} for ${generations} generations, with time running down`} />
      <Controls settings={settings} />
    </section>
  );
}

function Relatives({ settings }: { readonly settings: Settings }): JSX.Element {
  const relatives = relativesOf(settings.rule);
  return (
    <p class="hint life-relatives">
      {relatives.length === 0 ? "The same when mirrored or inverted." : "Mirrored or inverted: "}
      {relatives.map((rule) => (
        <a key={rule} href={addressOf({ ...settings, rule })}>
          {rule}
        </a>
      ))}
    </p>
  );
}

function AllRules({ settings }: { readonly settings: Settings }): JSX.Element {
  const { start } = layoutOf(settings, THUMBNAIL_GENERATIONS);
  const thumbnails = useMemo(
    () =>
      Array.from({ length: 256 }, (_, rule) =>
        diagramOf(rule, start, THUMBNAIL_GENERATIONS, 2 * THUMBNAIL_GENERATIONS + 1),
      ),
    [start],
  );
  const list = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // On a phone the list is part of the page, and revealing a rule would scroll its diagram away.
    const scrollsAlone = list.current && list.current.scrollHeight > list.current.clientHeight;
    if (scrollsAlone) list.current?.children[settings.rule]?.scrollIntoView({ block: "nearest" });
  }, [settings.rule]);
  return (
    <nav ref={list} class="card life-all-rules" aria-label="All 256 rules">
      {thumbnails.map((cells, rule) => (
        <a
          key={rule}
          href={addressOf({ ...settings, rule })}
          aria-label={`Rule ${rule}`}
          aria-current={rule === settings.rule}
          onClick={() => scrollTo({ top: 0 })}
        >
          <CellsPicture cells={cells} />
          {rule}
        </a>
      ))}
    </nav>
  );
}
