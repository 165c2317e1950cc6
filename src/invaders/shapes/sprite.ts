/** A one-bit picture, at most 32 pixels wide. */
export interface Sprite {
  /** What it shows, such as "cannon" or "saucer". */
  readonly name: string;
  /** Which picture of an animation it is, from 0. */
  readonly pose: number;
  readonly width: number;
  readonly height: number;
  /** Bit x of `rows[y]` is set where the pixel is lit. */
  readonly rows: Int32Array;
}

/** Whatever a game is drawn on. Positions are those of the top left corner, in the game's pixels. */
export interface Surface {
  draw(sprite: Sprite, x: number, y: number): void;
  /** Text in capitals, 8 pixels to a letter. */
  write(text: string, x: number, y: number): void;
}

/** The poses in a drawing, where they stand side by side with a space between them, and `#` is a lit pixel. */
export function parsePoses(name: string, drawing: string): Sprite[] {
  const lines = drawing.trim().split(/\s*\n\s*/);
  const table = lines.map((line) => line.split(" "));
  return (table[0] ?? []).map(({ length: width }, pose) => {
    const rows = Int32Array.from(table, (line) => maskOf(line[pose] ?? ""));
    return { name, pose, width, height: rows.length, rows };
  });
}

export function parseSprite(name: string, drawing: string): Sprite {
  return poseAt(parsePoses(name, drawing), 0);
}

/** The pose for a count that goes round and round. */
export function poseAt(poses: readonly Sprite[], count: number): Sprite {
  return poses[count % poses.length] as Sprite;
}

function maskOf(line: string): number {
  return [...line].reduce((mask, pixel, x) => (pixel === "#" ? mask | (1 << x) : mask), 0);
}

/** Whether any lit pixel of `b`, with its corner at (dx, dy) from that of `a`, lands on a lit pixel of `a`. */
export function overlaps(a: Sprite, b: Sprite, dx: number, dy: number): boolean {
  if (dx >= a.width || -dx >= b.width) return false;
  for (let y = Math.max(0, dy), end = Math.min(a.height, dy + b.height); y < end; y++) {
    if (((a.rows[y] as number) & shifted(b.rows[y - dy] as number, dx)) !== 0) return true;
  }
  return false;
}

/** Lights the pixels of `target` that lie under `shape`, whose corner is at (dx, dy). */
export function stamp(target: Sprite, shape: Sprite, dx: number, dy: number): void {
  if (dx >= target.width || -dx >= shape.width) return;
  for (let y = Math.max(0, dy), end = Math.min(target.height, dy + shape.height); y < end; y++) {
    target.rows[y] = (target.rows[y] as number) | shifted(shape.rows[y - dy] as number, dx);
  }
}

/** Clears the pixels of `target` that lie under `shape`, whose corner is at (dx, dy). */
export function erase(target: Sprite, shape: Sprite, dx: number, dy: number): void {
  if (dx >= target.width || -dx >= shape.width) return;
  for (let y = Math.max(0, dy), end = Math.min(target.height, dy + shape.height); y < end; y++) {
    target.rows[y] = (target.rows[y] as number) & ~shifted(shape.rows[y - dy] as number, dx);
  }
}

function shifted(row: number, dx: number): number {
  return dx >= 0 ? row << dx : row >>> -dx;
}
