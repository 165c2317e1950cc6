import { useEffect, useState } from "preact/hooks";

/** `#/life/elementary?rule=30` has the game `life`, the path `["elementary"]` and one parameter. */
export interface Route {
  readonly game: string;
  readonly path: readonly string[];
  readonly params: URLSearchParams;
}

export interface ViewProps {
  readonly route: Route;
}

export function parseRoute(hash: string): Route {
  const [, place = "", query = ""] = /^#?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  const [game = "", ...path] = place.split("/").filter(Boolean).map(decodePart);
  return { game: game.toLowerCase(), path, params: new URLSearchParams(query) };
}

function decodePart(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

export function formatRoute({ game, path, params }: Route): string {
  const query = String(params);
  return `#/${[game, ...path].map(encodeURIComponent).join("/")}${query && `?${query}`}`;
}

/** Goes to an address such as `#/bowling/league`. With `replace`, Back skips the present one. */
export function navigate(hash: string, options: { readonly replace?: boolean } = {}): void {
  if (options.replace) location.replace(hash);
  else location.hash = hash;
}

export function useRoute(): Route {
  const [route, setRoute] = useState(() => parseRoute(location.hash));
  useEffect(() => {
    const follow = (): void => setRoute(parseRoute(location.hash));
    if (formatRoute(parseRoute(location.hash)) !== formatRoute(route)) follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return route;
}
