import { useEffect, useState } from "preact/hooks";
import type { Problem } from "../../core/errors.ts";
import { problemOf } from "../kit/problems.ts";

interface Loaded<Value> {
  readonly value?: Value;
  readonly problem?: Problem;
}

/** The outcome of the latest `load`, which runs again when an input changes. The one before it stays until then. */
export function useLoaded<Value>(
  load: () => Promise<Value>,
  inputs: readonly unknown[],
): Loaded<Value> & { readonly isCurrent: boolean } {
  const [loaded, setLoaded] = useState<Loaded<Value> & { readonly inputs?: readonly unknown[] }>({});
  useEffect(() => {
    let isLatest = true;
    load()
      .then(
        (value): Loaded<Value> => ({ value }),
        (error) => ({ problem: problemOf(error) }),
      )
      .then((outcome) => isLatest && setLoaded({ ...outcome, inputs }));
    return () => {
      isLatest = false;
    };
  }, [...inputs]);
  return { ...loaded, isCurrent: inputs.every((input, index) => input === loaded.inputs?.[index]) };
}
