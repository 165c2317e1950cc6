/** A path of squares, one for each `#` in `rows`, each `size` across and `pitch` apart. */
export function pixels(rows: readonly string[], left: number, top: number, pitch: number, size = pitch): string {
  const square = (x: number, y: number): string => `M${left + x * pitch} ${top + y * pitch}h${size}v${size}h${-size}z`;
  return rows.flatMap((row, y) => Array.from(row, (mark, x) => (mark === "#" ? square(x, y) : ""))).join("");
}
