// Runs the manual's examples as a reader would, in a project that has the built package installed.
// Each runner returns what went wrong, as sentences.
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { COMMAND, scratchFolder } from "./command.ts";

const ROOT = resolve(import.meta.dirname, "../..");
const MARK = "\x1e";

export function readersProject(): string {
  const project = scratchFolder();
  mkdirSync(join(project, "node_modules/.bin"), { recursive: true });
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  symlinkSync(ROOT, join(project, "node_modules/parlour"));
  symlinkSync(COMMAND, join(project, "node_modules/.bin/parlour"));
  for (const tool of ["tsx", "@types", ".bin/tsx", ".bin/tsc"]) {
    symlinkSync(join(ROOT, "node_modules", tool), join(project, "node_modules", tool));
  }
  if (existsSync(join(ROOT, "examples")))
    cpSync(join(ROOT, "examples"), join(project, "examples"), { recursive: true });
  return project;
}

function run(project: string, command: string, args: string[]) {
  const PATH = join(project, "node_modules/.bin") + delimiter + process.env.PATH;
  const env = { ...process.env, PATH, NO_COLOR: "1", FORCE_COLOR: undefined };
  return spawnSync(command, args, { cwd: project, env, encoding: "utf8", maxBuffer: 2 ** 28, timeout: 100_000 });
}

/** Each `$` line must print the lines under it, in order. It must fail if they show an error, and only then. */
export function runSession(project: string, code: string): string[] {
  const [stray, ...entries] = code.split(/^\$ /m);
  if (stray.trim() !== "") return ['A console block must start with "$ ".'];
  const steps = entries.map((entry) => {
    const [command] = entry.match(/^(?:.*\\\n)*.*(?:\n> .*)*/);
    return { command: command.replace(/\n> /g, "\n"), expected: entry.slice(command.length) };
  });
  const endOfStep = `status=$?; printf '${MARK}%s${MARK}' $status; (exit $status)`;
  const script = ["exec 2>&1; set -o pipefail", ...steps.flatMap(({ command }) => [command, endOfStep])];
  const results = run(project, "bash", ["-c", script.join("\n")]).stdout.split(MARK);

  return steps.flatMap(({ command, expected }, step) => {
    const [output = "", status = "none"] = results.slice(2 * step);
    const missing = missingLines(expected, output).join("\n");
    if (missing) return [`$ ${command}\ndid not print these lines whole:\n${missing}\nIt printed:\n${output}`];
    const showsFailure = /^error: |"problems": \[(?!\])/m.test(expected);
    return showsFailure === (status !== "0") ? [] : [`$ ${command}\nended with status ${status}:\n${output}`];
  });
}

/** Lines may be left out, but one that is shown must be whole, spacing aside. */
function missingLines(expected: string, output: string): string[] {
  const printed = output.split("\n");
  let last = -1;
  return expected.split("\n").filter((line) => {
    if (["", "…"].includes(line.trim())) return false;
    const found = printed.findIndex((text, index) => index > last && agrees(line, text));
    last = Math.max(last, found);
    return found < 0;
  });
}

/** In a claim, "…" stands for any text. A line of JSON may leave out its comma. */
function agrees(claim: string, printed: string): boolean {
  const pieces = spaced(claim).split(/ ?… ?/);
  const pattern = pieces.map((piece) => piece.replace(/[^\w\s]/g, "\\$&")).join(".*");
  return new RegExp(`^${pattern}${/^ *"/.test(claim) ? ",?" : ""}$`).test(spaced(printed));
}

/** The program must end well, and a `console.log` followed by `// => TEXT` must print TEXT, spacing aside. */
export function runProgram(project: string, code: string): string[] {
  const claims: string[] = [];
  const marked = code.replace(/console\.log\(((?:(?!console\.log\()[\s\S])*?)\/\/ => (.*)/g, (_, call, claim) => {
    return `claimed(${claims.push(claim) - 1})(${call}`;
  });
  if (claims.length !== code.split("// => ").length - 1) return ['A "// =>" follows no console.log of its own.'];
  const claimed = `function claimed(n) {
    return (...values) => { process.stdout.write("${MARK}" + n + ":"); console.log(...values); console.log("${MARK}"); };
  }`;
  writeFileSync(join(project, "program.ts"), `${marked}\n${claimed}`);
  const { status, stdout, stderr } = run(project, process.execPath, ["--import", "tsx", "program.ts"]);
  if (status !== 0) return [`The program failed:\n${stderr}`];

  const pieces = stdout.split(MARK).filter((_, index) => index % 2 === 1);
  return claims.flatMap((claim, n) => {
    const own = pieces.filter((piece) => piece.startsWith(`${n}:`));
    const printed = spaced(own.map((piece) => piece.replace(/^\d+:/, "")).join(" "));
    return agrees(claim, printed) ? [] : [`The program printed "${printed}", not "${claim}".`];
  });
}

function spaced(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

/** Type-checks programs, given by file name, as strictly as a new project would. */
export function typeErrors(project: string, programs: Record<string, string>): string[] {
  const files = Object.keys(programs);
  if (files.length === 0) return [];
  for (const file of files) writeFileSync(join(project, file), programs[file]);
  const settings = "--noEmit --strict --skipLibCheck --module nodenext --target es2023 --types node".split(" ");
  const { status, stdout, stderr } = run(project, "tsc", [...settings, ...files]);
  return status === 0 ? [] : [stdout + stderr];
}
