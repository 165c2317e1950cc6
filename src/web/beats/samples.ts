import { BUILT_IN_GAMES, builtInRules } from "../../beats/index.ts";

export const DUELLISTS = `vs\tKnight\tArcher\tMage\tRogue\tMonk\tGolem
Knight\t-\t6\t4\t6.5\t5\t6
Archer\t4\t-\t6.5\t4.5\t5.5\t7
Mage\t6\t3.5\t-\t4\t6\t6.5
Rogue\t3.5\t5.5\t6\t-\t4.5\t4
Monk\t5\t4.5\t4\t5.5\t-\t5.5
Golem\t4\t3\t3.5\t6\t4.5\t-
`;

const DECKS = `deck,opponent,wins,losses
Aggro,Control,132,88
Aggro,Midrange,90,110
Aggro,Combo,70,50
Control,Midrange,105,75
Control,Combo,11,9
Midrange,Combo,48,52
`;

const OWN_RULES = `# One rule to a line, with any verb.
spear skewers horse
horse tramples bow, sword
bow outranges spear, sword
sword parries spear
`;

export interface SampleGroup {
  readonly label: string;
  readonly samples: readonly { readonly name: string; text(): string }[];
}

export const SAMPLES: readonly SampleGroup[] = [
  {
    label: "Examples",
    samples: [
      { name: "A matchup chart", text: () => DUELLISTS },
      { name: "A list of results", text: () => DECKS },
      { name: "Rules of your own", text: () => OWN_RULES },
    ],
  },
  { label: "Built-in games", samples: BUILT_IN_GAMES.map((name) => ({ name, text: () => builtInRules(name) })) },
];

export const ALL_SAMPLES: SampleGroup["samples"] = SAMPLES.flatMap(({ samples }) => samples);

export function sampleWith(text: string): SampleGroup["samples"][number] | undefined {
  return ALL_SAMPLES.find((sample) => sample.text() === text);
}
