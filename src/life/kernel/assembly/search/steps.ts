// Generated for the rule in hand by src/life/search/field-kernel.ts. Each steps a list of blocks that is not empty,
// adds those that can see a change to the other list from `to` onwards, and returns that list's new end.

export declare function leaveEven(list: i32, end: i32, to: i32): i32;
export declare function leaveOdd(list: i32, end: i32, to: i32): i32;
