import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { KeyDecoder } from "./keys.ts";

const key = (name, action = "press", ctrl = false) => ({ type: "key", key: { name, action, ctrl } });

const FORMS = [
  ["q", key("q")],
  ["é", key("é")],
  [" ", key("space")],
  ["\r", key("enter")],
  ["\x03", key("c", "press", true)],
  ["\x1c", key("\\", "press", true)],
  ["\x1b[D", key("left")],
  ["\x1bOC", key("right")],
  ["\x1b[1;5A", key("up", "press", true)],
  ["\x1b[6~", key("page-down")],
  ["\x1b[97u", key("a")],
  ["\x1b[32;1:2u", key("space", "repeat")],
  ["\x1b[1;1:3D", key("left", "release")],
  ["\x1b[1;129:3C", key("right", "release")],
  ["\x1b[99;5u", key("c", "press", true)],
  ["\x1b[61:43;2u", key("+")],
  ["\x1b[1089::99;5u", key("c", "press", true)],
  ["\x1b[1081:1049:113;2u", key("q")],
  ["\x1b[97::113u", key("a")],
  ["\x1b[233:50:50;2u", key("2")],
  ["\x1b[57401;129u", key("2")],
  ["\x1b[27u", key("escape")],
  ["\x1b[O", { type: "focus-lost" }],
  ["\x1b[?15u", { type: "keyboard-protocol", reportsReleases: true }],
  ["\x1b[?1u", { type: "keyboard-protocol", reportsReleases: false }],
];

describe("KeyDecoder", () => {
  it.each(FORMS)("reads %j", (text, input) => {
    expect(new KeyDecoder().push(text)).toEqual([input]);
  });

  it("reads the same keys when they arrive a character at a time", () => {
    const decoder = new KeyDecoder();
    const characters = [...FORMS.map(([text]) => text).join("")];
    expect(characters.flatMap((character) => decoder.push(character))).toEqual(FORMS.map(([, input]) => input));
  });

  it("takes a lone escape for the Escape key only once nothing has followed it", () => {
    const decoder = new KeyDecoder();
    expect(decoder.push("\x1b")).toEqual([]);
    expect(decoder.isWaiting).toBe(true);
    expect(decoder.flush()).toEqual([key("escape")]);
  });

  it("skips sequences and modifier keys that it has no name for", () => {
    expect(new KeyDecoder().push("\x1b[I\x1b[57441;2u\x1b[99999999999u\x1b[24~x")).toEqual([key("x")]);
  });

  it("recovers from any noise", () => {
    const noise = fc.string({ unit: fc.constantFrom(..."\x1b[O?;:0139u~A \x00😀") });
    const recovers = (text) => {
      const decoder = new KeyDecoder();
      decoder.push(text);
      decoder.flush();
      expect(decoder.push("q")).toEqual([key("q")]);
    };
    fc.assert(fc.property(noise, recovers), { seed: 1, numRuns: 500 });
  });
});
