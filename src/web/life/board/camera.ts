// Where the board looks. Positions are bigints, so that a cell 2^100 from the origin is as exact as one beside it.
import type { Bounds } from "../../../life/index.ts";
import { log2 } from "../figures.ts";
import type { Cell } from "../shapes.ts";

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

export const HOME: Camera = { x: 0n, y: 0n, zoom: 4 };

/** A block of 2^scale cells a side is drawn `pixels` wide. Both are whole numbers, which keeps cells sharp and even. */
export function blockOf({ zoom }: Pick<Camera, "zoom">): { readonly scale: number; readonly pixels: number } {
  return zoom >= 0 ? { scale: 0, pixels: Math.floor(2 ** zoom + 1e-9) } : { scale: Math.ceil(-zoom), pixels: 1 };
}

function distanceOf(camera: Camera, length: number): bigint {
  const { scale, pixels } = blockOf(camera);
  return BigInt(Math.round((length / pixels) * 2 ** Number(FRACTION_BITS))) << BigInt(scale);
}

export function cellAt(camera: Camera, point: Point): Cell {
  return {
    x: (camera.x + distanceOf(camera, point.x)) >> FRACTION_BITS,
    y: (camera.y + distanceOf(camera, point.y)) >> FRACTION_BITS,
  };
}

/** Where a cell's top-left corner is, held within reach of a canvas. */
export function pointOf(camera: Camera, cell: Cell): Point {
  const { scale, pixels } = blockOf(camera);
  const along = (coordinate: bigint, middle: bigint): number => {
    const blocks = Number(((coordinate << FRACTION_BITS) - middle) >> BigInt(scale)) / 2 ** Number(FRACTION_BITS);
    return Math.max(-FAR_OFF, Math.min(FAR_OFF, blocks * pixels));
  };
  return { x: along(cell.x, camera.x), y: along(cell.y, camera.y) };
}

export function panned(camera: Camera, right: number, down: number): Camera {
  return { ...camera, x: camera.x + distanceOf(camera, right), y: camera.y + distanceOf(camera, down) };
}

/** Zooms in by a number of doublings, keeping what is under `anchor` in place. */
export function zoomed(camera: Camera, doublings: number, anchor: Point = { x: 0, y: 0 }): Camera {
  const zoom = Math.max(FARTHEST_ZOOM, Math.min(CLOSEST_ZOOM, camera.zoom + doublings));
  return panned({ ...panned(camera, anchor.x, anchor.y), zoom }, -anchor.x, -anchor.y);
}

export function fitted(bounds: Bounds | null, board: Size): Camera {
  if (!bounds) return HOME;
  const zoomFor = (first: bigint, last: bigint, room: number): number =>
    Math.log2(Math.max(1, room * FIT_SHARE)) - log2(last - first + 1n);
  const zoom = Math.min(
    zoomFor(bounds.left, bounds.right, board.width),
    zoomFor(bounds.top, bounds.bottom, board.height),
  );
  return {
    x: (bounds.left + bounds.right + 1n) << (FRACTION_BITS - 1n),
    y: (bounds.top + bounds.bottom + 1n) << (FRACTION_BITS - 1n),
    zoom: Math.max(FARTHEST_ZOOM, Math.min(CLOSEST_FIT, zoom)),
  };
}

/** The blocks that cover the board. They lie on a lattice, so that a pattern does not shimmer as it is panned. */
export function windowOf(camera: Camera, board: Size): Window {
  const { scale, pixels } = blockOf(camera);
  const corner = cellAt(camera, { x: -board.width / 2, y: -board.height / 2 });
  const aligned = (coordinate: bigint): bigint => (coordinate >> BigInt(scale)) << BigInt(scale);
  const count = (length: number): number => Math.ceil(length / pixels) + 1;
  return {
    left: aligned(corner.x),
    top: aligned(corner.y),
    width: count(board.width),
    height: count(board.height),
    scale,
  };
}

/** The scale as Golly writes it: cells to pixels. */
export function describeScale(camera: Camera): string {
  const { scale, pixels } = blockOf(camera);
  return `${scale > 10 ? `2^${scale}` : 2 ** scale}:${pixels}`;
}
