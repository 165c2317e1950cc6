// `parlour/life` under Node: the same exports, with Node's threads in place of a browser's.
export * from "./index.ts";
export { availableThreads, runPattern } from "./threads/node.ts";
