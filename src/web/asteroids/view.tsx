import type { JSX } from "preact";
import { ASTEROIDS } from "../../render/asteroids/machine.ts";
import { Cabinet } from "../arcade/cabinet.ts";
import { Room } from "../arcade/room.tsx";
import type { ViewProps } from "../kit/route.ts";
import { VectorDisplay } from "./display.ts";
import { tonesFor } from "./sound.ts";
import "./asteroids.css";

const cabinet = new Cabinet({
  ...ASTEROIDS,
  controls: [
    { name: "hyperspace", label: "Hyperspace", keys: ["ArrowDown", "KeyS"], padButtons: [3, 4] },
    { name: "thrust", label: "Thrust", keys: ["ArrowUp", "KeyW"], padButtons: [1, 6, 12] },
    { name: "fire", label: "Fire", keys: ["Space"], padButtons: [0, 2, 5, 7] },
  ],
  keyHelp: [
    [["←", "→"], "Turn, or jump in a replay"],
    [["↑"], "Thrust"],
    [["↓"], "Hyperspace"],
  ],
  padHelp: "On a gamepad, the bottom button starts and fires, the right one thrusts, and the top one is hyperspace.",
  newDisplay: (canvas) => new VectorDisplay(canvas),
  tonesFor,
});

export function View({ route }: ViewProps): JSX.Element {
  return <Room cabinet={cabinet} route={route} />;
}
