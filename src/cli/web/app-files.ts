import { existsSync, mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { ParlourError } from "../../core/errors.ts";
import { fileError, writeWhole } from "../files.ts";

/** The built app: each file's content, by its path with forward slashes. */
export type AppFiles = ReadonlyMap<string, Uint8Array>;

/** These name the other files, so they are written last: a host never serves a page whose parts are missing. */
const ENTRY_FILES = ["index.html", "service-worker.js"];

export function readApp(folder: string): AppFiles {
  if (!existsSync(join(folder, "index.html"))) {
    throw new ParlourError("app-missing", "The web app is not built. Run `npm run build`, or install Parlour again.");
  }
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = paths.filter((path) => statSync(join(folder, path)).isFile()).sort();
  return new Map(files.map((path) => [path.replaceAll("\\", "/"), readFileSync(join(folder, path))]));
}

/** Writes the app into a folder. It replaces an earlier export, but no other site's files. */
export function exportApp(files: AppFiles, folder: string): void {
  // A file under assets/ is named by its content, so one of the same name is the same file.
  const wouldReplace = (path: string): boolean => !path.startsWith("assets/") && existsSync(join(folder, path));
  const clash = holdsParlour(folder) ? undefined : [...files.keys()].find(wouldReplace);
  if (clash) {
    const message = "It is not Parlour's, and the export would replace it. Export to a new or empty folder.";
    throw new ParlourError("cannot-write", message, { file: join(folder, clash) });
  }
  const inOrder = [...files].sort(([a], [b]) => ENTRY_FILES.indexOf(a) - ENTRY_FILES.indexOf(b));
  for (const [path, content] of inOrder) {
    const target = join(folder, path);
    try {
      mkdirSync(dirname(target), { recursive: true });
    } catch (error) {
      throw fileError(error, "write", folder);
    }
    writeWhole(target, content);
  }
}

function holdsParlour(folder: string): boolean {
  try {
    return JSON.parse(readFileSync(join(folder, "manifest.webmanifest"), "utf8")).name === "Parlour";
  } catch {
    return false;
  }
}
