import type { Pattern3D } from "./pattern-3d.ts";
import type { Offset3D } from "./point-3d.ts";

const LINE_LENGTH = 70;

/** Writes a 3D pattern as RLE3. */
export function formatRle3({ rule, size, generation, comments, cells, bounds }: Pattern3D): string {
  const { left = 0n, top = 0n, front = 0n, right = -1n, bottom = -1n, back = -1n } = bounds ?? {};
  const settings = [
    "3D version=1",
    size && `size=${size}`,
    `pos=${left},${top},${front}`,
    generation && `gen=${generation}`,
  ];
  return [
    settings.filter(Boolean).join(" "),
    ...comments.map((comment) => `# ${comment}`.trimEnd()),
    `x=${right - left + 1n} y=${bottom - top + 1n} z=${back - front + 1n} rule=${rule}`,
    ...wrap(runsOf(cells, [Number(left), Number(top), Number(front)])),
    "",
  ].join("\n");
}

function runsOf(cells: readonly Offset3D[], [left, top, front]: Offset3D): string[] {
  const runs: { tag: string; count: number }[] = [];
  const add = (tag: string, count: number): void => {
    const last = runs.at(-1);
    if (last?.tag === tag) last.count += count;
    else if (count > 0) runs.push({ tag, count });
  };
  let [atX, atY, atZ] = [left, top, front];
  for (const [x, y, z] of cells) {
    add("/", z - atZ);
    if (z > atZ) [atX, atY] = [left, top];
    add("$", y - atY);
    if (y > atY) atX = left;
    add("b", x - atX);
    add("o", 1);
    [atX, atY, atZ] = [x + 1, y, z];
  }
  return [...runs.map(({ tag, count }) => (count > 1 ? count + tag : tag)), "!"];
}

function wrap(items: readonly string[]): string[] {
  const lines = [""];
  for (const item of items) {
    if (`${lines.at(-1)}${item}`.length > LINE_LENGTH) lines.push("");
    lines[lines.length - 1] += item;
  }
  return lines;
}
