// Forking a large Node process costs more than most runs of bgolly do, so small shells that stay open start them.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { afterAll } from "vitest";

/** GOLLY_DIR names a folder with Golly 5's bgolly, Patterns and Rules. Without it, Debian's Golly 3.3 is used. */
export const GOLLY_5 = process.env.GOLLY_DIR;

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
  const command = `${GOLLY_5 ? quoted(`${GOLLY_5}/bgolly`) : "bgolly"} ${args.map(quoted).join(" ")}`;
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
