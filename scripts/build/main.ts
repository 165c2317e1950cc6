// Runs every stale build step, or only those named as arguments.
import { command, library, types } from "./bundles.ts";
import { runIfStale } from "./step.ts";
import { web } from "./web.ts";

const wanted = process.argv.slice(2);

for (const step of [library, types, command, web]) {
  if (wanted.length === 0 || wanted.includes(step.name)) await runIfStale(step);
}
