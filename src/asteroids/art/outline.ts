/** A picture made of straight lines. */
export interface Outline {
  /** "ship", "flame", "wreck", "rock", "burst", "saucer", "ship-shot", "saucer-shot", "spare-ship" or "letter". */
  readonly name: string;
  /** Four numbers to a line: x and y of each end, in steps from the outline's own origin. A dot has both ends alike. */
  readonly lines: readonly number[];
}

/** Whatever a game is drawn on. Positions are in the screen's steps, from the top left, and may have fractions. */
export interface Surface {
  /** An outline with its middle at (x, y). */
  draw(outline: Outline, x: number, y: number): void;
  /** Text in capitals, 24 steps to a letter, with its top left corner at (x, y). */
  write(text: string, x: number, y: number): void;
}

/** The lines of a drawing such as "0,0 4,0 4,4; 2,2 3,3", in which a semicolon lifts the pen. */
export function parseLines(drawing: string): number[] {
  return drawing.split(";").flatMap((stroke) => {
    const points = stroke
      .trim()
      .split(/\s+/)
      .map((point) => point.split(",").map(Number));
    return points.slice(1).flatMap((point, index) => [...(points[index] as number[]), ...point]);
  });
}

/** Turns and scales lines about their origin, so that (1, 0) comes to lie at (x, y). */
export function transformed(lines: readonly number[], x: number, y: number): number[] {
  return lines.map((value, index) =>
    index % 2 === 0 ? value * x - (lines[index + 1] as number) * y : (lines[index - 1] as number) * y + value * x,
  );
}
