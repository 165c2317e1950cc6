import type { ComponentType } from "preact";
import type { ViewProps } from "../kit/route.ts";
import { AsteroidsArt } from "./art/asteroids-art.tsx";
import { BeatsArt } from "./art/beats-art.tsx";
import { BowlingArt } from "./art/bowling-art.tsx";
import { InvadersArt } from "./art/invaders-art.tsx";
import { LifeArt } from "./art/life-art.tsx";

export interface Game {
  /** Its route, and its folder under `web/`. */
  readonly id: string;
  readonly name: string;
  readonly pitch: string;
  readonly Art: ComponentType;
}

export const GAMES: readonly Game[] = [
  {
    id: "life",
    name: "Life",
    pitch: "Draw or open any pattern, run it to any generation, and learn what it is.",
    Art: LifeArt,
  },
  {
    id: "bowling",
    name: "Bowling",
    pitch: "Keep score at the lane with one thumb. Follow your average, and run the league.",
    Art: BowlingArt,
  },
  {
    id: "beats",
    name: "Beats",
    pitch: "Say what beats what. See whether that is balanced, and what to change.",
    Art: BeatsArt,
  },
  {
    id: "invaders",
    name: "Invaders",
    pitch: "Hold the line as in 1978. Watch the bot, rewind, and take over from any frame.",
    Art: InvadersArt,
  },
  {
    id: "asteroids",
    name: "Asteroids",
    pitch: "Turn, thrust and fire as in 1979, in glowing vectors. Share any game by link.",
    Art: AsteroidsArt,
  },
];

export type View = ComponentType<ViewProps>;

const VIEWS = import.meta.glob<View>("../*/view.tsx", { import: "View" });

export async function loadView({ id, name }: Game): Promise<View> {
  const load = VIEWS[`../${id}/view.tsx`];
  if (!load) throw new Error(`This build has no view for ${name}`);
  return load();
}
