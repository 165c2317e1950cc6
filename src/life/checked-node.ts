// `parlour/life` as the package exports it to Node.
import { checkedAsync } from "../core/checked.ts";
import * as node from "./node.ts";
import { running } from "./parameters.ts";

export * from "./checked.ts";
export { availableThreads } from "./node.ts";

export const runPattern = checkedAsync(node.runPattern, running);
