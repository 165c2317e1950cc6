import type { Identity } from "../../../life/index.ts";
import { exactly } from "../figures.ts";

/** What a pattern is, in a sentence. */
export function verdictOf(identity: Identity): string {
  const { kind, name, period, speed, displacement, settlesAt, finalPopulation, growth, limit } = identity;
  const beat = period ? ` of period ${exactly(period)}` : "";
  const called = (what: string): string => (name ? `${capitalised(name)}: ${what}.` : `${capitalised(what)}.`);
  const when = settlesAt === null ? "" : ` at generation ${exactly(settlesAt)}`;
  switch (kind) {
    case "still-life":
      return called("a still life");
    case "oscillator":
      return called(`an oscillator${beat}`);
    case "spaceship":
      return called(`a ${speed} spaceship${beat}, moving by (${displacement?.join(", ")})`);
    case "dies":
      return `It dies out${when}.`;
    case "settles":
      return `It settles${when}${finalPopulation === null ? "" : `, with ${exactly(finalPopulation)} cells`}.`;
    case "grows":
      return `It grows without end: ${growth ?? "steady"} growth${beat}${speed ? `, moving at ${speed}` : ""}.`;
    case "unknown":
      return `Unknown. It had not settled when the search reached its limit of ${limit ?? "work"}.`;
  }
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
