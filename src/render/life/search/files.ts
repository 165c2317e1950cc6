// A census as apgsearch's log, as JSON, as a table for a spreadsheet, and as a page that needs no other file.
import manifest from "../../../../package.json" with { type: "json" };
import { formatCsv } from "../../../core/csv.ts";
import { type Find, findsOf, formatCensusLog, type Rule, type SoupCensus, storeCensus } from "../../../life/index.ts";
import { type Markup, markup } from "../../markup.ts";
import { patternSvg } from "../picture.ts";
import { counted, nameOfSoup, objectOf, rarityOf, shareOf, titleOf } from "./words.ts";

const PICTURE_PIXELS = 96;
/** Only so many of the rarest and of the commonest are drawn, which keeps a long search's page small enough to open. */
const MOST_PICTURES = 1000;

export const CENSUS_FORMATS = ["log", "json", "csv", "html"] as const;
export type CensusFormat = (typeof CENSUS_FORMATS)[number];

export function censusJson(census: SoupCensus): object {
  const longestLived = census.longestLived.map((lived) => ({ ...lived, name: nameOfSoup(census, lived.soup) }));
  return { ...storeCensus(census), longestLived, finds: findsOf(census) };
}

export function censusFile(census: SoupCensus, rule: Rule, format: CensusFormat): string {
  if (format === "log") return formatCensusLog(census, `parlour-${manifest.version}`);
  if (format === "json") return `${JSON.stringify(censusJson(census), null, 2)}\n`;
  return format === "csv" ? censusCsv(census) : censusPage(census, rule);
}

export function censusCsv(census: SoupCensus): string {
  const rows = findsOf(census).map(({ apgcode, name, count, share, rarity, samples }) => [
    ...[apgcode, name, count, share, rarity?.seen],
    samples.map((soup) => nameOfSoup(census, soup)).join(" "),
  ]);
  return formatCsv([["apgcode", "name", "count", "share", "catagolueCount", "sampleSoups"], ...rows]);
}

/** The address of a find's picture, if it has one. */
export function pictureOf(find: Find, rule: Rule): string | undefined {
  const object = objectOf(find, rule);
  return object && `data:image/svg+xml,${encodeURIComponent(patternSvg(object, { size: PICTURE_PIXELS }))}`;
}

export function censusPage(census: SoupCensus, rule: Rule): string {
  const finds = findsOf(census);
  const title = `${counted(census.soups, "soup")} of ${census.rule}, ${census.symmetry}`;
  const soupOf = (soup: number): Markup => markup`<code>${nameOfSoup(census, soup)}</code>`;
  const card = (find: Find, index: number): Markup => {
    const picture = Math.min(index, finds.length - index) < MOST_PICTURES && pictureOf(find, rule);
    return markup`<li>${picture && markup`<img src="${picture}" alt="">`}
<h3>${titleOf(find)}</h3><code>${find.apgcode}</code>
<p>${counted(find.count)} found, ${shareOf(find)}${find.rarity && markup`<br>Catagolue: ${rarityOf(find)}`}</p>
<details><summary>Soups</summary>${find.samples.map((soup) => markup`${soupOf(soup)}<br>`)}</details></li>\n`;
  };
  return String(markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>
body { max-width: 72rem; margin: 1rem auto; padding: 0 1rem; font-family: system-ui, sans-serif; overflow-wrap: anywhere; }
ul { display: grid; grid-template-columns: repeat(auto-fill, minmax(10rem, 1fr)); gap: 0.75rem; padding: 0; list-style: none; }
ul li { padding: 0.75rem; border: 1px solid #8886; border-radius: 0.5rem; }
img { width: 6rem; height: 6rem; object-fit: contain; }
h3 { margin: 0.25rem 0; font-size: 1rem; }
ul p { margin: 0.25rem 0; font-size: 0.8125rem; }
</style>
<main>
<h1>${title}</h1>
<p>From the root <code>${census.root}</code>: ${counted(census.objects, "object")} of ${counted(finds.length, "kind")}.
To see a soup, give its name to <code>parlour life watch</code>.</p>
<h2>Objects, rarest first</h2>
<ul>
${finds.map(card)}</ul>
<h2>Longest-lived soups</h2>
<ol>
${census.longestLived.map(({ soup, generations }) => markup`<li>${soupOf(soup)}: ${counted(generations, "generation")}</li>\n`)}</ol>
</main>
</html>
`);
}
