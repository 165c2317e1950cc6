// Local and session storage, which throw at any touch where the browser forbids them or they are full.

type Area = "localStorage" | "sessionStorage";

export function readItem(key: string, area: Area = "localStorage"): string | undefined {
  try {
    return globalThis[area].getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Stores a text, or with none removes the item. Says whether it could. */
export function writeItem(key: string, text: string | undefined, area: Area = "localStorage"): boolean {
  try {
    if (text === undefined) globalThis[area].removeItem(key);
    else globalThis[area].setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** The keys and texts in local storage whose keys start so. */
export function itemsUnder(prefix: string): [key: string, text: string][] {
  try {
    return Object.entries<string>(localStorage).filter(([key]) => key.startsWith(prefix));
  } catch {
    return [];
  }
}
