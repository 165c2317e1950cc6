import { signal } from "@preact/signals";
import {
  type Identity,
  type Integer,
  ParlourError,
  type ParsedPattern,
  parseGenerations,
  parsePattern,
  readPattern,
} from "../../../life/index.ts";
import type { Theme } from "../../kit/theme.ts";
import { SPEEDS, type Speed, USUAL_SPEED } from "../speeds.ts";
import { html } from "./dom.ts";
import { STYLES } from "./styles.ts";
import { describeError, Viewer } from "./viewer.ts";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");
const sheet = new CSSStyleSheet();
sheet.replaceSync(STYLES);

/** `<parlour-life>`: shows and runs the pattern in its text or at its `src`. It reads nothing until it is first in view. */
export class LifeElement extends HTMLElement {
  static readonly observedAttributes: readonly string[] = ["src", "rule", "speed", "theme"];

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #speed = signal(USUAL_SPEED);
  readonly #theme = signal<Theme>("light");
  readonly #sight = new IntersectionObserver((entries) => this.#setInView(entries.at(-1)?.isIntersecting ?? false));
  readonly #text = new MutationObserver(() => this.#forget());
  #connection: AbortController | undefined;
  #isInView = false;
  /** The reading of the present text or `src`, from when it starts until either changes. */
  #reading: { readonly viewer: Promise<Viewer | undefined>; readonly end: AbortController } | undefined;
  #viewer: Viewer | undefined;

  constructor() {
    super();
    this.#root.adoptedStyleSheets = [sheet];
    this.#text.observe(this, { childList: true, characterData: true, subtree: true });
  }

  /** These are undefined until the pattern has been read. */
  get generation(): bigint | undefined {
    return this.#viewer?.player.now.value.generation;
  }

  get population(): bigint | undefined {
    return this.#viewer?.player.now.value.population;
  }

  async play(): Promise<void> {
    (await this.#read())?.player.play();
  }

  async pause(): Promise<void> {
    (await this.#read())?.player.pause();
  }

  /** The generations are made over the next frames in which the element is in view. */
  async step(generations: Integer | string = 1): Promise<void> {
    const count = parseGenerations(String(generations));
    (await this.#read())?.player.step(count);
  }

  async rewind(): Promise<void> {
    (await this.#read())?.rewind();
  }

  /** Shows what the pattern is, and gives it, unless the user stops it first. */
  async identify(): Promise<Identity | undefined> {
    return (await this.#read())?.identify();
  }

  connectedCallback(): void {
    this.#connection = new AbortController();
    prefersDark.addEventListener("change", () => this.#chooseTheme(), { signal: this.#connection.signal });
    this.#chooseTheme();
    this.#sight.observe(this);
  }

  disconnectedCallback(): void {
    this.#connection?.abort();
    this.#sight.disconnect();
    this.#setInView(false);
  }

  attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    if (name === "theme") this.#chooseTheme();
    else if (name === "speed") this.#speed.value = speedNear(value);
    else if (value !== before) this.#forget();
  }

  #chooseTheme(): void {
    const chosen = this.getAttribute("theme");
    this.#theme.value = chosen === "light" || chosen === "dark" ? chosen : prefersDark.matches ? "dark" : "light";
  }

  #setInView(isInView: boolean): void {
    this.#isInView = isInView;
    this.#viewer?.setShown(isInView);
    if (isInView) void this.#read();
  }

  #forget(): void {
    this.#reading?.end.abort();
    [this.#reading, this.#viewer] = [undefined, undefined];
    this.#root.replaceChildren();
    if (this.#isInView) void this.#read();
  }

  #read(): Promise<Viewer | undefined> {
    // A script may have changed the text just now, before the observer has been told.
    if (this.#text.takeRecords().length > 0) this.#forget();
    if (!this.#reading) {
      const end = new AbortController();
      this.#reading = { viewer: this.#show(end.signal), end };
    }
    return this.#reading.viewer;
  }

  async #show(end: AbortSignal): Promise<Viewer | undefined> {
    try {
      const parsed = await this.#pattern(end);
      if (end.aborted) return undefined;
      const viewer = new Viewer(parsed, this.#speed, this.#theme, end);
      this.#viewer = viewer;
      this.#root.replaceChildren(...viewer.nodes);
      viewer.setShown(this.#isInView);
      if (this.hasAttribute("autoplay") && !prefersStillness.matches) viewer.player.play();
      this.dispatchEvent(new Event("load"));
      return viewer;
    } catch (error) {
      if (end.aborted) return undefined;
      const message = describeError(error);
      this.#root.replaceChildren(html("p", { part: "error", role: "alert" }, message));
      this.dispatchEvent(new ErrorEvent("error", { error, message }));
      return undefined;
    }
  }

  async #pattern(end: AbortSignal): Promise<ParsedPattern> {
    const [src, rule] = [this.getAttribute("src"), this.getAttribute("rule") ?? undefined];
    if (src) return readPattern(await fetched(src, end), { rule });
    // Until the page has been parsed, the text may be only a part.
    if (document.readyState === "loading")
      await new Promise((resolve) => document.addEventListener("readystatechange", resolve, { once: true }));
    return parsePattern(this.textContent ?? "", { rule });
  }
}

async function fetched(src: string, signal: AbortSignal): Promise<Uint8Array> {
  const response = await fetch(src, { signal }).catch(() => undefined);
  if (response?.ok) return new Uint8Array(await response.arrayBuffer());
  const cause = response
    ? `The server answered ${response.status}.`
    : "It is out of reach, or its host does not let other sites read it.";
  throw new ParlourError("cannot-read", `The pattern could not be fetched. ${cause}`, { file: src });
}

/** The speed nearest to so many generations a second. */
function speedNear(text: string | null): Speed {
  if (text?.toLowerCase() === "exponential") return SPEEDS.find(({ isExponential }) => isExponential) ?? USUAL_SPEED;
  const wanted = Number(text);
  if (!(wanted > 0)) return USUAL_SPEED;
  const distance = ({ step, stepsPerSecond }: Speed): number =>
    Math.abs(Math.log((Number(step) * stepsPerSecond) / wanted));
  return SPEEDS.reduce((best, speed) => (distance(speed) < distance(best) ? speed : best));
}
