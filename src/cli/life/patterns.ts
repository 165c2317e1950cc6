import type { Command } from "commander";
import { listBundledPatterns } from "../../life/index.ts";
import { addExamples } from "../command.ts";
import { jsonOption } from "../options.ts";
import { report } from "../report.ts";
import { formatTextTable } from "../text-table.ts";

export function define(command: Command): void {
  command.addOption(jsonOption()).action((options: { json?: boolean }) => {
    const patterns = listBundledPatterns();
    const rows = patterns.map(({ name, kind, description, credit }) => [name, kind, description, credit]);
    report(options, {
      json: () => ({ patterns }),
      text: () => formatTextTable(rows, { header: ["Name", "Kind", "What it is", "Credit"] }),
    });
  });
  addExamples(command, "life patterns");
}
