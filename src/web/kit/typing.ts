const PAUSE_MS = 2000;

let spell = { number: 0, field: undefined as EventTarget | null | undefined, type: "", endsAt: 0 };

/**
 * A `merge` key for an input event, which makes a spell of typing one step for undo. A pause, another field, a paste,
 * or a turn from typing to deleting starts another, so that no finished text is merged away.
 */
export function typingSpell({ target, inputType, data, timeStamp }: InputEvent): string {
  const isKeystroke = /^(insertText|insertLineBreak|deleteContent)/.test(inputType) && (data?.length ?? 0) <= 1;
  const type = isKeystroke || inputType === "insertCompositionText" ? inputType.slice(0, "insert".length) : "";
  const goesOn = type !== "" && type === spell.type && target === spell.field && timeStamp < spell.endsAt;
  spell = { number: spell.number + (goesOn ? 0 : 1), field: target, type, endsAt: timeStamp + PAUSE_MS };
  return `typing ${spell.number}`;
}
