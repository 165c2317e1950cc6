import { type SpawnSyncReturns, spawnSync } from "node:child_process";
import { delimiter, resolve } from "node:path";

const ROOT = resolve(import.meta.dirname, "..");

/** Runs the Python that PARLOUR_PYTHON names, or the one on the PATH, with the example environment and the package ready to import. */
export function python(...args: readonly string[]): SpawnSyncReturns<string> {
  const env = {
    ...process.env,
    PARLOUR: [process.execPath, resolve(ROOT, "dist/cli/parlour.js")].map((word) => JSON.stringify(word)).join(" "),
    PYTHONPATH: ["examples/invaders", "python/src"].map((folder) => resolve(ROOT, folder)).join(delimiter),
    PYTHONDONTWRITEBYTECODE: "1",
  };
  return spawnSync(process.env.PARLOUR_PYTHON || "python3", args, { env, encoding: "utf8", timeout: 250_000 });
}

export const NO_GYMNASIUM = "No Python with gymnasium was found. Install it, or name such a Python in PARLOUR_PYTHON.";

export function hasGymnasium(): boolean {
  return python("-c", "import gymnasium").status === 0;
}
