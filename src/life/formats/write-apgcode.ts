import { ParlourError, type Problem } from "../../core/errors.ts";
import { bodyOf } from "../apgcode/states.ts";
import { identify } from "../identify/identify.ts";
import type { Pattern } from "../pattern.ts";
import type { Output } from "./output.ts";

/** A code says what its object is, so the pattern has to be run to write one. */
export function writeApgcode(output: Output, pattern: Pattern, warnings: Problem[]): void {
  const { apgcode } = pattern.bounds ? identify(pattern) : { apgcode: "xs0_0" };
  if (!apgcode?.startsWith("x")) {
    const message = "Only a small still life, oscillator or spaceship has an apgcode. Write this pattern as RLE.";
    throw new ParlourError("no-apgcode", message);
  }
  const cells = pattern.cellsIn();
  if (apgcode.slice(apgcode.indexOf("_") + 1) !== bodyOf(cells, pattern.rule, Number((cells.left + cells.top) & 1n))) {
    warnings.push({
      code: "phase-lost",
      message: "An apgcode holds an object's standard phase and orientation, not this one.",
    });
  }
  output.line(apgcode);
}
