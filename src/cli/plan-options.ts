// The flags that correct how a table is read. Bowling and Beats share them.
import { type Command, InvalidArgumentError } from "commander";
import { ParlourError } from "../core/errors.ts";
import { decodeText } from "../core/text.ts";
import { inputName, readInput } from "./files.ts";
import { collect } from "./options.ts";

export interface PlanFlags {
  readonly column?: Readonly<Record<string, string>> | undefined;
  readonly take?: readonly string[] | undefined;
  readonly skip?: readonly string[] | undefined;
  readonly plan?: string | undefined;
}

const MOST_PLAN_BYTES = 100_000_000;

export function addPlanOptions(command: Command, examples: string): Command {
  return command
    .option("--column <what=where>", `name a column by heading or number, as in ${examples}; repeatable`, addColumn)
    .option("--take <name>", "read the rows of this name, though they look like totals; repeatable", collect)
    .option("--skip <name>", "leave out the rows of this name; repeatable", collect)
    .option("--plan <file>", 'read by this plan: the "plan" that --json prints, or all that it prints');
}

/** The flags as the library's options. The library checks the plan. */
export async function planOptions<Plan>({
  column,
  plan,
}: PlanFlags): Promise<{ columns: PlanFlags["column"]; plan: Plan | undefined }> {
  if (plan === undefined) return { columns: column, plan };
  const text = decodeText(await readInput(plan, MOST_PLAN_BYTES));
  try {
    const saved = JSON.parse(text);
    return { columns: column, plan: saved.plan ?? saved };
  } catch {
    throw new ParlourError("bad-plan", "A plan is JSON, and this is not.", { file: inputName(plan) });
  }
}

export function addColumn(text: string, earlier: PlanFlags["column"] = {}): PlanFlags["column"] {
  const [, what = "", where] = /^([\w-]+)=(.+)$/.exec(text) ?? [];
  if (!where) throw new InvalidArgumentError("Write it as WHAT=WHERE, where WHERE is a heading or a number.");
  const role = what.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
  return { ...earlier, [role]: role === "unused" && earlier.unused ? `${earlier.unused},${where}` : where };
}
