import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export const SEARCH = [process.execPath, resolve(import.meta.dirname, "../../dist/cli/parlour.js"), "life", "search"];

/** One whole process, from start to exit. */
export interface Run {
  readonly seconds: number;
  readonly megabytes: number;
  /** The count of each object, from the log that it wrote. */
  readonly census: ReadonlyMap<string, number>;
}

export function runSearch(root: string, soups: number, threads: number, ...more: string[]): Run {
  return measure([
    ...SEARCH,
    "--root",
    root,
    "--soups",
    `${soups}`,
    "--threads",
    `${threads}`,
    "-o",
    "log.txt",
    ...more,
  ]);
}

export function runApgsearch(program: string, root: string, soups: number): Run {
  return measure([resolve(program), "-s", root, "-n", `${soups}`, "-t", "1"]);
}

/** Peak memory comes from GNU time. */
function measure(command: readonly string[]): Run {
  const cwd = mkdtempSync(join(tmpdir(), "parlour-bench-"));
  try {
    const start = performance.now();
    const { status, stderr, error } = spawnSync("time", ["-f", "%M", ...command], {
      cwd,
      encoding: "utf8",
      stdio: ["ignore", "ignore", "pipe"],
    });
    const seconds = (performance.now() - start) / 1000;
    if (error) throw new Error(`The benchmark needs GNU time (Debian's "time"): ${error.message}`);
    if (status !== 0) throw new Error(`${command.join(" ")} failed:\n${stderr}`);
    const [table = ""] = readFileSync(join(cwd, readdirSync(cwd)[0] ?? ""), "utf8").split("@SAMPLE_SOUPIDS");
    const census = new Map(
      Array.from(table.matchAll(/^(\w+) (\d+)$/gm), ([, code = "", count]) => [code, Number(count)]),
    );
    return { seconds, megabytes: Number(stderr.trim().split("\n").at(-1)) / 1024, census };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
