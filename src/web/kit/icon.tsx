import type { JSX } from "preact";

/** Strokes on a grid of 24 by 24. */
const PATHS = {
  archive: "M3 4h18v5H3zM5 9v11h14V9M10 13h4",
  back: "M15 5l-7 7 7 7",
  check: "M5 13l4.5 4.5L19 7",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  edit: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  forward: "M9 5l7 7-7 7",
  info: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 11v5M12 8v0",
  link: "M10 14l4-4M11 7l2-2a4.2 4.2 0 016 6l-2 2M13 17l-2 2a4.2 4.2 0 01-6-6l2-2",
  list: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
  minus: "M5 12h14",
  moon: "M20 14.5A8.5 8.5 0 019.5 4 8.5 8.5 0 1020 14.5z",
  muted: "M4 9h3l5-4v14l-5-4H4zM16 9.5l5 5M21 9.5l-5 5",
  open: "M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z",
  pause: "M7 5h2v14H7zM15 5h2v14h-2z",
  play: "M7 4.5l12 7.5-12 7.5z",
  plus: "M5 12h14M12 5v14",
  print: "M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z",
  redo: "M15 5l5 5-5 5M20 10H9a4.5 4.5 0 000 9h3",
  rewind: "M6 5v14M19 5l-9 7 9 7z",
  sound: "M4 9h3l5-4v14l-5-4H4zM15.5 9a4 4 0 010 6M18 6a8 8 0 010 12",
  step: "M18 5v14M5 5l9 7-9 7z",
  sun: "M12 8a4 4 0 100 8 4 4 0 000-8zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M19 19l-1.4-1.4M5 19l1.4-1.4M19 5l-1.4 1.4",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  undo: "M9 5l-5 5 5 5M4 10h11a4.5 4.5 0 010 9h-3",
  warning: "M12 4l9 16H3zM12 10v4M12 17v0",
} as const;

/** One of the shared icons by name, or a view's own path. */
export type IconChoice = { readonly name: keyof typeof PATHS } | { readonly path: string };

export function Icon(choice: IconChoice): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={"path" in choice ? choice.path : PATHS[choice.name]} />
    </svg>
  );
}

type IconButtonProps = IconChoice & {
  readonly label: string;
  /** For the tooltip: the key that does the same, or what will be done. */
  readonly shortcut?: string | undefined;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  readonly class?: string;
  onClick(): void;
};

export function IconButton({
  label,
  shortcut,
  pressed,
  disabled,
  class: look = "quiet",
  onClick,
  ...icon
}: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={`button square ${look}`}
      aria-label={label}
      aria-pressed={pressed}
      title={shortcut ? `${label} (${shortcut})` : label}
      disabled={disabled}
      onClick={() => onClick()}
    >
      <Icon {...icon} />
    </button>
  );
}
