import type { Lineup, LineupChoice } from "../../beats/index.ts";
import { markup } from "../markup.ts";
import { COLOURS, label, labelWidth, round, svgOf } from "./canvas.ts";
import { formatShare } from "./figures.ts";

const [ROW, TOP, GAP] = [40, 70, 10];

/** Our chance after each pair of first choices, with how often each side makes each. */
export function drawLineup({ ours, theirs, chances }: Lineup, bans: number): string {
  const nameOf = ({ decks }: LineupChoice): string => decks.join(" + ");
  const title = `Our chance, with our ${bans > 0 ? "bans" : "first decks"} as rows`;
  const [left, wide] = [
    2 * GAP + Math.max(40, labelWidth(ours.map(nameOf))),
    Math.max(56, GAP + labelWidth(theirs.map(nameOf))),
  ];
  const caption = (choice: LineupChoice, x: number, y: number, anchor: string): ReturnType<typeof markup> =>
    markup`<g text-anchor="${anchor}"><text class="ink" x="${round(x)}" y="${y}" fill="${COLOURS.ink}">${label(nameOf(choice))}</text>
<text class="muted" x="${round(x)}" y="${y + 15}" font-size="11" fill="${COLOURS.muted}">${formatShare(choice.share)}</text></g>`;
  const cells = chances.flatMap((row, a) =>
    row.map((chance, b) => {
      const [x, y, strength] = [round(left + b * wide), TOP + a * ROW, Math.min(0.6, 2 * Math.abs(chance - 0.5))];
      return markup`<rect x="${x}" y="${y}" width="${round(wide - 2)}" height="${ROW - 2}" rx="3" fill="${chance < 0.5 ? COLOURS.loss : COLOURS.win}" opacity="${(0.05 + strength).toFixed(2)}"/>
<text class="ink" x="${round(x + wide / 2)}" y="${y + 24}" text-anchor="middle" fill="${COLOURS.ink}">${formatShare(chance)}</text>`;
    }),
  );
  return svgOf(Math.max(left + wide * theirs.length, 330) + GAP, TOP + ROW * ours.length + GAP, title, [
    markup`<text class="ink" x="${GAP}" y="20" font-weight="600" fill="${COLOURS.ink}">${title}</text>`,
    ...ours.map((choice, a) => caption(choice, left - GAP, TOP + a * ROW + 16, "end")),
    ...theirs.map((choice, b) => caption(choice, left + (b + 0.5) * wide, TOP - 24, "middle")),
    ...cells,
  ]);
}
