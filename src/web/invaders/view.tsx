import type { JSX } from "preact";
import { INVADERS } from "../../render/invaders/machine.ts";
import { Cabinet } from "../arcade/cabinet.ts";
import { Room } from "../arcade/room.tsx";
import type { ViewProps } from "../kit/route.ts";
import { PixelDisplay } from "./display.ts";
import { tonesFor } from "./sound.ts";

const cabinet = new Cabinet({
  ...INVADERS,
  controls: [{ name: "fire", label: "Fire", keys: ["Space", "ArrowUp", "KeyW"], padButtons: [0, 1, 2, 3, 7] }],
  keyHelp: [[["←", "→"], "Move, or jump in a replay"]],
  padHelp: "A gamepad works too. Press one of its buttons to start.",
  newDisplay: (canvas) => new PixelDisplay(canvas),
  tonesFor,
});

export function View({ route }: ViewProps): JSX.Element {
  return <Room cabinet={cabinet} route={route} />;
}
