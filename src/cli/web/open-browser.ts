import { spawn } from "node:child_process";

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer" };

/** Opens an address with `$BROWSER` or the system's browser. Failure is silent: the address has been printed. */
export function openBrowser(url: string): void {
  const program = process.env.BROWSER || (OPENERS[process.platform] ?? "xdg-open");
  spawn(program, [url], { stdio: "ignore", detached: true })
    .on("error", () => {})
    .unref();
}
