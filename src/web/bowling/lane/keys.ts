import { useLayoutEffect } from "preact/hooks";
import type { BallDetail, Turn } from "../../../bowling/index.ts";

interface Actions {
  bowl(ball: BallDetail): void;
  undo(): void;
}

/** A digit, X, / or - bowls a ball that is legal, and Backspace undoes. Fields and dialogs keep their own keys. */
export function useBallKeys(turn: Turn | null, { bowl, undo }: Actions): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const isTyping =
        event.target instanceof Element && event.target.closest("dialog, select, input:not([type=radio])");
      if (isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      const count = turn ? countFor(event.key, turn) : undefined;
      if (event.key === "Backspace") undo();
      else if (count !== undefined) bowl({ count });
      else return;
      event.preventDefault();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}

function countFor(key: string, { first, counts }: Turn): number | undefined {
  if (key.toLowerCase() === (first ? "x" : "/")) return counts.at(-1);
  return counts.find((count) => String(count) === (key === "-" ? "0" : key));
}
