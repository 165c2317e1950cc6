// What the engines import. The first four are generated for the rule in hand: see ../tile-kernel.ts and ../block-kernel.ts.

export declare function evenTileBlocks(from: usize, west: usize, east: usize, to: usize, due: u64): u64;
export declare function oddTileBlocks(from: usize, west: usize, east: usize, to: usize, due: u64): u64;
export declare function evenBlockRows(rows: usize, vectors: i32): void;
export declare function oddBlockRows(rows: usize, vectors: i32): void;

/** Throws, and so never returns. */
export declare function outOfMemory(): void;
