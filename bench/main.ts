// `npm run bench [-- SUITE [WORDS…]]`: runs one suite, or all of them. The words go to the suite.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";

const suites = readdirSync(import.meta.dirname, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);
const [wanted, ...words] = process.argv.slice(2);

if (wanted !== undefined && !suites.includes(wanted)) {
  console.error(`There is no suite "${wanted}". Choose from ${suites.join(", ")}.`);
  process.exit(2);
}

console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.version}`);
for (const suite of wanted === undefined ? suites : [wanted]) {
  console.log(`\n## ${suite}\n`);
  // A process each, so that no suite inherits another's heap or compiled code.
  const script = join(import.meta.dirname, suite, "main.ts");
  const { status } = spawnSync(process.execPath, ["--expose-gc", "--import", "tsx", script, ...words], {
    stdio: "inherit",
  });
  if (status !== 0) process.exitCode = 1;
}
