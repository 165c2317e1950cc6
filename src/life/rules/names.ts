/** Rules that are better known by a name. */
export const COMMON_NAMES: Readonly<Record<string, string>> = {
  Life: "B3/S23",
  Conway: "B3/S23",
  "Conway's Life": "B3/S23",
  "Game of Life": "B3/S23",
  "Conway's Game of Life": "B3/S23",
  "2x2": "B36/S125",
  "34 Life": "B34/S34",
  Amoeba: "B357/S1358",
  Anneal: "B4678/S35678",
  AntiLife: "B0123478/S01234678",
  Assimilation: "B345/S4567",
  Coagulations: "B378/S235678",
  Coral: "B3/S45678",
  "Day & Night": "B3678/S34678",
  Diamoeba: "B35678/S5678",
  DotLife: "B3/S023",
  DryLife: "B37/S23",
  EightLife: "B3/S238",
  Flock: "B3/S12",
  Fredkin: "B1357/S02468",
  Gnarl: "B1/S1",
  HighLife: "B36/S23",
  HoneyLife: "B38/S238",
  "Life without Death": "B3/S012345678",
  "Live Free or Die": "B2/S0",
  LongLife: "B345/S5",
  LowDeath: "B368/S238",
  Maze: "B3/S12345",
  Mazectric: "B3/S1234",
  Morley: "B368/S245",
  Move: "B368/S245",
  "Pedestrian Life": "B38/S23",
  "Persian Rug": "B234/S",
  "Pseudo Life": "B357/S238",
  Replicator: "B1357/S1357",
  Seeds: "B2/S",
  Serviettes: "B234/S",
  Stains: "B3678/S235678",
  Vote: "B5678/S45678",
  "Walled Cities": "B45678/S2345",

  "Just Friends": "B2-a/S12",
  Snowflakes: "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e",
  tlife: "B3/S2-i34q",

  Banners: "2367/3457/5",
  Bloomerang: "234/34678/24",
  "Brian's Brain": "/2/3",
  Caterpillars: "124567/378/4",
  Cooties: "23/2/8",
  Fireworks: "2/13/21",
  Frogs: "12/34/3",
  Lava: "12345/45678/8",
  Lines: "012345/458/3",
  "Star Wars": "345/2/4",
  Sticks: "3456/2/6",
  Transers: "345/26/5",
  Xtasy: "1456/2356/16",

  Bosco: "R5,C0,M1,S34..58,B34..45,NM",
  "Bosco's Rule": "R5,C0,M1,S34..58,B34..45,NM",
  Bugs: "R5,C0,M1,S34..58,B34..45,NM",
  Bugsmovie: "R10,C0,M1,S123..212,B123..170,NM",
  Globe: "R8,C0,M0,S163..223,B74..252,NM",
  Majority: "R4,C0,M1,S41..81,B41..81,NM",
  Majorly: "R7,C0,M1,S113..225,B113..225,NM",
  ModernArt: "R10,C255,M1,S2..3,B3..3,NM",
  Waffle: "R7,C0,M1,S100..200,B75..170,NM",
};

/** A key under which "Day & Night", "day-and-night" and "DayNight" agree. */
export function nameKey(name: string): string {
  return name.toLowerCase().replace(/and|[\s&'’_-]/g, "");
}

export function spellingOf(name: string): string | undefined {
  const key = nameKey(name);
  return Object.entries(COMMON_NAMES).find(([known]) => nameKey(known) === key)?.[1];
}

/** The rules that `parseRule` knows by name, each once, with their canonical spellings. */
export function namedRules(): { readonly name: string; readonly rule: string }[] {
  const all = [...Object.entries(COMMON_NAMES), ...["WireWorld", "LifeHistory"].map((name) => [name, name] as const)];
  return all
    .map(([name, rule]) => ({ name, rule }))
    .filter(({ rule }, index) => all.findIndex(([, other]) => other === rule) === index);
}
