import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { forExcel } from "../../core/csv.ts";
import { limitError, locate, ParlourError } from "../../core/errors.ts";
import { Icon } from "./icon.tsx";
import { attempt } from "./toasts.tsx";

export interface OpenedFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface FileTaker {
  /** A larger file is refused before it is read. */
  readonly maxBytes: number;
  /** Called for each file in turn. What it throws is shown with the file's name. */
  onFile(file: OpenedFile): unknown;
}

async function takeFiles(files: readonly File[], { maxBytes, onFile }: FileTaker): Promise<void> {
  for (const file of files) {
    await attempt(async () => {
      try {
        if (file.size > maxBytes) throw limitError("The file", maxBytes, "bytes");
        await onFile({ name: file.name, bytes: await bytesOf(file) });
      } catch (error) {
        throw locate(error, { file: file.name });
      }
    });
  }
}

async function bytesOf(file: File): Promise<Uint8Array> {
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new ParlourError("cannot-read", "Cannot read it: it is a folder, or it has moved.");
  }
}

interface OpenButtonProps extends FileTaker {
  readonly accept?: string;
  readonly multiple?: boolean;
  readonly class?: string;
  readonly children: ComponentChildren;
}

export function OpenButton({
  accept,
  multiple,
  class: classes = "button",
  children,
  ...taker
}: OpenButtonProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const take = (input: HTMLInputElement): void => {
    void takeFiles(Array.from(input.files ?? []), taker);
    // Otherwise choosing the same file again would not count as a change.
    input.value = "";
  };
  return (
    <>
      <button type="button" class={classes} onClick={() => picker.current?.click()}>
        <Icon name="open" />
        <span>{children}</span>
      </button>
      <input
        ref={picker}
        type="file"
        hidden
        accept={accept}
        multiple={multiple}
        onChange={(event) => take(event.currentTarget)}
      />
    </>
  );
}

function holdsFiles(event: DragEvent): boolean {
  return event.dataTransfer?.types.includes("Files") ?? false;
}

/** While this is on the page, files can be dropped anywhere in the window. */
export function DropTarget({ label, ...taker }: FileTaker & { readonly label: string }): JSX.Element | null {
  const [depth, setDepth] = useState(0);
  const latest = useRef(taker);
  latest.current = taker;
  useEffect(() => {
    const listening = new AbortController();
    const on = (type: "dragenter" | "dragleave" | "drop", act: (event: DragEvent) => void): void =>
      addEventListener(type, (event) => holdsFiles(event) && act(event), { signal: listening.signal });
    on("dragenter", () => setDepth((entered) => entered + 1));
    on("dragleave", () => setDepth((entered) => Math.max(0, entered - 1)));
    on("drop", (event) => {
      setDepth(0);
      void takeFiles(Array.from(event.dataTransfer?.files ?? []), latest.current);
    });
    return () => listening.abort();
  }, []);
  return depth > 0 ? <div class="drop-veil">{label}</div> : null;
}

/** A browser would leave the app to show a dropped file. */
export function refuseStrayDrops(): void {
  for (const type of ["dragover", "drop"] as const) {
    addEventListener(type, (event) => holdsFiles(event) && event.preventDefault());
  }
}

export function download(name: string, content: string | Uint8Array): void {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(
    new Blob([(/\.[ct]sv$/i.test(name) ? forExcel(content) : content) as BlobPart], {
      type: "application/octet-stream",
    }),
  );
  anchor.download = name;
  anchor.click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}
