import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Random } from "../../src/core/random.ts";
import { gollyFolder } from "./processes.ts";

export interface Workload {
  readonly name: string;
  readonly generations: bigint;
  /** The quicker of bgolly's algorithms for it. */
  readonly algorithm: string;
  /** Gives the pattern's path, after writing it in `folder` if need be. */
  file(folder: string): string;
}

/** Writes a square of cells, each alive with chance 1/2, as RLE. */
export function writeSoup(folder: string, side: number, rule: string): string {
  const random = Random.seeded(side);
  const rows = Array.from({ length: side }, () => {
    const cells = Array.from({ length: side }, () => (random.below(2) ? "o" : "b")).join("");
    return cells.replace(/b{2,}|o{2,}/g, (run) => `${run.length}${run[0]}`).replace(/.{0,68}[bo]/g, "$&\n");
  });
  const path = join(folder, `soup-${side}-${rule.replace(/\W/g, "_")}.rle`);
  writeFileSync(path, `x = ${side}, y = ${side}, rule = ${rule}\n${rows.join("$")}!\n`);
  return path;
}

function soup(rule: string, side: number, generations: bigint, algorithm = "QuickLife"): Workload {
  return {
    name: `\`${rule}\` soup, ${side} square`,
    generations,
    algorithm,
    file: (folder) => writeSoup(folder, side, rule),
  };
}

/** Releases of Golly keep a pattern in different folders, so it is found by its name. */
function fromGolly(name: string, generations: bigint, algorithm = "HashLife"): Workload {
  const file = (): string => {
    const patterns = gollyFolder("Patterns");
    const path = readdirSync(patterns, { recursive: true, encoding: "utf8" }).find((path) => basename(path) === name);
    if (!path) throw new Error(`${name} is not in ${patterns}.`);
    return join(patterns, path);
  };
  return { name: `\`${name}\``, generations, algorithm, file };
}

const LARGE_FOLDER = join(process.env.PARLOUR_DATA ?? join(import.meta.dirname, "../../../shared/data"), "life/large");

function large(name: string, generations: bigint): Workload {
  return { name: `\`${name}\``, generations, algorithm: "HashLife", file: () => join(LARGE_FOLDER, `${name}.mc.gz`) };
}

/** The large patterns that people really run. They belong to others, and are not in the repository. */
export function largeWorkloads(): Workload[] {
  if (!existsSync(LARGE_FOLDER)) {
    console.log(`The large patterns were skipped: ${LARGE_FOLDER} is missing. Set PARLOUR_DATA.`);
    return [];
  }
  return [
    large("centipede", 2n ** 10n),
    large("gemini", 2n ** 18n),
    large("caterloopillar-c17", 2n ** 12n),
    large("pi", 2n ** 30n),
    large("0hd-demonoid-p438852", 2n ** 17n),
    large("linear-propagator-p237228340", 2n ** 24n),
  ];
}

/** From Golly 5's collection. No constant was chosen by looking at these. */
export const UNTUNED: readonly Workload[] = [
  soup("B36/S23", 3000, 3000n),
  soup("B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e", 1500, 4000n),
  fromGolly("hexadecimal.mc.gz", 2n ** 18n),
  fromGolly("unlimited-novelty.mc", 2n ** 18n),
  fromGolly("nick-gotts-1.mc", 2n ** 20n),
  fromGolly("high-bandwidth-telegraph.rle.gz", 2n ** 19n),
  fromGolly("metapixel-p216-gun.mc.gz", 2n ** 20n),
  fromGolly("demonoid-c512-hashlife-friendly.mc.gz", 2n ** 19n),
];

export const WORKLOADS: readonly Workload[] = [
  soup("B3/S23", 4096, 2048n),
  soup("B3/S23", 2048, 16384n),
  soup("B3678/S34678", 2048, 8192n),
  soup("B34kz5e7c8/S23-a4ityz5k", 2048, 2048n),
  soup("B3/S23:T1024,1024", 1024, 2048n),
  soup("345/2/4", 512, 256n, "Generations"),
  soup("R5,C0,M1,S34..58,B34..45,NM:T1024,1024", 1024, 512n, "Larger than Life"),
  fromGolly("metacatacryst.mc", 2n ** 32n),
  fromGolly("metapixel-galaxy.mc.gz", 2n ** 24n),
  fromGolly("gotts-dots.mc", 2n ** 30n),
  fromGolly("primes.mc", 2n ** 22n, "RuleLoader"),
];

/** The families that Golly 3.3 lacks, and JvN. */
export const FAMILIES: readonly Workload[] = [
  soup("LifeSuper", 512, 1024n, "Super"),
  soup("LifeInvestigator", 512, 1024n, "Super"),
  ...[
    "R2,C2,S2-3,B2,N3",
    "R1,C2,S3-4,B4-6,NL",
    "R3,C2,S70-130,B75-105,NG",
    "R2,C2,S4,6-9,B6-8,N@03ddef",
    "R1,C2,S1-2,7-8,12,15,18,20,B7,11-13,20,NW515101515",
    "R1,C6,S8-16,B6,NW111101111,031012",
    "R2,C2,S3-5,B0-2",
  ].map((rule) => soup(`${rule}:T1024,1024`, 1024, 256n, "Larger than Life")),
  fromGolly("triangular-grid-orthogonal-solid-ship.rle", 2048n, "Larger than Life"),
  fromGolly("small-JvN-self-replicator.rle", 2n ** 16n, "JvN"),
  fromGolly("Boustrophedon-replicator.rle", 2n ** 16n, "JvN"),
  fromGolly("N-compressed-replicator.rle", 2n ** 20n, "JvN"),
];

/** Chaos that burns out and leaves ash and gliders: no one engine suits the whole run. */
export const CHANGING: Workload = soup("B3/S23", 512, 10n ** 9n, "HashLife");
