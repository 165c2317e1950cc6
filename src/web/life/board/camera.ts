// Where the board looks. Positions are bigints, so that a cell 2^100 from the origin is as exact as one beside it.
import type { Bounds } from "../../../life/index.ts";
import {
  type CellShape,
  cellHolding,
  countedFrom,
  PROJECTIONS,
  project,
  SQUARES,
  unproject,
} from "../../../render/life/tiling.ts";
import { log2 } from "../figures.ts";
import { type Cell, least, most } from "../shapes.ts";

/** CSS pixels from the middle of the board. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Camera {
  /** The place at the middle of the board, in 1/1024ths of a cell. */
  readonly x: bigint;
  readonly y: bigint;
  /** The base-2 logarithm of a cell's width in pixels. */
  readonly zoom: number;
  /** The default is squares. */
  readonly shape?: CellShape | undefined;
}

/** A rectangle of blocks, each 2^scale cells a side, whose top-left cell is (left, top). */
export interface Window extends Size {
  readonly left: bigint;
  readonly top: bigint;
  readonly scale: number;
}

const FRACTION_BITS = 10n;
const CLOSEST_ZOOM = 9;
const FARTHEST_ZOOM = -4096;
const CLOSEST_FIT = 3.6;
/** How much of the board a fitted pattern may fill. */
const FIT_SHARE = 0.86;
/** Canvases misdraw coordinates much beyond this. */
const FAR_OFF = 1e6;
/** In blocks. */
const HELD_MARGIN = 8n;

export const HOME: Camera = { x: 0n, y: 0n, zoom: 4 };

/** A block of 2^scale cells a side is drawn `pixels` wide. Both are whole numbers, which keeps cells sharp and even. */
export function blockOf({ zoom }: Pick<Camera, "zoom">): { readonly scale: number; readonly pixels: number } {
  return zoom >= 0 ? { scale: 0, pixels: Math.floor(2 ** zoom + 1e-9) } : { scale: Math.ceil(-zoom), pixels: 1 };
}

function distanceOf(camera: Camera, length: number): bigint {
  const { scale, pixels } = blockOf(camera);
  return BigInt(Math.round((length / pixels) * 2 ** Number(FRACTION_BITS))) << BigInt(scale);
}

export function shapeOf({ shape = SQUARES }: Pick<Camera, "shape">): CellShape {
  return shape;
}

export function cellAt(camera: Camera, point: Point): Cell {
  const { x, y } = panned(camera, point.x, point.y);
  const near = { x: x >> FRACTION_BITS, y: y >> FRACTION_BITS };
  if (shapeOf(camera).tiling === "square") return near;
  const within = (place: bigint): number =>
    Number(BigInt.asUintN(Number(FRACTION_BITS), place)) / 2 ** Number(FRACTION_BITS);
  const [dx, dy] = cellHolding(countedFrom(shapeOf(camera), near.x, near.y), [within(x), within(y)]);
  return { x: near.x + BigInt(dx), y: near.y + BigInt(dy) };
}

/** Where a cell's top-left corner is, held within reach of a canvas. */
export function pointOf(camera: Camera, cell: Cell): Point {
  const { scale, pixels } = blockOf(camera);
  const along = (coordinate: bigint, middle: bigint): number => {
    const blocks = Number(((coordinate << FRACTION_BITS) - middle) >> BigInt(scale)) / 2 ** Number(FRACTION_BITS);
    return Math.max(-FAR_OFF, Math.min(FAR_OFF, blocks * pixels));
  };
  const [x, y] = project(shapeOf(camera).tiling, [along(cell.x, camera.x), along(cell.y, camera.y)]);
  return { x, y };
}

/** Where the corners of a rectangle of cells are, clockwise from the top left. */
export function cornersOn(camera: Camera, { left, top, right, bottom }: Bounds): Point[] {
  const [far, low] = [right + 1n, bottom + 1n];
  return [
    { x: left, y: top },
    { x: far, y: top },
    { x: far, y: low },
    { x: left, y: low },
  ].map((cell) => pointOf(camera, cell));
}

export function panned(camera: Camera, right: number, down: number): Camera {
  const [dx, dy] = unproject(shapeOf(camera).tiling, [right, down]);
  return { ...camera, x: camera.x + distanceOf(camera, dx), y: camera.y + distanceOf(camera, dy) };
}

/** Zooms in by a number of doublings, keeping what is under `anchor` in place. */
export function zoomed(camera: Camera, doublings: number, anchor: Point = { x: 0, y: 0 }): Camera {
  const zoom = Math.max(FARTHEST_ZOOM, Math.min(CLOSEST_ZOOM, camera.zoom + doublings));
  return panned({ ...panned(camera, anchor.x, anchor.y), zoom }, -anchor.x, -anchor.y);
}

export function fitted(bounds: Bounds | null, board: Size, shape?: CellShape): Camera {
  if (!bounds) return { ...HOME, shape };
  const { across, slant, down } = PROJECTIONS[shapeOf({ shape }).tiling];
  const [columns, rows] = [log2(bounds.right - bounds.left + 1n), log2(bounds.bottom - bounds.top + 1n)];
  // The sides can be too long for a double, so they are added as multiples of the longer.
  const longer = slant === 0 ? columns : Math.max(columns, rows);
  const width = longer + Math.log2(across * 2 ** (columns - longer) - slant * 2 ** Math.min(0, rows - longer));
  const roomOf = (length: number): number => Math.log2(Math.max(1, length * FIT_SHARE));
  const zoom = Math.min(roomOf(board.width) - width, roomOf(board.height) - rows - Math.log2(down));
  return {
    x: (bounds.left + bounds.right + 1n) << (FRACTION_BITS - 1n),
    y: (bounds.top + bounds.bottom + 1n) << (FRACTION_BITS - 1n),
    zoom: Math.max(FARTHEST_ZOOM, Math.min(CLOSEST_FIT, zoom)),
    shape,
  };
}

/** The blocks that cover the board. They lie on a lattice, so that a pattern does not shimmer as it is panned. */
export function windowOf(camera: Camera, board: Size): Window {
  const { scale, pixels } = blockOf(camera);
  const { tiling } = shapeOf(camera);
  const [width, height] = unproject(tiling, [board.width, board.height]);
  // Hexagons and triangles poke into the board from beyond its edge.
  const margin = tiling === "square" ? 0 : 1;
  const corner = panned(camera, -board.width / 2, -board.height / 2);
  const aligned = (place: bigint): bigint =>
    ((place >> (FRACTION_BITS + BigInt(scale))) - BigInt(margin)) << BigInt(scale);
  const count = (length: number): number => Math.ceil(length / pixels) + 1 + 2 * margin;
  return { left: aligned(corner.x), top: aligned(corner.y), width: count(width), height: count(height), scale };
}

/** The part of a rectangle that is in or just beyond a window, or the nearest part of that margin. */
export function heldNear({ left, top, right, bottom }: Bounds, window: Window): Bounds {
  const near = (place: bigint, start: bigint, blocks: number): bigint =>
    most(
      start - (HELD_MARGIN << BigInt(window.scale)),
      least(start + ((BigInt(blocks) + HELD_MARGIN) << BigInt(window.scale)), place),
    );
  const across = (x: bigint): bigint => near(x, window.left, window.width);
  const down = (y: bigint): bigint => near(y, window.top, window.height);
  return { left: across(left), top: down(top), right: across(right), bottom: down(bottom) };
}

/** The scale as Golly writes it: cells to pixels. */
export function describeScale(camera: Camera): string {
  const { scale, pixels } = blockOf(camera);
  return `${scale > 10 ? `2^${scale}` : 2 ** scale}:${pixels}`;
}
