// Runs every stale build step, or only those named as arguments. All the others need the kernels.
import { library, types } from "./bundles.ts";
import { command } from "./command.ts";
import { kernels } from "./kernels.ts";
import { runIfStale } from "./step.ts";
import { web } from "./web.ts";

const wanted = process.argv.slice(2);

await runIfStale(kernels);
for (const step of [library, types, command, web]) {
  if (wanted.length === 0 || wanted.includes(step.name)) await runIfStale(step);
}
