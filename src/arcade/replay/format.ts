import { isRecord, show } from "../../core/arguments.ts";
import { limitError, ParlourError } from "../../core/errors.ts";
import { checkedOptions } from "../options.ts";
import { type GameTypes, RULES_REVISION, type Rules } from "../rules.ts";
import { changedSettings, REPLAY_VERSION, type Recording } from "./replay.ts";

/** The most that a replay may hold. Five million frames are over 22 hours of play. */
export const REPLAY_LIMITS = { frames: 5_000_000, bytes: 16_000_000 } as const;

/** @internal */
export function writeReplay<T extends GameTypes>(rules: Rules<T>, replay: Recording<T["settings"]>): string {
  if (replay.inputs.length > REPLAY_LIMITS.frames) throw tooLong();
  const document = {
    format: formatOf(rules),
    version: replay.version ?? REPLAY_VERSION,
    rules: RULES_REVISION,
    settings: changedSettings(rules, replay.settings),
    inputs: formatInputs(replay.inputs, rules.actionLetters),
    checksum: replay.checksum.toString(16).padStart(8, "0"),
  };
  return `${JSON.stringify(document)}\n`;
}

/** @internal */
export function readReplay<T extends GameTypes>(rules: Rules<T>, text: string): Recording<T["settings"]> {
  if (text.length > REPLAY_LIMITS.bytes) throw limitError("The replay", REPLAY_LIMITS.bytes, "bytes");
  const { version, rules: revision, settings, inputs, checksum } = parseDocument(rules, text);
  checkRevision("is in version", version, "of the format", REPLAY_VERSION);
  checkRevision("was played under revision", revision, "of the rules", RULES_REVISION);
  if (typeof inputs !== "string") throw damaged("it has no inputs");
  if (typeof checksum !== "string" || !/^[0-9a-f]{8}$/i.test(checksum)) throw damaged("it has no checksum");
  return {
    settings: parseSettings(rules, settings),
    inputs: parseInputs(inputs, rules.actionLetters),
    checksum: Number.parseInt(checksum, 16),
    ...(version === REPLAY_VERSION ? {} : { version }),
  };
}

export function damaged(cause: string): ParlourError {
  return new ParlourError("damaged-replay", `The replay is damaged: ${cause}. Get a fresh copy of it.`);
}

function tooLong(): ParlourError {
  return limitError("The replay", REPLAY_LIMITS.frames, "frames");
}

function formatOf({ name }: { readonly name: string }): string {
  return `parlour-${name.toLowerCase()}-replay`;
}

function parseDocument(rules: { readonly name: string }, text: string): Record<string, unknown> {
  const game = /"parlour-([a-z]{1,20})-replay"/.exec(text)?.[1];
  const hint = game && game !== rules.name.toLowerCase() ? ` It is a game of ${game}.` : "";
  const notReplay = new ParlourError("not-a-replay", `This is not an ${rules.name} replay.${hint}`);
  if (!text.includes(formatOf(rules))) throw notReplay;
  // A replay has two objects and no lists. Millions of brackets would cost the JSON parser a gigabyte.
  if (text.includes("[") || text.split("{", 4).length > 3) throw damaged("it holds more than a replay does");
  let document: unknown;
  try {
    document = JSON.parse(text.trim());
  } catch {
    throw damaged("it is cut short, or is no longer JSON");
  }
  if (!isRecord(document) || document.format !== formatOf(rules)) throw notReplay;
  return document;
}

function checkRevision(verb: string, found: unknown, subject: string, newest: number): asserts found is number {
  if (!Number.isInteger(found) || Number(found) < 1)
    throw damaged(`it does not say which revision ${subject} it needs`);
  if (Number(found) <= newest) return;
  const message = `The replay ${verb} ${found} ${subject}, and this Parlour has ${newest}. Use a newer release.`;
  throw new ParlourError("unsupported-version", message);
}

function parseSettings<T extends GameTypes>(rules: Rules<T>, settings: unknown): T["settings"] {
  try {
    return checkedOptions(settings, rules.defaults, rules.ranges);
  } catch (error) {
    throw error instanceof ParlourError ? damaged(`its settings are wrong (${error.message})`) : error;
  }
}

/** Runs of one action, such as `128n3Rf`. A count of 1 is left out. */
function formatInputs(inputs: Uint8Array, letters: string): string {
  const runs: string[] = [];
  for (let start = 0, end = 0; start < inputs.length; start = end) {
    while (inputs[end] === inputs[start]) end++;
    runs.push(`${end - start > 1 ? end - start : ""}${letters[inputs[start] ?? 0]}`);
  }
  return runs.join("");
}

function parseInputs(text: string, letters: string): Uint8Array {
  let frames = 0;
  eachRun(text, letters, (_, length) => {
    frames += length;
    if (frames > REPLAY_LIMITS.frames) throw tooLong();
  });
  const inputs = new Uint8Array(frames);
  let frame = 0;
  eachRun(text, letters, (action, length) => {
    for (const end = frame + length; frame < end; frame++) inputs[frame] = action;
  });
  return inputs;
}

function eachRun(text: string, letters: string, visit: (action: number, length: number) => void): void {
  let count = 0;
  for (let index = 0; index < text.length; index++) {
    const character = text.charAt(index);
    if (character >= "0" && character <= "9") {
      count = count * 10 + Number(character);
      continue;
    }
    const action = letters.indexOf(character);
    if (action < 0) throw damaged(`character ${index + 1} of its inputs is ${show(character)}, which is no action`);
    visit(action, count || 1);
    count = 0;
  }
  if (count !== 0) throw damaged("its inputs end with a count and no action");
}
