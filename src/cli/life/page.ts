import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ParlourError, type Pattern } from "../../life/index.ts";
import { ELEMENT_SCRIPT, portableText, standalonePage } from "../../render/life/page.ts";

/** A web page that shows and runs the pattern, and needs no other file. */
export function pageOf(pattern: Pattern): string {
  const script = join(import.meta.dirname, "../web", ELEMENT_SCRIPT);
  if (!existsSync(script)) {
    throw new ParlourError(
      "app-missing",
      "The script for pages is not built. Run `npm run build`, or install Parlour again.",
    );
  }
  return standalonePage(
    pattern.name ?? `A pattern in ${pattern.rule.name}`,
    portableText(pattern),
    readFileSync(script, "utf8"),
  );
}
