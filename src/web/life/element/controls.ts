// The element's buttons and keys. Where the app has a key for something, this is the same key.
import { effect, type Signal } from "@preact/signals";
import type { Viewpoint } from "../board/viewpoint.ts";
import { briefly } from "../figures.ts";
import { ICONS } from "../icons.ts";
import { SPEEDS, type Speed, speedBeside, speedNamed } from "../speeds.ts";
import { html, svg } from "./dom.ts";
import type { Player } from "./player.ts";

export interface Controlled {
  readonly player: Player;
  readonly view: Viewpoint;
  readonly speed: Signal<Speed>;
  fit(): void;
  rewind(): void;
  toggleFindings(): void;
}

interface Action {
  readonly label: string;
  readonly icon: string;
  readonly key: string;
  run(controlled: Controlled): void;
}

const [PLAY, PAUSE] = ["M7 4.5v15l12-7.5z", "M8 5v14M16 5v14"];
const PAN_PIXELS = 32;

const TOGGLE: Action = {
  label: "Play",
  icon: PLAY,
  key: "Enter",
  run: ({ player }) => (player.isPlaying.value ? player.pause() : player.play()),
};

const ACTIONS: readonly Action[] = [
  { label: "Rewind", icon: ICONS.rewind, key: "R", run: (all) => all.rewind() },
  TOGGLE,
  {
    label: "Step",
    icon: "M18 5v14M5 5l9 7-9 7z",
    key: "Space",
    run: ({ player, speed }) => player.step(speed.value.step),
  },
  { label: "Zoom out", icon: "M5 12h14", key: "[", run: ({ view }) => view.zoom(-1) },
  { label: "Zoom in", icon: "M5 12h14M12 5v14", key: "]", run: ({ view }) => view.zoom(1) },
  { label: "Fit", icon: ICONS.fit, key: "F", run: (all) => all.fit() },
  { label: "Identify", icon: ICONS.identify, key: "I", run: (all) => all.toggleFindings() },
];

const changeSpeed =
  (places: number): Action["run"] =>
  ({ speed }) => {
    speed.value = speedBeside(speed.value, places);
  };
const pan =
  (right: number, down: number): Action["run"] =>
  ({ view }) =>
    view.pan(right * PAN_PIXELS, down * PAN_PIXELS);

const OTHER_KEYS: Readonly<Record<string, Action["run"]>> = {
  "+": changeSpeed(1),
  "=": changeSpeed(1),
  "-": changeSpeed(-1),
  ArrowLeft: pan(-1, 0),
  ArrowRight: pan(1, 0),
  ArrowUp: pan(0, -1),
  ArrowDown: pan(0, 1),
};

export function pressKey(event: KeyboardEvent, controlled: Controlled): void {
  // AltGr, which types brackets on many keyboards, comes as Ctrl and Alt together.
  if (event.metaKey || event.ctrlKey !== event.altKey) return;
  const name = event.key === " " ? "Space" : event.key.length === 1 ? event.key.toUpperCase() : event.key;
  const run = ACTIONS.find(({ key }) => key === name)?.run ?? OTHER_KEYS[name];
  if (!run) return;
  event.preventDefault();
  run(controlled);
}

/** The bar below the board. It follows the player until `signal` aborts. */
export function controlBar(controlled: Controlled, signal: AbortSignal): HTMLElement {
  const { player, speed } = controlled;
  const buttons = ACTIONS.map((action) => {
    const button = html("button", { type: "button" });
    button.addEventListener("click", () => action.run(controlled));
    dress(button, action);
    return button;
  });
  const speeds = html("select", { "aria-label": "Speed" }, ...SPEEDS.map(({ label }) => html("option", {}, label)));
  speeds.addEventListener("change", () => {
    speed.value = speedNamed(speeds.value);
  });
  const readout = html("span", { part: "readout" });
  const toggle = buttons[ACTIONS.indexOf(TOGGLE)] as HTMLButtonElement;
  const endings = [
    effect(() => dress(toggle, player.isPlaying.value ? { ...TOGGLE, label: "Pause", icon: PAUSE } : TOGGLE)),
    effect(() => {
      speeds.value = speed.value.label;
    }),
    effect(() => {
      const { generation, population } = player.now.value;
      readout.textContent = `Gen ${briefly(generation, 9)} · Pop ${briefly(population, 9)}`;
    }),
  ];
  for (const end of endings) signal.addEventListener("abort", end);
  return html("div", { part: "controls" }, ...buttons, speeds, readout);
}

function dress(button: HTMLButtonElement, { label, icon, key }: Action): void {
  button.setAttribute("aria-label", label);
  button.title = `${label} (${key})`;
  button.replaceChildren(svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: icon })));
}
