import type { Needed } from "../../bowling/index.ts";

export function describeNeeded(needed: Needed, target: number): string {
  if (needed.status !== "possible")
    return needed.status === "reached" ? `${target} is safe.` : `${target} is out of reach.`;
  const least = needed.nextBall > 0 ? ` The next ball must be at least ${needed.nextBall}.` : "";
  return `The quickest way to ${target} is ${needed.marks.join(" ")}.${least}`;
}
