// Forking a large Node process costs more than most runs of bgolly do, so small shells that stay open start them.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { afterAll } from "vitest";

const ENDING = /\nstatus (\d+)\n$/;
const idleShells = [];

afterAll(async () => {
  for (const shell of idleShells.splice(0)) {
    shell.stdin.end();
    await once(shell, "exit");
  }
});

const quoted = (word) => `'${word.replaceAll("'", "'\\''")}'`;

/** What bgolly prints, when it succeeds with these arguments. */
export async function runBgolly(args) {
  const shell = idleShells.pop() ?? spawn("sh", { stdio: ["pipe", "pipe", "ignore"] });
  const command = `bgolly ${args.map(quoted).join(" ")}`;
  shell.stdin.write(`${command} </dev/null 2>/dev/null; printf '\\nstatus %d\\n' $?\n`);
  let printed = "";
  for await (const chunk of shell.stdout.iterator({ destroyOnReturn: false })) {
    printed += chunk;
    const [, status] = ENDING.exec(printed.slice(-20)) ?? [];
    if (status === undefined) continue;
    idleShells.push(shell);
    if (status === "0") return printed;
    break;
  }
  throw new Error(`${command} failed. Is Debian's golly installed?\n${printed}`);
}
