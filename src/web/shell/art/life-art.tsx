import type { JSX } from "preact";
import { pixels } from "./pixels.ts";

const PITCH = 20;
const BOARD = Array.from({ length: 14 }, () => "#".repeat(12));
const GLIDER = [".#.", "..#", "###"];
const NEXT_GLIDER = ["#.#", ".##", ".#."];

const FIGURES = [
  { rows: GLIDER, x: 1, y: 1, colour: "#3fa583" },
  { rows: NEXT_GLIDER, x: 4, y: 5, colour: "#8fe3c0" },
  { rows: GLIDER, x: 8, y: 8, colour: "#fbf4e2" },
  { rows: [".##.", "#..#", ".##."], x: 7, y: 1, colour: "#f2c455" },
  { rows: ["##", "##"], x: 1, y: 10, colour: "#f58a5e" },
];

export function LifeArt(): JSX.Element {
  return (
    <g stroke-width="5" stroke-linejoin="round">
      <rect width="240" height="280" fill="#12594a" />
      <path d={pixels(BOARD, 4, 4, PITCH, 12)} fill="#176554" stroke="#176554" />
      {FIGURES.map(({ rows, x, y, colour }) => (
        <path key={colour} d={pixels(rows, x * PITCH + 4, y * PITCH + 4, PITCH, 12)} fill={colour} stroke={colour} />
      ))}
    </g>
  );
}
