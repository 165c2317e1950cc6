import { LifeElement } from "./life-element.ts";

export type { LifeElement };

declare global {
  interface HTMLElementTagNameMap {
    "parlour-life": LifeElement;
  }
}

// A page may load the script once for each snippet on it.
if (!customElements.get("parlour-life")) customElements.define("parlour-life", LifeElement);
