/** Bytes row by row, such as a screen's pixels. */
export interface Bytemap {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
}

/** Raises each pixel on a line to at least `value`. Whatever lies outside the map is dropped. */
export function plotLine(map: Bytemap, x1: number, y1: number, x2: number, y2: number, value: number): void {
  const { width, height, pixels } = map;
  const [left, top] = [Math.floor(x1), Math.floor(y1)];
  const [across, down] = [Math.floor(x2) - left, Math.floor(y2) - top];
  const steps = Math.max(1, Math.abs(across), Math.abs(down));
  for (let step = 0; step <= steps; step++) {
    const x = left + Math.round((across * step) / steps);
    const y = top + Math.round((down * step) / steps);
    const index = y * width + x;
    if (x >= 0 && x < width && y >= 0 && y < height && (pixels[index] as number) < value) pixels[index] = value;
  }
}
