import { eachRun } from "../cells/runs.ts";
import type { Pattern } from "../pattern.ts";
import type { Output } from "./output.ts";
import { rleTagOf } from "./tags.ts";

const LINE_LENGTH = 70;

export function writeRle(output: Output, pattern: Pattern): void {
  const { rule, generation } = pattern;
  const { left, top, right, bottom } = pattern.bounds ?? { left: 0n, top: 0n, right: -1n, bottom: -1n };
  // On a bounded grid, cells with no position would be centred.
  if (left !== 0n || top !== 0n || generation !== 0n || rule.grid) {
    output.line(`#CXRLE Pos=${left},${top}${generation === 0n ? "" : ` Gen=${generation}`}`);
  }
  writeTaggedRemarks(output, pattern);
  output.line(`x = ${right - left + 1n}, y = ${bottom - top + 1n}, rule = ${rule.name}`);

  const tags = Array.from({ length: rule.states }, (_, state) => rleTagOf(state, rule.states));
  let lineStart = output.length;
  const item = (count: number, tag = ""): void => {
    if (count === 0) return;
    const digits = count === 1 ? "" : String(count);
    if (output.length - lineStart + digits.length + tag.length > LINE_LENGTH) {
      output.ascii("\n");
      lineStart = output.length;
    }
    output.ascii(digits);
    output.ascii(tag);
  };
  let [column, row] = [0, 0];
  eachRun(pattern.cells, (x, y, length, state) => {
    item(y - row, "$");
    item(y > row ? x : x - column, tags[0]);
    item(length, tags[state]);
    column = x + length;
    row = y;
  });
  item(1, "!");
  output.ascii("\n");
  if (rule.source) output.line(`\n${rule.source.trim()}`);
}

export function writeTaggedRemarks(output: Output, { name, author, comments }: Pattern): void {
  output.remarks("#N ", [name]);
  output.remarks("#O ", [author]);
  output.remarks("#C ", comments);
}
