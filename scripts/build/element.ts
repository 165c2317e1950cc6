import { treeshake } from "./bundles.ts";
import { licencesText, packagesOf } from "./web-licences.ts";

/** `<parlour-life>` as one classic script in ASCII, so that it works from a file, under any page's encoding, and inside a page. */
export async function elementScript(): Promise<string> {
  const { build } = await import("rolldown");
  const { output } = await build({
    input: "src/web/life/element/define.ts",
    platform: "browser",
    // The board's parts need signals, but not the Preact that comes with them.
    resolve: { alias: { "@preact/signals": "@preact/signals-core" } },
    treeshake,
    write: false,
    output: { format: "iife", minify: true, codeSplitting: false, comments: false },
  });
  const [{ code, moduleIds }] = output;
  const script = `${code}\n/*!\n${licencesText(new Set(packagesOf(moduleIds))).replaceAll("*/", "* /")}\n*/\n`;
  if (/<\/script|<!--/i.test(script)) throw new Error("The element's script would end a page's <script> early");
  return script.replace(
    /[\u0080-\uFFFF]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
