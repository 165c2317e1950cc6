import { computed, effect, signal } from "@preact/signals";
import { Preference } from "./storage/preference.ts";

export type Theme = "light" | "dark";

const choice = new Preference<Theme | "system">("theme", {
  version: 1,
  empty: "system",
  parse: (data) => (data === "light" || data === "dark" ? data : "system"),
});

const systemTheme = signal<Theme>("light");

export const theme = computed<Theme>(() => (choice.value === "system" ? systemTheme.value : choice.value));

export function followTheme(): void {
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  prefersDark.onchange = () => {
    systemTheme.value = prefersDark.matches ? "dark" : "light";
  };
  systemTheme.value = prefersDark.matches ? "dark" : "light";
  effect(() => {
    document.documentElement.dataset.theme = theme.value;
  });
}

/** Switching back to the system's own theme follows the system again. */
export function switchTheme(): void {
  const next = theme.value === "dark" ? "light" : "dark";
  choice.value = next === systemTheme.value ? "system" : next;
}
