import { Observable, useObserved } from "./observable.ts";
import { Store } from "./store.ts";

export type Theme = "light" | "dark";

const choice = new Store<Theme | "system">({
  name: "theme",
  label: "your choice of theme",
  version: 1,
  empty: "system",
  parse: (data) => (data === "light" || data === "dark" ? data : "system"),
});

const theme = new Observable<Theme>("light");

function darkPreference(): MediaQueryList {
  return matchMedia("(prefers-color-scheme: dark)");
}

function systemTheme(): Theme {
  return darkPreference().matches ? "dark" : "light";
}

export function followTheme(): void {
  const apply = (): void => {
    const current = choice.value === "system" ? systemTheme() : choice.value;
    document.documentElement.dataset.theme = current;
    theme.value = current;
  };
  apply();
  choice.state.subscribe(apply);
  darkPreference().addEventListener("change", apply);
}

/** Switching back to the system's own theme follows the system again. */
export function switchTheme(): void {
  const next = theme.value === "dark" ? "light" : "dark";
  choice.set(next === systemTheme() ? "system" : next);
}

/** For a canvas, which must be painted again when the theme changes. */
export function useTheme(): Theme {
  return useObserved(theme);
}
