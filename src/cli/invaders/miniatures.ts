/** At four dots high, no scaling leaves a sprite recognisable. These are drawn for that size, a pose to a column. */
const MINIATURES: Readonly<Record<string, readonly string[]>> = {
  moth: [
    "#..##..# ...##...", //
    "######## .######.",
    ".######. ########",
    "..#..#.. #..##..#",
  ],
  walker: [
    ".#####. .#####.", //
    "##.#.## ##.#.##",
    ".#####. .#####.",
    "##...## ..#.#..",
  ],
  watcher: [
    "#.##.# ..##..", //
    ".#..#. .#..#.",
    ".####. .####.",
    "..##.. #....#",
  ],
  cannon: [
    "....#....", //
    "#..###..#",
    "#########",
    ".##.#.##.",
  ],
  saucer: [
    "....###....", //
    "###########",
    "#.#.###.#.#",
    "...#.#.#...",
  ],
  "invader-explosion": [
    "#...#...#", //
    "..#...#..",
    "..#...#..",
    "#...#...#",
  ],
  "alien-shot": [
    "#. .#", //
    ".# #.",
    "#. .#",
    ".# #.",
  ],
  "player-shot": ["#", "#", "#"],
};

/** The rows of a sprite's miniature, with `#` for a lit dot. */
export function miniatureOf(name: string, pose: number): string[] | undefined {
  return MINIATURES[name]?.map((line) => {
    const poses = line.split(" ");
    return poses[pose % poses.length] ?? "";
  });
}
