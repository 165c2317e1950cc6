import { expect, test } from "vitest";
import { analyze, builtInGame, chartOfGame, createChart, parseChart } from "../../beats/index.ts";
import { formatShare, notesOn } from "./figures.ts";
import { drawPicture, PICTURES } from "./picture.ts";

const count = (svg, pattern) => svg.split(pattern).length - 1;

test("the graph has a disc for each move and an arrow for each win, dimmed where a move is unplayed", async () => {
  const chart = chartOfGame(builtInGame("well"));
  const svg = drawPicture("graph", chart, await analyze(chart));
  expect(
    ["<circle", 'circle class="hollow"', 'path class="win"', 'path class="muted"'].map((part) => count(svg, part)),
  ).toEqual([4, 1, 3, 3]);
});

test("the heat map marks both cells of a doubtful pair, and of an unknown one", () => {
  const svg = drawPicture("heat-map", parseChart(",a,b,c,d\na,,6,7,4\nb,4.5,,,6\nc,3,,,5\nd,6,4,5,"));
  expect([count(svg, 'class="doubt"'), count(svg, ">?<")]).toEqual([4, 2]);
});

test.each(PICTURES)("markup in a name stays text in the %s, and every figure is a number", async (picture) => {
  for (const chart of [
    createChart(
      ['"><script>', "a&b"],
      [
        [0, 1e30],
        [-1e30, 0],
      ],
    ),
    createChart(["a&b"], [[0]]),
  ]) {
    const svg = drawPicture(picture, chart, await analyze(chart));
    expect(svg).toContain("a&amp;b");
    expect(svg).not.toMatch(/<script|NaN|Infinity|undefined/);
  }
});

test("a share never rounds to all or nothing", () => {
  expect([0, 1e-4, 1 / 3, 0.9999, 1].map(formatShare)).toEqual(["0%", "0.01%", "33.3%", ">99.9%", "100%"]);
});

test("the notes give the value of a game with roles", async () => {
  const chart = parseChart("3,-1\n-2,1", { roles: true });
  expect(notesOn(await analyze(chart), chart)[0]).toBe("The row player earns 0.1429 under best play (exactly 1/7).");
});
