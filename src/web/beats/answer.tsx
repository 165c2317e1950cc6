// The parts of a page that puts one question to the engine and shows its answer.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Problem } from "../../beats/index.ts";
import type { FigureTable } from "../../render/beats/record-tables.ts";
import { download } from "../kit/files.tsx";
import { IconButton } from "../kit/icon.tsx";
import { ProblemList } from "../kit/notice.tsx";
import { Rendered, Scroller } from "../kit/page.tsx";
import { problemOf } from "../kit/problems.ts";
import { type Engine, TYPING_PAUSE, useEngine } from "./engine.ts";

const ROWS_AT_FIRST = 100;

export interface Asked<Answer> {
  /** The last answer. It stays on show while the next is worked out. */
  readonly answer?: Answer | undefined;
  readonly problem?: Problem | undefined;
  readonly current: boolean;
  readonly progress: number;
}

/** Asks again whenever the workspace or the rest of the question changes. */
export function useAnswer<Answer>(
  workspace: unknown,
  question: unknown,
  ask: (engine: Engine) => Promise<Answer> | undefined,
): Asked<Answer> {
  const { engine, progress } = useEngine();
  const key = JSON.stringify(question);
  const [last, setLast] = useState<Partial<Asked<Answer>> & { of?: unknown; key?: string }>({});
  useEffect(() => {
    const timer = setTimeout(async () => {
      if (engine.busy) engine.stop();
      try {
        setLast({ answer: await ask(engine), of: workspace, key });
      } catch (error) {
        const problem = problemOf(error);
        if (problem.code !== "cancelled") setLast({ problem, of: workspace, key });
      }
    }, TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [engine, workspace, key]);
  return { answer: last.answer, problem: last.problem, current: last.of === workspace && last.key === key, progress };
}

export function Working({ progress }: { readonly progress: number }): JSX.Element {
  return <p class="muted">Solving… {progress > 0 && `${Math.floor(100 * progress)}%`}</p>;
}

export function Headline({
  asked,
  children,
}: {
  readonly asked: Asked<unknown>;
  readonly children: ComponentChildren;
}): JSX.Element {
  const { problem, current, progress } = asked;
  return (
    <div class="beats-headline" role="status" aria-busy={!current}>
      {!current ? (
        <Working progress={progress} />
      ) : problem ? (
        <ProblemList problems={[problem]} />
      ) : (
        <div class="beats-verdict plain">{children}</div>
      )}
    </div>
  );
}

export function Plot({ svg, name }: { readonly svg: string; readonly name: string }): JSX.Element {
  return (
    <div class="beats-plot">
      <Scroller label={`Picture of the ${name}`}>
        <Rendered markup={svg} />
      </Scroller>
      <IconButton name="download" label={`Save the ${name} as SVG`} onClick={() => download(`${name}.svg`, svg)} />
    </div>
  );
}

export function Figures({ table, label }: { readonly table: FigureTable; readonly label: string }): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  const { header, rows, names } = table;
  const classOf = (column: number): string | undefined => (names.includes(column) ? undefined : "beats-figure");
  return (
    <>
      <Scroller label={label}>
        <table class="table beats-ranking">
          <thead>
            <tr>
              {header.map((heading, column) => (
                <th key={heading} scope="col" class={classOf(column)}>
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {(showsAll ? rows : rows.slice(0, ROWS_AT_FIRST)).map((cells) => (
              <tr key={cells.join("\n")}>
                {cells.map((cell, column) => (
                  <td key={header[column]} class={classOf(column)}>
                    {cell}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {!showsAll && rows.length > ROWS_AT_FIRST && (
        <button type="button" class="button" onClick={() => setShowsAll(true)}>
          Show all {rows.length}
        </button>
      )}
    </>
  );
}
