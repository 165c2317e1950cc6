import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Bylaws, Problem } from "../../../bowling/index.ts";
import { Choice } from "../../kit/field.tsx";
import { DropTarget, download, type FileTaker, OpenButton, type OpenedFile } from "../../kit/files.tsx";
import { Icon } from "../../kit/icon.tsx";
import { ProblemList } from "../../kit/notice.tsx";
import { navigate } from "../../kit/route.ts";
import { useStore } from "../../kit/store.ts";
import { attempt } from "../../kit/toasts.tsx";
import { Button } from "../button.tsx";
import { MOST_IMPORTED_BYTES } from "../stored-records.ts";
import { useLoaded } from "../use-loaded.ts";
import { BylawsForm } from "./bylaws-form.tsx";
import { downloadBylaws, downloadScores, openLeagueFile, storedBylaws } from "./files.ts";
import { Night } from "./night.tsx";
import { Standings } from "./standings.tsx";
import { leagueStore, type StoredLeague } from "./store.ts";

const PAGES = [
  { value: "", label: "Standings" },
  { value: "scores", label: "Enter scores" },
  { value: "setup", label: "Set-up" },
];

export function League({ path: [page = ""] }: { readonly path: readonly string[] }): JSX.Element {
  const league = useStore(leagueStore);
  const [leftOut, setLeftOut] = useState<readonly Problem[]>([]);
  const onFile = async (file: OpenedFile): Promise<void> => {
    const problems = await openLeagueFile(file);
    setLeftOut((earlier) => [...earlier.filter((problem) => problem.file !== file.name), ...problems]);
  };
  const taker = { maxBytes: MOST_IMPORTED_BYTES, onFile };
  return (
    <>
      <DropTarget label="Drop bylaws or scores" {...taker} />
      {leftOut.length > 0 && (
        <div class="stack tight no-print">
          <ProblemList problems={leftOut} title="Check these rows, and open the file again" />
          <div>
            <Button look="small" onClick={() => setLeftOut([])}>
              Dismiss
            </Button>
          </div>
        </div>
      )}
      {league ? (
        <OpenLeague league={league} page={page} taker={taker} />
      ) : page === "setup" ? (
        <BylawsForm />
      ) : (
        <NoLeague taker={taker} />
      )}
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

function OpenLeague({
  league,
  page,
  taker,
}: {
  readonly league: StoredLeague;
  readonly page: string;
  readonly taker: FileTaker;
}): JSX.Element {
  const { value: bylaws, problem } = useLoaded(() => storedBylaws(league.bylaws), [league.bylaws]);
  return (
    <>
      <div class="row spread no-print">
        <Choice
          label="League page"
          value={page}
          options={PAGES}
          onChange={(to) => navigate(`#/bowling/league${to && `/${to}`}`)}
        />
        <div class="row tight">
          <OpenButton class="button small" multiple {...taker}>
            Open files
          </OpenButton>
          <Button
            look="small"
            onClick={() => (bylaws ? attempt(() => downloadBylaws(bylaws)) : download("bylaws.yaml", league.bylaws))}
          >
            <Icon name="download" /> Bylaws
          </Button>
          <Button look="small" onClick={() => downloadScores(league)}>
            <Icon name="download" /> Scores
          </Button>
        </div>
      </div>
      {problem && (
        <ProblemList
          problems={[problem]}
          title="The stored bylaws cannot be read. Download them, mend them and open them again."
        />
      )}
      {bylaws && <Page bylaws={bylaws} league={league} page={page} />}
    </>
  );
}

function Page({
  bylaws,
  league,
  page,
}: {
  readonly bylaws: Bylaws;
  readonly league: StoredLeague;
  readonly page: string;
}): JSX.Element {
  // Bylaws that change underneath the form, from a file or another tab, start it afresh.
  if (page === "setup") return <BylawsForm key={JSON.stringify(bylaws)} bylaws={bylaws} />;
  return page === "scores" ? <Night bylaws={bylaws} scores={league} /> : <Standings bylaws={bylaws} scores={league} />;
}
