import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import {
  type BowlerStats,
  bowlerStats,
  type GameFilter,
  type GameRecord,
  RULES,
  type StatsOptions,
  selectGames,
  writeScores,
} from "../../../bowling/index.ts";
import { foldName } from "../../../core/text.ts";
import { scoresheetSvg } from "../../../render/bowling/scoresheet.ts";
import { DocumentsButton } from "../../kit/document-list.tsx";
import { DropTarget, download, OpenButton, type OpenedFile } from "../../kit/files.tsx";
import { Icon } from "../../kit/icon.tsx";
import { attempt } from "../../kit/toasts.tsx";
import { UndoButtons } from "../../kit/undo-buttons.tsx";
import { Button } from "../button.tsx";
import { sessions } from "../lane/document.ts";
import { MOST_IMPORTED_BYTES } from "../stored-records.ts";
import { CarriedDialog } from "./carried-dialog.tsx";
import { histories, withOpenSession } from "./document.ts";
import { Games } from "./games.tsx";
import { ImportDialog } from "./import-dialog.tsx";
import { Leaves } from "./leaves.tsx";
import { Filters, Groups } from "./selection.tsx";
import { Summary } from "./summary.tsx";

export function HistoryView(): JSX.Element {
  const { games, carried } = useMemo(() => withOpenSession(histories.value), [histories.value, sessions.value]);
  const bowlers = useMemo(() => bowlerStats(games, { carried }), [games, carried]);
  const [isCarrying, setCarrying] = useState(false);
  const [chosen, setChosen] = useState("");
  const [waiting, setWaiting] = useState<readonly OpenedFile[]>([]);
  const stats = bowlers.find((bowler) => labelOf(bowler) === chosen) ?? bowlers[0];
  const own = stats ? gamesOf(stats, games) : [];
  const taker = {
    maxBytes: MOST_IMPORTED_BYTES,
    onFile: (file: OpenedFile) => setWaiting((files) => [...files, file]),
  };
  const save = (name: string, content: () => string | Promise<Uint8Array>) => (): unknown =>
    attempt(async () => download(name, await content()));
  return (
    <>
      <DropTarget label="Drop a score file" {...taker} />
      {waiting[0] && (
        <ImportDialog
          key={waiting[0].name}
          file={waiting[0]}
          known={games}
          onClose={() => setWaiting(waiting.slice(1))}
        />
      )}
      <div class="row tight no-print">
        <DocumentsButton documents={histories} title="Your history" class="button small" />
        <UndoButtons documents={histories} />
        <Button look="small" onClick={() => setCarrying(true)}>
          Carry in
        </Button>
      </div>
      {isCarrying && (
        <CarriedDialog name={stats?.name ?? ""} rules={stats?.rules ?? "tenpin"} onClose={() => setCarrying(false)} />
      )}
      {stats ? (
        <>
          <div class="row spread">
            <select
              class="bowling-who"
              aria-label="Bowler"
              value={labelOf(stats)}
              onChange={(event) => setChosen(event.currentTarget.value)}
            >
              {bowlers.map((bowler) => (
                <option key={labelOf(bowler)}>{labelOf(bowler)}</option>
              ))}
            </select>
            <div class="row tight">
              <OpenButton class="button small" multiple {...taker}>
                Import
              </OpenButton>
              <Button look="small" onClick={save("bowling.csv", () => writeScores({ games }, { format: "csv" }))}>
                <Icon name="download" /> CSV
              </Button>
              <Button look="small" onClick={save("bowling.json", () => writeScores({ games }, { format: "json" }))}>
                <Icon name="download" /> JSON
              </Button>
              <Button look="small" onClick={save("scoresheet.svg", () => scoresheetSvg(own))}>
                <Icon name="download" /> Sheet
              </Button>
            </div>
          </div>
          <Figures key={labelOf(stats)} whole={stats} games={own} carried={carried} />
        </>
      ) : (
        <div class="empty">
          <h2>No games yet</h2>
          <p>
            Games that you <a href="#/bowling">score here</a> show up with your average, rates and leaves. Or bring the
            ones you have: a spreadsheet, an app's export or a text file.
          </p>
          <OpenButton class="button primary" multiple {...taker}>
            Import
          </OpenButton>
        </div>
      )}
    </>
  );
}

interface FiguresProps extends StatsOptions {
  readonly whole: BowlerStats;
  readonly games: readonly GameRecord[];
}

/** One bowler's figures, over the games that the filters leave. */
function Figures({ whole, games: all, carried: allCarried = [] }: FiguresProps): JSX.Element {
  const [filter, setFilter] = useState<GameFilter>({});
  const [games, carried] = [selectGames(all, filter), selectGames(allCarried, filter)];
  const isWhole = games === all;
  const stats = isWhole
    ? whole
    : bowlerStats(games, { carried }).find((one) => foldName(labelOf(one)) === foldName(labelOf(whole)));
  return (
    <>
      <Filters games={all} filter={filter} onChange={setFilter} />
      {stats ? (
        <>
          <Summary stats={stats} games={games} />
          <Groups stats={stats} games={games} carried={carried} />
          <Leaves stats={stats} />
          <Games games={games} />
        </>
      ) : (
        <p class="muted">No game is among those chosen.</p>
      )}
    </>
  );
}

function labelOf({ name, rules }: BowlerStats): string {
  return rules === "tenpin" ? name : `${name} (${RULES[rules].title})`;
}

function gamesOf({ name, rules }: BowlerStats, games: readonly GameRecord[]): GameRecord[] {
  const isTheirs = (bowler: string): boolean => foldName(bowler) === foldName(name);
  return games.filter(
    (game) => game.rules === rules && (game.frameBowlers ?? [game.bowler ?? game.team ?? "(unnamed)"]).some(isTheirs),
  );
}
