import type { JSX } from "preact";
import { download, type FileTaker, OpenButton } from "../../kit/files.tsx";
import { Icon } from "../../kit/icon.tsx";
import { navigate } from "../../kit/route.ts";
import { attempt } from "../../kit/toasts.tsx";
import { Button } from "../button.tsx";
import { leagues } from "./document.ts";
import { downloadBylaws, downloadRows, downloadScores, startNextSeason } from "./files.ts";
import type { OldLeague } from "./from-1.0.ts";
import { hasBegun, type Season } from "./season/season.ts";

interface FileButtonsProps {
  /** A league of version 1 comes here only if its bylaws cannot be read. */
  readonly league: Season | OldLeague;
  readonly taker: FileTaker;
}

export function FileButtons({ league, taker }: FileButtonsProps): JSX.Element {
  const saveBylaws = (): unknown =>
    "recaps" in league ? downloadBylaws(league) : download("bylaws.yaml", league.bylaws);
  const saveScores = (): unknown => ("recaps" in league ? downloadScores(league) : downloadRows(league));
  const startAnother = (): void => {
    leagues.close();
    navigate("#/bowling/league/setup");
  };
  return (
    <div class="row tight no-print">
      <OpenButton class="button small" multiple {...taker}>
        Open files
      </OpenButton>
      <Button look="small" onClick={() => attempt(saveBylaws)}>
        <Icon name="download" /> Bylaws
      </Button>
      <Button look="small" onClick={() => attempt(saveScores)}>
        <Icon name="download" /> Scores
      </Button>
      <Button look="small" onClick={startAnother}>
        <Icon name="plus" /> New league
      </Button>
      {"recaps" in league && hasBegun(league) && (
        <Button look="small" onClick={() => startNextSeason(league)}>
          <Icon name="plus" /> Next season
        </Button>
      )}
    </div>
  );
}
