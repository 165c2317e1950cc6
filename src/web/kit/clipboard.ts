import { ParlourError } from "../../core/errors.ts";
import { notify, reportError } from "./toasts.tsx";

/** Copies text, then shows `confirmation` or says why it could not. */
export async function copyText(text: string, confirmation: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    notify(confirmation);
    return true;
  } catch {
    reportError(new ParlourError("cannot-copy", "The browser did not allow Parlour to use the clipboard."));
    return false;
  }
}
