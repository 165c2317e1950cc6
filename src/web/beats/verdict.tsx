import type { JSX } from "preact";
import type { Analysis } from "../../beats/index.ts";

/** The verdict's first word as a heading, and the rest beneath it. */
export function Verdict({ analysis }: { readonly analysis: Analysis }): JSX.Element {
  const { verdict } = analysis;
  const [, word = "", rest = verdict] = /^(\w+): (.*)$/s.exec(verdict) ?? [];
  const isBalanced = word === "Balanced";
  return (
    <div class={`beats-verdict ${isBalanced ? "good" : "warning"}`}>
      {word && <h2>{word}</h2>}
      <p>
        {word ? rest.replace(/^(all|only|every) /, (start) => start.charAt(0).toUpperCase() + start.slice(1)) : rest}
      </p>
    </div>
  );
}
