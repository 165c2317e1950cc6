import { existsSync } from "node:fs";
import { resolve } from "node:path";

const root = process.env.PARLOUR_DATA ?? resolve(import.meta.dirname, "../../shared/data");

/** The path of a test file that others own, and that therefore lives outside the repository. */
export function outsideData(path: string): string {
  const full = resolve(root, path);
  if (!existsSync(full)) throw new Error(`${full} is missing. Set PARLOUR_DATA to the folder of outside test data.`);
  return full;
}
