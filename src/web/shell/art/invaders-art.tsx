import type { JSX } from "preact";
import { pixels } from "./pixels.ts";

const MOTH = ["#...#...#", "##.###.##", "#########", ".#.###.#.", ".#######.", "..#...#..", ".##...##."];
const JELLY = ["..#####..", ".#######.", "##..#..##", "#########", "#########", "#.#.#.#.#", "#...#...#"];
const BURST = ["#...#...#", ".#..#..#.", ".........", "##.....##", ".........", ".#..#..#.", "#...#...#"];
const CANNON = ["....#....", "...###...", "#.#####.#", "#########"];
const SHELTER = [".######.", "########", "###..###", "##....##"];

export function InvadersArt(): JSX.Element {
  const rank = (sprites: readonly string[][], top: number): string =>
    sprites.map((rows, column) => pixels(rows, 30 + column * 68, top, 5)).join("");
  return (
    <g shape-rendering="crispEdges">
      <rect width="240" height="280" fill="#2b1d52" />
      <path
        d="M14 22h2M222 40h2M88 16h2M204 168h2M20 150h2M86 176h2M160 96h2M228 120h2"
        stroke="#8f7cc9"
        stroke-width="2"
      />
      <path d={rank([MOTH, MOTH, MOTH], 46)} fill="#c5a6f7" />
      <path d={rank([JELLY, [], JELLY], 102)} fill="#f58a5e" />
      <path d={rank([[], BURST], 102)} fill="#f2c455" />
      <path d="M118 160h5v22h-5z" fill="#fbf4e2" />
      <path d={pixels(SHELTER, 30, 190, 5) + pixels(SHELTER, 171, 190, 5)} fill="#3fa583" />
      <path d={`${pixels(CANNON, 98, 216, 5)}M0 244h240v3H0z`} fill="#6fd6ae" />
    </g>
  );
}
