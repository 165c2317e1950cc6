import { fileURLToPath } from "node:url";
import { type Command, Option } from "commander";
import { ParlourError, type Problem } from "../../core/errors.ts";
import { addExamples } from "../command.ts";
import { jsonOption, wholeNumber } from "../options.ts";
import { report } from "../report.ts";
import { type AppFiles, exportApp, readApp } from "./app-files.ts";
import { openBrowser } from "./open-browser.ts";
import { type AppServer, serveApp } from "./server.ts";

/** A browser keeps saved games by address, so the port must be the same each time. This one spells PARL on a phone. */
const USUAL_PORT = 7275;
const ANY_PORT = 0;

interface Options {
  readonly port?: number;
  readonly open: boolean;
  readonly export?: string;
  readonly json?: boolean;
}

export function define(command: Command): void {
  command
    .option("--port <n>", `port to serve on; 0 takes any free one (default: ${USUAL_PORT})`, wholeNumber(0, 65_535))
    .option("--no-open", "do not open a browser")
    .addOption(new Option("--export <dir>", "write the app to a folder instead of serving it").conflicts("port"))
    .addOption(jsonOption())
    .action(run);
  addExamples(command, "web", "web --port 8080 --no-open", "web --export site");
}

async function run(options: Options): Promise<void> {
  const files = readApp(fileURLToPath(new URL("../web", import.meta.url)));
  if (options.export === undefined) await serve(files, options);
  else writeOut(files, options.export, options);
}

function writeOut(files: AppFiles, folder: string, options: Options): void {
  exportApp(files, folder);
  report(options, {
    json: () => ({ folder, files: [...files.keys()] }),
    text: () => `Wrote ${files.size} files to ${folder}. Put them on any static host, under any path.`,
  });
}

async function serve(files: AppFiles, options: Options): Promise<void> {
  const { port, url } = await listen(files, options.port);
  report(options, {
    json: () => ({ url }),
    text: () => `Parlour is at ${url}\nPress Ctrl-C to stop.`,
    warnings: options.port === undefined && port !== USUAL_PORT ? [usualPortTaken()] : [],
  });
  if (options.open) openBrowser(url);
}

async function listen(files: AppFiles, port: number | undefined): Promise<AppServer> {
  try {
    return await serveApp(files, port ?? USUAL_PORT);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== "EADDRINUSE" && code !== "EACCES") throw error;
    if (port === undefined) return serveApp(files, ANY_PORT);
    const cause = code === "EACCES" ? "needs permission" : "is in use";
    throw new ParlourError("port-unavailable", `Port ${port} ${cause}. Choose another with --port.`);
  }
}

function usualPortTaken(): Problem {
  return {
    code: "port-taken",
    message: `Port ${USUAL_PORT} is in use, perhaps by another Parlour. The browser keeps saved games by address, so those saved there will not show here.`,
  };
}
