/** A page's own rules for the element, such as its size, win over those for `:host`. */
export const STYLES = `
:host {
  display: flex;
  flex-direction: column;
  box-sizing: border-box;
  height: 22rem;
  min-height: 9rem;
  overflow: hidden;
  border: 1px solid light-dark(#d5d0c0, #33443e);
  border-radius: 0.5rem;
  background: light-dark(#f6f3e9, #16211d);
  color: light-dark(#1d2a26, #e4efe9);
  color-scheme: light dark;
  font: 0.8125rem / 1.4 system-ui, sans-serif;
  text-align: start;
  white-space: normal;
}
:host([theme="light"]) { color-scheme: light; }
:host([theme="dark"]) { color-scheme: dark; }
:host([hidden]) { display: none; }
.stage { position: relative; flex: 1; min-height: 3rem; }
canvas { position: absolute; width: 100%; height: 100%; outline-offset: -2px; cursor: grab; touch-action: pan-y; }
canvas:focus { touch-action: none; }
[part="controls"] { display: flex; flex-wrap: wrap; align-items: center; gap: 0 2px; padding: 2px; }
[part="readout"] { margin: 0 0.5rem 0 auto; font-variant-numeric: tabular-nums; white-space: nowrap; }
button, select { height: 2rem; border: 0; border-radius: 0.375rem; background: inherit; color: inherit; font: inherit; cursor: pointer; }
select { background: light-dark(#f6f3e9, #16211d); }
button { width: 2rem; padding: 0; }
button:hover { background: light-dark(#e4dfcf, #2a3a34); }
button svg { width: 1.125rem; fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; vertical-align: middle; }
@media (pointer: coarse) { button, select { height: 2.75rem; } button { width: 2.75rem; } }
[part="notes"] {
  position: absolute;
  inset: 0.5rem 0.5rem auto auto;
  box-sizing: border-box;
  max-width: min(22rem, 100% - 1rem);
  max-height: calc(100% - 1rem);
  overflow: auto;
  padding: 0.5rem 0.75rem;
  border-radius: 0.5rem;
  background: light-dark(#fff, #22302b);
  box-shadow: 0 1px 6px rgb(0 0 0 / 0.3);
  overflow-wrap: anywhere;
}
[part="notes"] > button { float: right; margin: -0.4rem -0.6rem 0 0.25rem; font-size: 1.125rem; }
[part="notes"] > svg { display: block; width: 100%; height: 5rem; margin-top: 0.5rem; fill: currentColor; }
.rotor { fill: light-dark(#c9491f, #ffa06b); }
dl { display: grid; grid-template-columns: max-content auto; clear: both; gap: 0.125rem 0.75rem; margin: 0.5rem 0 0; }
dd { margin: 0; }
[part="error"] { margin: auto; padding: 1rem; overflow: auto; overflow-wrap: anywhere; }
`;
