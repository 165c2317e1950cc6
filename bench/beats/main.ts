// `npm run bench -- beats [analysis|bots]`
import { benchAnalysis } from "./analysis.ts";
import { benchBots } from "./bots.ts";

const wanted = process.argv.slice(2);

for (const [name, run] of Object.entries({ analysis: benchAnalysis, bots: benchBots })) {
  if (wanted.length === 0 || wanted.includes(name)) await run();
}
