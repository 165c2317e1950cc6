// `npm run bench -- beats [analysis|records|bots]`
import { benchAnalysis } from "./analysis.ts";
import { benchBots } from "./bots.ts";
import { benchRecords } from "./records.ts";

const wanted = process.argv.slice(2);

for (const [name, run] of Object.entries({ analysis: benchAnalysis, records: benchRecords, bots: benchBots })) {
  if (wanted.length === 0 || wanted.includes(name)) await run();
}
