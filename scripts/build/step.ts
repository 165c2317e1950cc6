import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export interface Step {
  readonly name: string;
  /** Files and folders whose content decides whether the step is up to date. */
  readonly inputs: readonly string[];
  /** The file or folder that the step makes. */
  readonly output: string;
  run(): Promise<void>;
}

const STAMPS = "dist/.stamps";
const INPUTS_OF_EVERY_STEP = ["package.json", "package-lock.json", "scripts/build"];

export async function runIfStale(step: Step): Promise<void> {
  const stampPath = join(STAMPS, step.name);
  const stamp = fingerprint([...INPUTS_OF_EVERY_STEP, ...step.inputs]);
  if (existsSync(step.output) && existsSync(stampPath) && readFileSync(stampPath, "utf8") === stamp) return;

  console.error(`Building ${step.name}`);
  rmSync(stampPath, { force: true });
  rmSync(step.output, { recursive: true, force: true });
  await step.run();
  mkdirSync(STAMPS, { recursive: true });
  writeFileSync(stampPath, stamp);
}

function fingerprint(inputs: readonly string[]): string {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap(filesUnder)) {
    if (!/\.test\.tsx?$/.test(file)) hash.update(file).update(readFileSync(file));
  }
  return hash.digest("hex");
}

export function filesUnder(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}
