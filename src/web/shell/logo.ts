// One piece from each game, on a grid of 32 by 32. The build draws the app's icons from these shapes too.

export const LOGO_GROUND = "#14302a";

export type LogoShape = { readonly colour: string } & (
  | { readonly circle: readonly [x: number, y: number, radius: number] }
  | { readonly corners: readonly (readonly [x: number, y: number])[] }
);

// biome-ignore format: a shape reads best on one line
export const LOGO: readonly LogoShape[] = [
  { colour: "#6fd6ae", corners: [[2, 2], [14, 2], [14, 14], [2, 14]] },
  { colour: "#f58a5e", circle: [24, 8, 6.5] },
  { colour: "#f2c455", corners: [[8, 17.5], [15, 30], [1, 30]] },
  { colour: "#c5a6f7", corners: [[22, 18], [26, 18], [26, 22], [30, 22], [30, 30], [26, 30], [26, 26], [22, 26], [22, 30], [18, 30], [18, 22], [22, 22]] },
];

export function logoPath(shape: LogoShape): string {
  if ("corners" in shape) return `M${shape.corners.join(" ")}z`;
  const [x, y, radius] = shape.circle;
  const half = `a${radius} ${radius} 0 1 0`;
  return `M${x - radius} ${y}${half} ${2 * radius} 0${half} ${-2 * radius} 0`;
}
