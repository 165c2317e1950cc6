/** A classic pattern that comes with Parlour. */
export interface BundledPattern {
  /** What `bundledPattern` and the command call it. */
  readonly name: string;
  readonly title: string;
  readonly kind: "still-life" | "oscillator" | "spaceship" | "methuselah" | "gun" | "growth" | "circuit";
  /** Who found it, and when, where that is known. */
  readonly credit: string | undefined;
  readonly description: string;
}

export type Entry = readonly [
  name: string,
  title: string,
  kind: BundledPattern["kind"],
  credit: string | undefined,
  description: string,
  cells: string,
  rule?: string,
];

// biome-ignore format: each entry reads best as a line of facts and a line of cells
export const CATALOGUE: readonly Entry[] = [
  ["block", "Block", "still-life", "John Conway's group, 1970", "The commonest still life",
    "2o$2o"],
  ["beehive", "Beehive", "still-life", "John Conway's group, 1970", "The second commonest still life",
    "b2o$o2bo$b2o"],
  ["eater", "Eater 1", "still-life", "Bill Gosper's group, 1971", "Swallows a glider and recovers",
    "2o$obo$2bo$2b2o"],
  ["blinker", "Blinker", "oscillator", "John Conway's group, 1970", "The smallest oscillator, of period 2",
    "3o"],
  ["toad", "Toad", "oscillator", "Simon Norton, 1970", "Period 2",
    "b3o$3o"],
  ["beacon", "Beacon", "oscillator", "John Conway, 1970", "Period 2",
    "2o$o$3bo$2b2o"],
  ["pulsar", "Pulsar", "oscillator", "John Conway, 1970", "Period 3",
    "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o"],
  ["koks-galaxy", "Kok's galaxy", "oscillator", "Jan Kok, 1971", "Period 8",
    "6ob2o$6ob2o$7b2o$2o5b2o$2o5b2o$2o5b2o$2o$2ob6o$2ob6o"],
  ["pentadecathlon", "Pentadecathlon", "oscillator", "John Conway, 1970", "Period 15",
    "2bo4bo$2ob4ob2o$2bo4bo"],
  ["queen-bee-shuttle", "Queen bee shuttle", "oscillator", "Bill Gosper, 1970", "Period 30",
    "9bo$7bobo$6bobo$2o3bo2bo11b2o$2o4bobo11b2o$7bobo$9bo"],
  ["glider", "Glider", "spaceship", "Richard Guy, 1970", "The smallest spaceship: c/4 diagonal",
    "bo$2bo$3o"],
  ["lwss", "Lightweight spaceship", "spaceship", "John Conway, 1970", "c/2 orthogonal",
    "bo2bo$o$o3bo$4o"],
  ["mwss", "Middleweight spaceship", "spaceship", "John Conway, 1970", "c/2 orthogonal",
    "3bo$bo3bo$o$o4bo$5o"],
  ["hwss", "Heavyweight spaceship", "spaceship", "John Conway, 1970", "c/2 orthogonal",
    "3b2o$bo4bo$o$o5bo$6o"],
  ["weekender", "Weekender", "spaceship", "David Eppstein, 2000", "2c/7 orthogonal",
    "bo12bo$bo12bo$obo10bobo$bo12bo$bo12bo$2bo3b4o3bo$6b4o$2b4o4b4o2$4bo6bo$5b2o2b2o"],
  ["loafer", "Loafer", "spaceship", "Josh Ball, 2013", "c/7 orthogonal",
    "b2o2bob2o$o2bo2b2o$bobo$2bo$8bo$6b3o$5bo$6bo$7b2o"],
  ["copperhead", "Copperhead", "spaceship", "zdr, 2016", "c/10 orthogonal",
    "b2o2b2o$3b2o$3b2o$obo2bobo$o6bo2$o6bo$b2o2b2o$2b4o2$3b2o$3b2o"],
  ["r-pentomino", "R-pentomino", "methuselah", "John Conway, 1970", "Five cells that settle at generation 1103",
    "b2o$2o$bo"],
  ["diehard", "Diehard", "methuselah", undefined, "Seven cells that vanish at generation 130",
    "6bo$2o$bo3b3o"],
  ["acorn", "Acorn", "methuselah", "Charles Corderman, 1971", "Seven cells that settle at generation 5206",
    "bo$3bo$2o2b3o"],
  ["rabbits", "Rabbits", "methuselah", "Andrew Trevorrow, 1986", "Nine cells that settle at generation 17331",
    "o3b3o$3o2bo$bo"],
  ["lidka", "Lidka", "methuselah", "Andrzej Okrasinski and David Bell, 2005", "Settles at generation 29055",
    "bo$obo$bo8$8bo$6bobo$5b2obo2$4b3o"],
  ["gosper-gun", "Gosper glider gun", "gun", "Bill Gosper, 1970", "The first gun: a glider every 30 generations",
    "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o"],
  ["simkin-gun", "Simkin glider gun", "gun", "Michael Simkin, 2015", "A glider every 120 generations",
    "2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$26bo4$20b2o$20bo$21b3o$23bo"],
  ["puffer-train", "Puffer train", "growth", "Bill Gosper, 1971", "Moves at c/2 and leaves a trail of debris",
    "3bo$4bo$o3bo$b4o4$o$b2o$2bo$2bo$bo3$3bo$4bo$o3bo$b4o"],
  ["ten-cell-growth", "Ten-cell infinite growth", "growth", "Paul Callahan, 1997", "Becomes a block-laying switch engine",
    "6bo$4bob2o$4bobo$4bo$2bo$obo"],
  ["replicator", "HighLife replicator", "growth", "Nathan Thompson, 1994", "Copies itself every 12 generations",
    "2b3o$bo2bo$o3bo$o2bo$3o", "B36/S23"],
  ["wireworld-clock", "WireWorld clock", "circuit", "Brian Silverman's rule, 1987", "Sends an electron every 10 generations",
    ".BA2C$C4.16C$.4C", "WireWorld"],
];
