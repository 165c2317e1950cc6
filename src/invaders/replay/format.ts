import { limitError, ParlourError } from "../../core/errors.ts";
import { isRecord, show } from "../options.ts";
import { RULES_REVISION } from "../revision.ts";
import { checkedSettings, DEFAULT_SETTINGS, type Settings } from "../settings.ts";
import type { Replay } from "./replay.ts";

/** The most that a replay may hold. Five million frames are 23 hours of play. */
export const REPLAY_LIMITS = { frames: 5_000_000, bytes: 16_000_000 } as const;

const FORMAT = "parlour-invaders-replay";
const VERSION = 1;
/** A letter for each action, in order. A capital is a direction with fire held. */
const LETTERS = "nfrlRL";

/** A replay as the text of a `.replay` file: one line of JSON. */
export function formatReplay({ settings, inputs, checksum }: Replay): string {
  if (inputs.length > REPLAY_LIMITS.frames) throw tooLong();
  const changed = Object.entries(settings).filter(
    ([name, value]) => value !== DEFAULT_SETTINGS[name as keyof Settings],
  );
  const document = {
    format: FORMAT,
    version: VERSION,
    rules: RULES_REVISION,
    settings: Object.fromEntries(changed),
    inputs: formatInputs(inputs),
    checksum: checksum.toString(16).padStart(8, "0"),
  };
  return `${JSON.stringify(document)}\n`;
}

/** Reads the text of a `.replay` file. Only playing it, with `verifyReplay`, shows that it is whole. */
export function parseReplay(text: string): Replay {
  if (text.length > REPLAY_LIMITS.bytes) throw limitError("The replay", REPLAY_LIMITS.bytes, "bytes");
  const { version, rules, settings, inputs, checksum } = parseDocument(text);
  checkRevision("is in version", version, "of the format", VERSION);
  checkRevision("was played under revision", rules, "of the rules", RULES_REVISION);
  if (typeof inputs !== "string") throw damaged("it has no inputs");
  if (typeof checksum !== "string" || !/^[0-9a-f]{8}$/i.test(checksum)) throw damaged("it has no checksum");
  return { settings: parseSettings(settings), inputs: parseInputs(inputs), checksum: Number.parseInt(checksum, 16) };
}

export function damaged(cause: string): ParlourError {
  return new ParlourError("damaged-replay", `The replay is damaged: ${cause}. Get a fresh copy of it.`);
}

function tooLong(): ParlourError {
  return limitError("The replay", REPLAY_LIMITS.frames, "frames");
}

function parseDocument(text: string): Record<string, unknown> {
  const notReplay = new ParlourError("not-a-replay", "This is not an Invaders replay.");
  if (!text.includes(FORMAT)) throw notReplay;
  // A replay has two objects and no lists. Millions of brackets would cost the JSON parser a gigabyte.
  if (text.includes("[") || text.split("{", 4).length > 3) throw damaged("it holds more than a replay does");
  let document: unknown;
  try {
    document = JSON.parse(text.trim());
  } catch {
    throw damaged("it is cut short, or is no longer JSON");
  }
  if (!isRecord(document) || document.format !== FORMAT) throw notReplay;
  return document;
}

function checkRevision(verb: string, found: unknown, subject: string, known: number): void {
  if (found === known) return;
  if (!Number.isInteger(found)) throw damaged(`it does not say which revision ${subject} it needs`);
  const message = `The replay ${verb} ${found} ${subject}, and this Parlour has ${known}. Use the release that made it.`;
  throw new ParlourError("unsupported-version", message);
}

function parseSettings(settings: unknown): Settings {
  try {
    return checkedSettings(settings);
  } catch (error) {
    throw error instanceof ParlourError ? damaged(`its settings are wrong (${error.message})`) : error;
  }
}

/** Runs of one action, such as `128n3Rf`. A count of 1 is left out. */
function formatInputs(inputs: Uint8Array): string {
  const runs: string[] = [];
  for (let start = 0, end = 0; start < inputs.length; start = end) {
    while (inputs[end] === inputs[start]) end++;
    runs.push(`${end - start > 1 ? end - start : ""}${LETTERS[inputs[start] ?? 0]}`);
  }
  return runs.join("");
}

function parseInputs(text: string): Uint8Array {
  let frames = 0;
  eachRun(text, (_, length) => {
    frames += length;
    if (frames > REPLAY_LIMITS.frames) throw tooLong();
  });
  const inputs = new Uint8Array(frames);
  let frame = 0;
  eachRun(text, (action, length) => {
    for (const end = frame + length; frame < end; frame++) inputs[frame] = action;
  });
  return inputs;
}

function eachRun(text: string, visit: (action: number, length: number) => void): void {
  let count = 0;
  for (let index = 0; index < text.length; index++) {
    const character = text.charAt(index);
    if (character >= "0" && character <= "9") {
      count = count * 10 + Number(character);
      continue;
    }
    const action = LETTERS.indexOf(character);
    if (action < 0) throw damaged(`character ${index + 1} of its inputs is ${show(character)}, which is no action`);
    visit(action, count || 1);
    count = 0;
  }
  if (count !== 0) throw damaged("its inputs end with a count and no action");
}
