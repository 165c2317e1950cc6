// An app that shows the last key, and can end in every way.
import { runFullScreen } from "../full-screen.ts";

let last = "none";

await runFullScreen({
  ticksPerSecond: 100,
  key({ name, action }, screen) {
    last = `${name}:${action}`;
    if (name === "q") screen.quit();
    if (name === "x") process.exit(7);
    // What a shell's `kill` leaves waiting for a suspended job.
    if (name === "k") process.emit("SIGTSTP") && process.kill(process.pid, "SIGTERM");
    if (name === "t") throw new Error("thrown in a handler");
    if (name === "u") setTimeout(() => JSON.parse("thrown elsewhere"));
  },
  tick() {},
  draw: (cells, { reportsReleases }) => cells.write(0, last.length, `${last} ${reportsReleases ? "exact" : ""}`),
});
if (process.exitCode === 129) process.kill(process.pid, "SIGHUP");
console.log("work saved");
