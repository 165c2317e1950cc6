import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DocumentsButton } from "../../kit/document-list.tsx";
import { Choice } from "../../kit/field.tsx";
import { DropTarget, type FileTaker, OpenButton, type OpenedFile } from "../../kit/files.tsx";
import { Notice, ProblemList } from "../../kit/notice.tsx";
import { navigate } from "../../kit/route.ts";
import { attempt, notify } from "../../kit/toasts.tsx";
import { UndoButtons } from "../../kit/undo-buttons.tsx";
import { Button } from "../button.tsx";
import { MOST_IMPORTED_BYTES } from "../stored-records.ts";
import { useLoaded } from "../use-loaded.ts";
import { editLeague, type League, leagues, upgrade, upToDate } from "./document.ts";
import { FileButtons } from "./file-buttons.tsx";
import { downloadRows, holdsBylaws, holdsPayments, openBylaws } from "./files.ts";
import { ImportDialog } from "./import-dialog.tsx";
import { Money } from "./money/money.tsx";
import { PaymentsDialog } from "./money/payments-dialog.tsx";
import { Night } from "./night/night.tsx";
import { Recaps } from "./night/recaps.tsx";
import { BylawsForm } from "./setup/bylaws-form.tsx";
import { Standings } from "./standings.tsx";

const PAGES = [
  { value: "", label: "Standings" },
  { value: "scores", label: "Enter scores" },
  { value: "money", label: "Money" },
  { value: "setup", label: "Set-up" },
];

export function LeagueView({ path }: { readonly path: readonly string[] }): JSX.Element {
  const stored = leagues.value;
  const { problem } = useLoaded(() => upgrade(stored), ["bylaws" in stored && stored]);
  const league = upToDate(stored);
  // Score files wait here, so that they may be picked before their bylaws, with them or after them.
  const [waiting, setWaiting] = useState<readonly OpenedFile[]>([]);
  const [payments, setPayments] = useState<OpenedFile>();
  const onFile = (file: OpenedFile): unknown => {
    if (holdsBylaws(file)) return openBylaws(file);
    if (holdsPayments(file)) return setPayments(file);
    if (/roster/i.test(file.name)) return notify(`${file.name} is left out. A roster is opened under Set-up.`);
    return setWaiting((files) => [...files.filter(({ name }) => name !== file.name), file]);
  };
  const taker = { maxBytes: MOST_IMPORTED_BYTES, onFile };
  const [page = ""] = path;
  const season = league?.season;
  return (
    <>
      <DropTarget label="Drop bylaws or scores" {...taker} />
      <div class="row spread tight no-print bowling-league-pages">
        {season && (
          <Choice
            label="League page"
            value={page}
            options={PAGES}
            onChange={(to) => navigate(`#/bowling/league${to && `/${to}`}`)}
          />
        )}
        <div class="row tight">
          <DocumentsButton documents={leagues} title="Your leagues" class="button small" />
          <UndoButtons documents={leagues} />
        </div>
      </div>
      {waiting.length > 0 && season && (
        <ImportDialog key={leagues.opened?.id} season={season} files={waiting} onClose={() => setWaiting([])} />
      )}
      {payments && season && waiting.length === 0 && (
        <PaymentsDialog season={season} file={payments} onClose={() => setPayments(undefined)} />
      )}
      {waiting.length > 0 && !season && (
        <Notice>
          <p>
            Now open the league's bylaws, or set the league up. Then the scores in{" "}
            {waiting.map(({ name }) => name).join(", ")} can be taken.
          </p>
        </Notice>
      )}
      {problem && "bylaws" in stored && (
        <div class="stack">
          <ProblemList
            problems={[problem]}
            title="The stored bylaws cannot be read. Download them, mend them and open them again."
          />
          <FileButtons league={stored} taker={taker} />
        </div>
      )}
      {league && (
        <Page key={season && leagues.opened?.id} league={league} path={path} taker={taker} onPayments={setPayments} />
      )}
    </>
  );
}

interface PageProps {
  readonly league: League;
  readonly path: readonly string[];
  readonly taker: FileTaker;
  onPayments(file: OpenedFile): void;
}

function Page({ league, path: [page, week], taker, onPayments }: PageProps): JSX.Element {
  const { season, draft, oldScores } = league;
  if (!season) return draft || page === "setup" ? <BylawsForm league={league} /> : <NoLeague taker={taker} />;
  // Where there is typing to do, a phone's screen goes to that first.
  const isEditing = ["setup", "scores", "money", "recaps"].includes(page ?? "");
  const files = <FileButtons league={season} taker={taker} />;
  return (
    <>
      {!isEditing && files}
      {oldScores && (
        <div class="no-print">
          <Notice kind="warning">
            <p>
              Some scores that were stored with this league fit none of its weeks, teams or bowlers, and are not
              counted.
            </p>
            <div class="row">
              <Button look="small" onClick={() => attempt(() => downloadRows(oldScores))}>
                Download all the stored scores
              </Button>
              <Button
                look="small"
                onClick={() =>
                  editLeague("Dismiss the old scores", (current) => ({ ...current, oldScores: undefined }))
                }
              >
                Dismiss
              </Button>
            </div>
          </Notice>
        </div>
      )}
      {draft && page !== "setup" && (
        <p class="hint no-print">
          The <a href="#/bowling/league/setup">set-up</a> has changes that do not count until they are saved.
        </p>
      )}
      {page === "setup" ? (
        <BylawsForm league={league} />
      ) : page === "scores" ? (
        <Night season={season} chosen={Number(week)} />
      ) : page === "recaps" ? (
        <Recaps season={season} chosen={Number(week)} />
      ) : page === "money" ? (
        <Money season={season} chosen={Number(week)} taker={{ ...taker, onFile: onPayments }} />
      ) : (
        <Standings season={season} />
      )}
      {isEditing && files}
    </>
  );
}

function NoLeague({ taker }: { readonly taker: FileTaker }): JSX.Element {
  return (
    <div class="empty">
      <h2>Run a league</h2>
      <p>
        Give it teams and a handicap, then type each night's totals. Parlour makes the schedule, the averages and a
        standings sheet to print.
      </p>
      <div class="row">
        <a class="button primary" href="#/bowling/league/setup">
          Set up a league
        </a>
        <OpenButton multiple {...taker}>
          Open files
        </OpenButton>
      </div>
    </div>
  );
}
