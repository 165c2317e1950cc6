/** `name` is the character typed ("q", "+"), or one of "space", "enter", "escape", "left", "page-up" and the like. */
export interface Key {
  readonly name: string;
  /** Only a terminal with the kitty keyboard protocol tells a repeat from a press, or reports a release. */
  readonly action: "press" | "repeat" | "release";
  readonly ctrl: boolean;
}

export type TerminalInput =
  | { readonly type: "key"; readonly key: Key }
  | { readonly type: "focus-lost" }
  | { readonly type: "keyboard-protocol"; readonly reportsReleases: boolean };

const ESCAPE = "\x1b";
/** What follows an escape in a control sequence: its introducer, parameters and final letter. */
const SEQUENCE = /^[[O]([0-?]*)[ -/]*([@-~])/;
const UNFINISHED_SEQUENCE = /^([[O][ -?]{0,64})?$/;

const BY_LETTER: Readonly<Record<string, string>> = { A: "up", B: "down", C: "right", D: "left", F: "end", H: "home" };
const BY_NUMBER: Readonly<Record<string, string>> = { 1: "home", 3: "delete", 4: "end", 5: "page-up", 6: "page-down" };
const BY_CODE: Readonly<Record<number, string>> = {
  8: "backspace",
  9: "tab",
  10: "enter",
  13: "enter",
  27: "escape",
  32: "space",
  127: "backspace",
  // The kitty protocol gives the keypad codes of its own.
  57400: "1",
  57401: "2",
  57412: "-",
  57413: "+",
  57414: "enter",
  57417: "left",
  57418: "right",
  57419: "up",
  57420: "down",
};
const LAST_ASCII_CODE = 127;
const FIRST_PRIVATE_CODE = 57344;
const ACTIONS = ["press", "repeat", "release"] as const;
const CTRL_MODIFIER = 4;
const EVENT_TYPES_FLAG = 2;

/** Turns a terminal's input, however it is cut into chunks, into keys. It reads both the classic and the kitty forms. */
export class KeyDecoder {
  #pending = "";

  /** Whether the input so far ends inside a sequence. If no more follows soon, call `flush`. */
  get isWaiting(): boolean {
    return this.#pending !== "";
  }

  push(chunk: string): TerminalInput[] {
    const inputs: TerminalInput[] = [];
    this.#pending += chunk;
    while (this.#pending !== "") {
      const escaped = this.#pending.startsWith(ESCAPE) ? this.#pending.slice(1) : undefined;
      if (escaped !== undefined && UNFINISHED_SEQUENCE.test(escaped)) break;
      const sequence = SEQUENCE.exec(escaped ?? "");
      const code = this.#pending.codePointAt(0) ?? 0;
      const input = sequence ? decodeSequence(sequence[1] ?? "", sequence[2] ?? "") : decodeCharacter(code);
      if (input) inputs.push(input);
      this.#pending = this.#pending.slice(sequence ? 1 + sequence[0].length : String.fromCodePoint(code).length);
    }
    return inputs;
  }

  /** An escape that nothing followed was the Escape key. */
  flush(): TerminalInput[] {
    const wasEscapeKey = this.#pending === ESCAPE;
    this.#pending = "";
    return wasEscapeKey ? [press("escape")] : [];
  }
}

function press(name: string, ctrl = false): TerminalInput {
  return { type: "key", key: { name, action: "press", ctrl } };
}

function decodeCharacter(code: number): TerminalInput {
  const name = BY_CODE[code];
  if (name !== undefined) return press(name);
  return code < 32 ? press(String.fromCharCode(code + 64).toLowerCase(), true) : press(String.fromCodePoint(code));
}

function decodeSequence(parameters: string, final: string): TerminalInput | undefined {
  if (final === "O" && parameters === "") return { type: "focus-lost" };
  if (final === "u" && parameters.startsWith("?")) {
    return { type: "keyboard-protocol", reportsReleases: (Number(parameters.slice(1)) & EVENT_TYPES_FLAG) !== 0 };
  }
  const [codes = "", state = ""] = parameters.split(";");
  const name = final === "u" ? kittyName(codes) : final === "~" ? BY_NUMBER[codes] : BY_LETTER[final];
  if (name === undefined) return undefined;
  const [modifiers, action] = state.split(":").map((field) => Number(field || 1) - 1);
  const ctrl = ((modifiers ?? 0) & CTRL_MODIFIER) !== 0;
  return { type: "key", key: { name, action: ACTIONS[action ?? 0] ?? "press", ctrl } };
}

/**
 * `codes` is the key's own code, its code with Shift if Shift is down, and the code of its place on a US keyboard.
 * That last one names a key of another alphabet, which would otherwise have no Q and no Ctrl-C.
 */
function kittyName(codes: string): string | undefined {
  const [plain, shifted, place] = codes.split(":");
  const typed = Number(shifted || plain);
  const code = typed > LAST_ASCII_CODE && place ? Number(place) : typed;
  return BY_CODE[code] ?? (code > 32 && code < FIRST_PRIVATE_CODE ? String.fromCodePoint(code) : undefined);
}
