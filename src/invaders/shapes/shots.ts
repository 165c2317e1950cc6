import { parsePoses, parseSprite, type Sprite } from "./sprite.ts";

export const PLAYER_SHOT: Sprite = parseSprite("player-shot", "#\n#\n#\n#");

export const PLAYER_BURST: Sprite = parseSprite(
  "player-burst",
  `
  .#..#...
  ...##.#.
  #.####..
  .######.
  .#######
  ..####..
  .#.##.#.
  ...#...#`,
);

export const ROLLING_SHOT: readonly Sprite[] = parsePoses(
  "alien-shot",
  `
  #.. .#. ..# .#.
  ..# ... #.. ...
  .#. .#. .#. #.#
  .#. #.# .#. .#.
  ### .#. ### ###
  ### ### ### ###
  .#. .#. .#. .#.`,
);

export const PLUNGER_SHOT: readonly Sprite[] = parsePoses(
  "alien-shot",
  `
  #.# .#. #.# .#.
  #.# #.# .#. .#.
  .#. #.# #.# .#.
  .#. .#. .#. #.#
  ### ### ### ###
  .#. .#. .#. .#.`,
);

export const SQUIGGLY_SHOT: readonly Sprite[] = parsePoses(
  "alien-shot",
  `
  ##. .#. .## .#.
  .#. .## .#. ##.
  .## .#. ##. .#.
  .#. ##. .#. .##
  ##. .#. .## .#.
  .#. .## .#. ##.
  .## ##. ##. .##`,
);

export const ALIEN_BURST: Sprite = parseSprite(
  "alien-burst",
  `
  .#..#.
  ..##..
  #.###.
  .####.
  .#####
  ####..
  ..###.
  .#.#.#`,
);
