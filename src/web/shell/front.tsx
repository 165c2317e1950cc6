import type { JSX } from "preact";
import { BackupButton } from "../kit/backup-dialog.tsx";
import { Icon } from "../kit/icon.tsx";
import { install, installOffer, offlineReady } from "../offline/register.ts";
import { GAMES } from "./games.ts";

export function Front(): JSX.Element {
  const canInstall = installOffer.value !== undefined;
  const isOfflineReady = offlineReady.value;
  return (
    <div class="page front">
      <div class="front-welcome">
        <h1>
          Five old games, <em>taken seriously.</em>
        </h1>
        <p>Everything runs on this device and stays on it. There is no account, and nothing is sent anywhere.</p>
      </div>
      <ul class="game-boxes">
        {GAMES.map(({ id, name, pitch, Art }) => (
          <li key={id} class="box" data-game={id}>
            <svg viewBox="0 0 240 280" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
              <Art />
            </svg>
            <h2>
              <a href={`#/${id}`}>{name}</a>
              <Icon name="forward" />
            </h2>
            <p>{pitch}</p>
          </li>
        ))}
      </ul>
      <div class="row front-foot">
        <BackupButton class="button small" />
        {canInstall && (
          <button type="button" class="button small" onClick={install}>
            <Icon name="download" />
            Install Parlour
          </button>
        )}
        {isOfflineReady && (
          <span class="row tight">
            <Icon name="check" />
            Ready to work offline
          </span>
        )}
        <a href="reference.html">Library reference</a>
        <a href="licences.txt">Licences</a>
      </div>
    </div>
  );
}
