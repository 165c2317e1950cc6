import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { limitError } from "../../core/errors.ts";
import { decodeText } from "../../core/text.ts";
import { fileError } from "../files.ts";
import type { PatternOptions } from "./options.ts";

const MAX_RULE_FILE_BYTES = 2 ** 25;

/** Finds `.rule` files: beside the one that `--rule` names, in `--rules-dir`, and then beside the pattern. */
export class RuleFolders {
  /** What `--rule` asks for, with a path cut down to the rule's name. */
  readonly rule: string | undefined;
  hasFoundAny = false;
  readonly #folders: readonly string[];

  constructor({ rule, rulesDir }: PatternOptions, patternFile: string | undefined) {
    const [, ruleFile, grid = ""] = /^(.+\.rule)(:.*)?$/i.exec(rule ?? "") ?? [];
    this.rule = ruleFile ? basename(ruleFile).slice(0, -".rule".length) + grid : rule;
    this.#folders = [ruleFile && dirname(ruleFile), rulesDir, patternFile && dirname(patternFile)].flatMap(
      (folder) => folder ?? [],
    );
    if (ruleFile) reading(ruleFile, () => statSync(ruleFile));
    if (rulesDir !== undefined) reading(rulesDir, () => readdirSync(rulesDir));
  }

  readonly textOf = (name: string): string | undefined => {
    for (const folder of this.#folders) {
      const path = fileIn(folder, `${name}.rule`);
      if (!path) continue;
      if (statSync(path).size > MAX_RULE_FILE_BYTES)
        throw limitError("The rule file", MAX_RULE_FILE_BYTES, "bytes", { file: path });
      this.hasFoundAny = true;
      return reading(path, () => decodeText(readFileSync(path)));
    }
    return undefined;
  };
}

/** Patterns come from systems on which the case of a file's name does not matter. */
function fileIn(folder: string, name: string): string | undefined {
  if (isFile(join(folder, name))) return join(folder, name);
  try {
    const match = readdirSync(folder).find((entry) => entry.toLowerCase() === name.toLowerCase());
    return match && isFile(join(folder, match)) ? join(folder, match) : undefined;
  } catch {
    return undefined;
  }
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function reading<Result>(path: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw fileError(error, "read", path);
  }
}
