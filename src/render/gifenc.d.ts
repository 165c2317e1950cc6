// gifenc ships no types. This is the part that we use.
declare module "gifenc/dist/gifenc.esm.js" {
  interface FrameOptions {
    palette?: readonly (readonly number[])[] | undefined;
    delay?: number;
  }

  export function GIFEncoder(): {
    writeFrame(pixels: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array;
  };
}
