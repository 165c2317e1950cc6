import { ParlourError } from "../../core/errors.ts";
import { didYouMean } from "../../core/suggest.ts";
import { foldName, quote } from "../../core/text.ts";
import type { Game } from "./game.ts";
import { parseRules } from "./rules-file.ts";

const RPS = `
  moves: rock, paper, scissors
  rock crushes scissors
  scissors cut paper
  paper covers rock
`;

/** Sam Kass and Karen Bryla devised `rpsls`, and David C. Lovelace the rings from 7 to 101. */
const RULES = {
  rps: RPS,
  rpsls: `
    moves: rock, paper, scissors, lizard, spock
    rock crushes scissors, lizard
    paper covers rock
    paper disproves spock
    scissors cut paper
    scissors decapitate lizard
    lizard eats paper
    lizard poisons spock
    spock smashes scissors
    spock vaporises rock`,
  "rps-7": "ring: rock, fire, scissors, sponge, paper, air, water",
  "rps-9": "ring: rock, fire, scissors, human, sponge, paper, air, water, gun",
  "rps-11": "ring: rock, fire, scissors, human, wolf, sponge, paper, air, water, devil, gun",
  "rps-15": `
    ring: rock, fire, scissors, snake, human, tree, wolf, sponge, paper, air, water, dragon, devil, lightning, gun`,
  "rps-25": `
    ring: rock, sun, fire, scissors, axe, snake, monkey, woman, man, tree, cockroach, wolf, sponge, paper, moon,
      air, bowl, water, alien, dragon, devil, lightning, nuke, dynamite, gun`,
  "rps-101": `
    ring: dynamite, tornado, quicksand, pit, chain, gun, law, whip, sword, rock, death, wall, sun, camera, fire,
      chainsaw, school, scissors, poison, cage, axe, peace, computer, castle, snake, blood, porcupine, vulture,
      monkey, king, queen, prince, princess, police, woman, baby, man, home, train, car, noise, bicycle, tree,
      turnip, duck, wolf, cat, bird, fish, spider, cockroach, brain, community, cross, money, vampire, sponge,
      church, butter, book, paper, cloud, airplane, moon, grass, film, toilet, air, planet, guitar, bowl, cup,
      beer, rain, water, TV, rainbow, UFO, alien, prayer, mountain, satan, dragon, diamond, platinum, gold, devil,
      fence, video game, math, robot, heart, electricity, lightning, medusa, power, laser, nuke, sky, tank,
      helicopter`,
  well: `${RPS}
    moves: well
    well swallows rock, scissors
    paper covers well`,
  "fire-water": `${RPS}
    moves: fire, water
    fire beats rock, paper, scissors
    rock, paper, scissors beat water
    water douses fire`,
  "rps-weird": `${RPS}
    peace: peace
    random: random
    thrice: thrice`,
};

/** The names that `builtInGame` knows. */
export const BUILT_IN_GAMES: readonly string[] = Object.keys(RULES);

/** A built-in game as the text of a rules file, to start a new game from. */
export function builtInRules(name: string): string {
  const entry = Object.entries(RULES).find(([known]) => known === foldName(name));
  if (entry) return `name: ${entry[0]}\n${entry[1].trim().replace(/\n\s+/g, "\n")}\n`;
  const help = didYouMean(name, BUILT_IN_GAMES) || ` Choose from ${BUILT_IN_GAMES.join(", ")}.`;
  throw new ParlourError("unknown-game", `There is no built-in game ${quote(name)}.${help}`);
}

/** A built-in game, such as `rps`, `rpsls` or `rps-15`. */
export function builtInGame(name: string): Game {
  return parseRules(builtInRules(name)).game;
}
