// The checksum in version 1 of a replay covered the picture as Parlour 1.0 drew it. This file keeps that release's
// lettering and scoreboard, so that the game's own are free to change. Nothing here may.
import { checksumOf } from "../../arcade/checksum.ts";
import type { Playfield } from "../flyers/playfield.ts";
import type { Surface } from "../shapes/sprite.ts";
import { CANNON } from "../shapes/sprites.ts";

const WIDTH = 224;
const HEIGHT = 256;
const CHARACTERS = "0123456789ABELPRSTVWY";
/** Seven rows for each character, a byte to a row. */
const GLYPHS = `
  1e33333333331e 0c0f0c0c0c0c3f 1f30301e03033f 1f30301e30301f 131313133f1010 3f03031f30301f 1e03031f33331e
  3f3030180c0c0c 1e33331e33331e 1e33333e30301e 3e23233f232323 1f23231f23231f 3f03031f03033f 0303030303033f
  1f23231f030303 1f23231f132323 3e03031e30301f 3f0c0c0c0c0c0c 2323232323160c 2323232b3f3321 2323231e0c0c0c`;

export function checksumV1(field: Playfield, inputs: Uint8Array): number {
  const { players, lives, extraLifeAt, highScore, practice, autoFire, prompt, farShieldBug } = field.settings;
  const settings = [players, lives, extraLifeAt, highScore, practice, autoFire, prompt, farShieldBug].map(Number);
  const standings = field.players.flatMap(({ score, lives, wave }) => [score, lives, wave]);
  const picture = new Int32Array(pictureOf(field).buffer);
  return checksumOf([...settings, checksumOf(inputs), ...standings, checksumOf(picture)]) >>> 0;
}

function pictureOf(field: Playfield): Uint8Array {
  const pixels = new Uint8Array(WIDTH * HEIGHT);
  const glyphs = GLYPHS.trim().split(/\s+/);
  const light = (rows: Iterable<number>, x: number, y: number): void => {
    for (const [row, bits] of [...rows].entries()) {
      for (let column = 0; column < 32; column++)
        if ((bits >>> column) & 1) pixels[(y + row) * WIDTH + x + column] = 255;
    }
  };
  const surface: Surface = {
    draw: ({ rows }, x, y) => light(rows, x, y),
    write(text, x, y) {
      for (const [index, character] of [...text].entries()) {
        const rows = glyphs[CHARACTERS.indexOf(character)]?.match(/../g) ?? [];
        light(
          rows.map((row) => Number.parseInt(row, 16)),
          x + 1 + 8 * index,
          y + 1,
        );
      }
    },
  };
  const { terrain, fleet, explosion, cannon, playerShot, alienShots, saucer } = field;
  for (const flyer of [terrain, fleet, explosion, cannon, playerShot, ...alienShots, saucer]) flyer.draw(surface);
  drawScoreboard(surface, field);
  return pixels;
}

function drawScoreboard(surface: Surface, { referee, players, player, settings, intermission }: Playfield): void {
  const digits = (score: number): string => String(score).padStart(4, "0");
  const isBlinkedOff = intermission.phase === "prompt" && intermission.frames % 8 >= 4;
  surface.write("BEST", 88, 8);
  surface.write(digits(referee.highScore), 88, 24);
  for (const [index, each] of players.slice(0, settings.players).entries()) {
    surface.write(`PLAYER ${index + 1}`, 8 + 144 * index, 8);
    if (!(each === player && isBlinkedOff)) surface.write(digits(each.shownScore), 24 + 144 * index, 24);
  }
  surface.write(String(player.lives), 8, 240);
  for (let index = 0; index < player.lives - 1; index++) surface.draw(CANNON, 24 + 16 * index, 240);
  surface.write(`WAVE ${player.wave}`.padStart(10), 136, 240);
}
