import { ParlourError } from "../../core/errors.ts";
import { quote } from "../../core/text.ts";
import { CellsBuilder } from "../cells/builder.ts";
import type { Cells } from "../cells/cells.ts";
import { PATTERN_LIMITS } from "./limits.ts";
import type { Reading } from "./reading.ts";
import { HASH } from "./source.ts";
import { decodeWechsler, isWechsler } from "./wechsler.ts";

const CODE = /^(?:\S+?\/object\/)?x([spq])(\d+)_([^/]*)(?:\/(.+?))?\/?$/i;

/** Reads a code such as `xq4_153`, which a rule may follow after a slash, or the address of its page on Catagolue. */
export function readApgcode(reading: Reading): Cells {
  const { source } = reading;
  while (source.skipBlanks() === HASH) reading.noteTagged(reading.readRemark());
  const { text, at } = source.readLine();
  if (text.length > PATTERN_LIMITS.apgcodeLength) {
    throw source.pastLimit("The apgcode", PATTERN_LIMITS.apgcodeLength, "characters", at);
  }
  const [, kind, figure, body = "", rule] = CODE.exec(text) ?? [];
  if (!kind) {
    const message = `${quote(text)} holds no cells. Only codes that start with xs, xp or xq do.`;
    throw new ParlourError("not-a-pattern", message, source.placeOf(at));
  }
  if (!isWechsler(body.toLowerCase())) throw source.fault(`${quote(body)} is not the body of an apgcode.`, at);
  if (rule) reading.declareRule({ text: rule, at });
  if (source.skipBlanks() !== undefined) reading.ignore(source.readLine());

  const cells = decodeWechsler(body.toLowerCase());
  if (kind.toLowerCase() === "s" && Number(figure) !== cells.length) {
    reading.warn("wrong-population", `The code claims ${figure} cells, but holds ${cells.length}.`, at);
  }
  const builder = new CellsBuilder(reading.states);
  for (const [x, y, state] of cells) {
    if (state >= reading.states) throw reading.badState(state, at);
    builder.run(x, y, 1, state);
  }
  return builder.build();
}
