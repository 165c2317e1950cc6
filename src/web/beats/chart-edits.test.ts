import { expect, test } from "vitest";
import { editChart, parseRelation } from "../../beats/index.ts";
import { withPairsChanged } from "./chart-edits.ts";

function edited(text, value) {
  const { chart } = parseRelation(text);
  return withPairsChanged({ text }, editChart(chart, "Ant", "Bee", value), [["Ant", "Bee"]])?.text;
}

/** In each, «old→new» marks what must change. */
test.each([
  [
    "a title and notes",
    6.5,
    'Season 3\n\nvs,Tier,Ant,Bee,Cat,Notes\nAnt,S,-,«6→6.5»,4,"slow, but\ntough"\nBee,A,«4→3.5»,-,7,\nCat,B,6,3,-,new\n',
  ],
  ["tabs, a margin and CRLF", 7, "\t\tAnt\tBee\tCat\r\n\tAnt\t5\t«6→7»\t4\r\n\tBee\t«4→3»\t5\t7\r\n\tCat\t6\t3\t5"],
  ["columns in another order", 7, ",Cat,Ant,Bee\nAnt,4,5,«6→7»\nBee,7,«4→3»,5\nCat,5,6,3\n"],
  ["decimal commas", 6.5, ";Ant;Bee;Cat\nAnt;5;«6→6,5»;4,5\nBee;«4→3,5»;5;7\nCat;5,5;3;5\n"],
  [
    "quotes",
    70,
    '"","Ant","Bee","Cat"\n"Ant","50%","«60→70»%","40%"\n"Bee","«40→30»%","50%","70%"\n"Cat","60%","30%","50%"\n',
  ],
  ["odds", 7, "\tAnt\tBee\tCat\nAnt\t-\t«6-4→7-3»\t4-6\nBee\t«4-6→3-7»\t-\t7-3\nCat\t6-4\t3-7\t-\n"],
  [
    "Markdown",
    6.5,
    "# Chart\n\n|     | Ant | Bee | Cat |\n|---|---|---|---|\n| **Ant** | 5   | «6  →6.5» | 4   |\n| **Bee** | «4  →3.5» | 5   | 7   |\n| **Cat** | 6   | 3   | 5   |\n",
  ],
  ["spaces", 7, "     Ant  Bee  Cat\nAnt  5    «6→7»    4\nBee  «4→3»    5    7\nCat  6    3    5\n"],
  ["one triangle", 70, ",Ant,Bee,Cat\nAnt,50,«60→70»,40\nBee,,50,70\nCat,,,50\n"],
  ["an unknown pair", 7, ",Ant,Bee,Cat\nAnt,5,«→7»,4\nBee,«?→3»,5,7\nCat,6,3,5\n"],
  [
    "a list of counts",
    75,
    "deck,opponent,wins,losses,note\nBee,Ant,«8→5»,«12→15»,close\nAnt,Cat,9,11,\nBee,Cat,14,6,x\n",
  ],
  ["a list of rates", 62.5, "deck,opponent,win rate,patch\nAnt,Bee,«60→62.5»%,one\nAnt,Cat,45%,one\nBee,Cat,70%,two\n"],
])("an edit changes only its pair's cells, with %s", (_, value, marked) => {
  const side = (which) => marked.replace(/«(.*?)→(.*?)»/g, which);
  expect(edited(side("$1"), value)).toBe(side("$2"));
});

test.each([
  ["a log of single matches", "winner,loser\nAnt,Bee\nBee,Ant\nAnt,Bee\nBee,Cat\nCat,Ant\n"],
  [
    "a pair that is counted over two rows",
    "deck,opponent,wins,losses\nAnt,Bee,3,1\nAnt,Bee,2,2\nAnt,Cat,1,3\nBee,Cat,3,1\n",
  ],
])("%s has no cell to change", (_, text) => {
  expect(edited(text, 25)).toBeUndefined();
});
