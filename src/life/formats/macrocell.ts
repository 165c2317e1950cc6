import { quote } from "../../core/text.ts";
import type { Cells } from "../cells/cells.ts";
import { TreeReader } from "./macrocell-tree.ts";
import type { Reading } from "./reading.ts";
import { HASH } from "./source.ts";

export function readMacrocell(reading: Reading): Cells {
  const { source } = reading;
  reading.skipProse(/^\[M2\]/i);
  source.skipLine();
  while (source.skipBlanks() === HASH) readKeyword(reading);
  const tree = new TreeReader(reading);
  for (let first = source.skipBlanks(); first !== undefined; first = source.skipBlanks()) {
    if (first !== HASH) tree.readNode(first);
    else if (/^#[RG]\s/i.test(source.glance()))
      throw source.fault("The rule and the generation belong above the nodes.");
    else reading.noteTagged(reading.readRemark());
  }
  return tree.finish();
}

function readKeyword(reading: Reading): void {
  const { source } = reading;
  const line = reading.readRemark();
  const [, key, value = ""] = /^#([RG])(?![a-z]{2})\s*(.+)/i.exec(line.text) ?? [];
  if (key === undefined) reading.noteTagged(line);
  else if (key.toUpperCase() === "R") reading.declareRule({ text: value, at: line.at });
  else if (/^\d[\d,]*$/.test(value)) reading.generation = source.integer(value, line);
  else throw source.fault(`The generation should be a whole number, not ${quote(value)}.`, line.at);
}
