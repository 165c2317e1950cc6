import { show } from "../../core/arguments.ts";
import { ParlourError } from "../../core/errors.ts";
import { Random } from "../../core/random.ts";
import { didYouMean } from "../../core/suggest.ts";

/** The bot of that name, with a generator of its own. */
export function chooseBot<Bot>(bots: Readonly<Record<string, (random: Random) => Bot>>, name: string, seed = 0): Bot {
  const create = Object.hasOwn(bots, name) ? bots[name] : undefined;
  if (create) return create(Random.seeded(seed));
  const names = Object.keys(bots);
  const advice = didYouMean(String(name), names) || ` Choose from ${names.join(", ")}.`;
  throw new ParlourError("unknown-bot", `There is no bot ${show(name)}.${advice}`);
}
