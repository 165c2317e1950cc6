import type { Identity, Tiling } from "../../../life/index.ts";
import { drawAnatomy } from "../../../render/life/anatomy.ts";
import { statisticsOf } from "../../../render/life/identity.ts";
import { exactly } from "../figures.ts";
import { capitalised, verdictOf } from "../panels/verdict.ts";
import { html, svg } from "./dom.ts";

const MOST_OBJECTS = 50;

/** What `identify` found, to be read. */
export function findingsOf(identity: Identity, tiling: Tiling): Node[] {
  const { kind, apgcode, anatomy, objects } = identity;
  const drawing = anatomy && drawAnatomy(anatomy, tiling);
  const census = kind === "settles" ? (objects ?? []).slice(0, MOST_OBJECTS) : [];
  const facts = [
    ...(apgcode ? [["apgcode", apgcode]] : []),
    ...statisticsOf(identity).map(([label, value]) => [capitalised(label), value]),
    ...census.map((object) => [exactly(object.count), object.name ?? object.apgcode]),
  ];
  const picture =
    drawing &&
    svg(
      "svg",
      { viewBox: drawing.viewBox, role: "img", "aria-label": "The rotor, in orange, and the stator" },
      svg("path", { class: "rotor", transform: drawing.transform, d: drawing.rotor }),
      svg("path", { transform: drawing.transform, d: drawing.stator }),
    );
  const list = html("dl", {}, ...facts.flatMap(([label, value]) => [html("dt", {}, label), html("dd", {}, value)]));
  return [html("strong", {}, verdictOf(identity)), ...(picture ? [picture] : []), ...(facts.length > 0 ? [list] : [])];
}
