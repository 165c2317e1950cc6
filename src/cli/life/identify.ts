import type { Command } from "commander";
import { IDENTIFY_LIMITS, Identifier, type IdentifyOptions, type Identity, type Pattern } from "../../life/index.ts";
import { describeRarity, statisticsOf } from "../../render/life/identity.ts";
import { addExamples } from "../command.ts";
import { jsonOption } from "../options.ts";
import { report } from "../report.ts";
import { formatTextTable } from "../text-table.ts";
import { formatFacts, grouped } from "./figures.ts";
import { inputOf, openPattern } from "./open.ts";
import { generationCount, type PatternOptions, takingPattern } from "./options.ts";
import { Pacer } from "./pacer.ts";

type Options = PatternOptions & IdentifyOptions & { readonly maxTime?: bigint; readonly json?: boolean };

const USUAL_SECONDS = 20;
/** The identifier only estimates its work, so the clock is read often. */
const BUDGET = 1;

export function define(command: Command): void {
  const { generations, population } = IDENTIFY_LIMITS;
  takingPattern(command)
    .option(
      "--max-generations <n>",
      `say unknown after this many (default: ${grouped(generations)})`,
      generationCount(0n),
    )
    .option(
      "--max-population <n>",
      `say unknown past this many cells (default: ${grouped(population)} plus twice the start)`,
      generationCount(0n),
    )
    .option(
      "--max-time <seconds>",
      `say unknown after this long (default: ${USUAL_SECONDS}, unless another limit is given)`,
      generationCount(0n),
    )
    .addOption(jsonOption())
    .action(identify);
  addExamples(command, "life identify r-pentomino", "life identify xq4_6frc --json");
}

async function identify(argument: string, options: Options): Promise<void> {
  const { pattern, warnings } = await openPattern(await inputOf(argument), options);
  const identifier = new Identifier(pattern, options);
  const start = performance.now();
  const seconds = (): number => Math.floor((performance.now() - start) / 1000);
  // A proof can stay at one generation for long, so the seconds show that it is still going.
  const status = (): string => `generation ${grouped(identifier.generation)}, after ${seconds()} s`;
  const identity = await Pacer.run(options, async (pacer) => {
    for (;;) {
      const answer = identifier.work(BUDGET);
      if (answer) return answer;
      if (seconds() >= secondsAllowed(options)) return identifier.giveUp();
      await pacer.yieldIfDue(status);
    }
  });
  report(options, {
    json: () => ({ rule: pattern.rule.name, ...identity, anatomy: undefined }),
    text: () => describe(pattern, identity) + describeCensus(identity),
    warnings,
  });
}

/** Whoever says how far to look has chosen to wait for it. */
function secondsAllowed({ maxTime, maxGenerations, maxPopulation }: Options): number {
  const isLimited = maxGenerations !== undefined || maxPopulation !== undefined;
  return Number(maxTime ?? (isLimited ? Number.POSITIVE_INFINITY : USUAL_SECONDS));
}

function describe(pattern: Pattern, identity: Identity): string {
  const { kind, growth, limit, period, speed, displacement, apgcode, name, settlesAt, finalPopulation } = identity;
  const remark = growth
    ? ` (${growth})`
    : limit
      ? ` (nothing was proved within --max-${limit}; raise it to look further)`
      : "";
  return formatFacts({
    pattern: pattern.name,
    rule: pattern.rule.name,
    kind: kind + remark,
    name: name ?? undefined,
    [kind === "dies" ? "dies at" : "settles at"]: settlesAt !== null && `generation ${grouped(settlesAt)}`,
    "final population": kind === "settles" && finalPopulation !== null && grouped(finalPopulation),
    period: period !== null && grouped(period),
    speed: speed !== null && `${speed}, moving (${displacement?.join(", ")}) in each period`,
    apgcode: apgcode ?? undefined,
    ...Object.fromEntries(statisticsOf(identity)),
  });
}

/** A census of one object would only repeat what has been said. */
function describeCensus({ kind, objects }: Identity): string {
  if (!objects?.length || (kind !== "settles" && objects.length === 1 && objects[0]?.count === 1)) return "";
  const rows = objects.map(({ count, name, apgcode, rarity }) => [
    grouped(count),
    name,
    apgcode,
    rarity && describeRarity(rarity),
  ]);
  const header = ["Count", "Object", "apgcode", objects.some(({ rarity }) => rarity) ? "In soups" : ""];
  return `\n\n${formatTextTable(rows, { header })}`;
}
