// What the engines import. The four row functions are generated for the rule in hand: see ../row-kernel.ts.

export declare function evenTileRows(from: usize, west: usize, east: usize, to: usize, vectors: i32, flips: usize): u64;
export declare function oddTileRows(from: usize, west: usize, east: usize, to: usize, vectors: i32, flips: usize): u64;
export declare function evenBlockRows(rows: usize, vectors: i32): void;
export declare function oddBlockRows(rows: usize, vectors: i32): void;

/** Throws, and so never returns. */
export declare function outOfMemory(): void;
