import { ParlourError } from "../../core/errors.ts";
import { notify, reportError } from "./toasts.tsx";

/** Copies text, then shows `confirmation` or says why it could not. */
export async function copyText(text: string | Promise<string>, confirmation: string): Promise<boolean> {
  const [made, written] = await Promise.allSettled([text, write(text)]);
  if (made.status === "rejected") reportError(made.reason);
  else if (written.status === "fulfilled") notify(confirmation);
  else reportError(new ParlourError("cannot-copy", "The browser did not allow Parlour to use the clipboard."));
  return made.status === "fulfilled" && written.status === "fulfilled";
}

/** Safari allows copying only during the click, so text that is still being made is handed over as a promise. */
async function write(text: string | Promise<string>): Promise<void> {
  if (typeof text === "string" || typeof ClipboardItem === "undefined")
    return navigator.clipboard.writeText(await text);
  const content = text.then((made) => new Blob([made], { type: "text/plain" }));
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": content })]);
}
