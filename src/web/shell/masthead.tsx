import type { JSX } from "preact";
import { BackupButton } from "../kit/backup-dialog.tsx";
import { IconButton } from "../kit/icon.tsx";
import { switchTheme, theme } from "../kit/theme.ts";
import { GAMES, type Game } from "./games.ts";
import { LOGO, logoPath } from "./logo.ts";

export function Masthead({ current }: { readonly current: Game | undefined }): JSX.Element {
  const isDark = theme.value === "dark";
  return (
    <header class="masthead">
      <a class="brand" href="#/" aria-label="Parlour">
        <svg viewBox="0 0 32 32" aria-hidden="true">
          {LOGO.map((shape) => (
            <path key={shape.colour} d={logoPath(shape)} fill={shape.colour} />
          ))}
        </svg>
        <span>Parlour</span>
      </a>
      <nav aria-label="Games">
        {GAMES.map((game) => (
          <a
            key={game.id}
            href={`#/${game.id}`}
            data-game={game.id}
            aria-current={game === current ? "page" : undefined}
          >
            {game.name}
          </a>
        ))}
      </nav>
      <BackupButton class="button square quiet backup" />
      <IconButton
        name={isDark ? "sun" : "moon"}
        label={isDark ? "Use the light theme" : "Use the dark theme"}
        onClick={switchTheme}
      />
    </header>
  );
}
