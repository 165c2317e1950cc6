import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ParlourError } from "../../../core/errors.ts";
import { parseGenerations } from "../../../life/index.ts";
import { copyText } from "../../kit/clipboard.ts";
import { Field } from "../../kit/field.tsx";
import { download } from "../../kit/files.tsx";
import type { Exported, ExportFormat } from "../session/exports.ts";
import type { Status } from "../session/protocol.ts";
import { useBoard } from "../state.ts";
import { type FormAction, FormDialog } from "./form-dialog.tsx";

const FORMATS: Readonly<Record<ExportFormat, { label: string; extension: string; isText?: boolean }>> = {
  rle: { label: "RLE, the usual format", extension: "rle", isText: true },
  macrocell: { label: "Macrocell, for huge patterns", extension: "mc", isText: true },
  plaintext: { label: "Plaintext", extension: "cells", isText: true },
  "life-1.05": { label: "Life 1.05", extension: "lif", isText: true },
  "life-1.06": { label: "Life 1.06", extension: "lif", isText: true },
  apgcode: { label: "apgcode, for a periodic object", extension: "txt", isText: true },
  png: { label: "PNG picture", extension: "png" },
  svg: { label: "SVG picture", extension: "svg" },
  gif: { label: "Animated GIF", extension: "gif" },
};

const MOST_FRAMES = 1000;

export function fileStem(name: string | undefined): string {
  const words = name
    ?.toLowerCase()
    .replace(/\.(rle|mc|cells|lif)$/, "")
    .match(/[\p{L}\p{N}]+/gu);
  return words?.join("-").slice(0, 60) ?? "pattern";
}

export function ExportDialog({ status }: { readonly status: Status }): JSX.Element {
  const board = useBoard();
  const [format, setFormat] = useState<ExportFormat>("rle");
  useEffect(() => () => board.tell("cancel", "export"), []);

  const make = async (field: (name: string) => string): Promise<Exported["content"]> => {
    const step = parseGenerations(field("step") || "1");
    if (step === 0n) throw new ParlourError("bad-generations", "A frame must be 1 generation or more.");
    const made = await board.engine.call("export", format, field("selection") ? "selection" : "pattern", {
      frames: Number(field("frames")),
      step,
    });
    board.warnings.value = made.warnings;
    return made.content;
  };
  const save: FormAction = async (field) =>
    download(`${fileStem(status.details.name)}.${FORMATS[format].extension}`, await make(field));
  const copy: FormAction = (field) =>
    copyText(
      make(field).then((content) => new Blob([content as BlobPart]).text()),
      "Copied.",
    );

  return (
    <FormDialog title="Export" actions={FORMATS[format].isText ? { Download: save, Copy: copy } : { Download: save }}>
      <Field label="Format">
        <select autofocus value={format} onChange={(event) => setFormat(event.currentTarget.value as ExportFormat)}>
          {Object.entries(FORMATS).map(([value, { label }]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      </Field>
      {format === "gif" && (
        <div class="columns" style={{ "--column": "8rem" }}>
          <Field label="Frames">
            <input name="frames" type="number" required min={1} max={MOST_FRAMES} defaultValue="60" />
          </Field>
          <Field label="Generations a frame">
            <input name="step" required defaultValue="1" />
          </Field>
        </div>
      )}
      {status.selection && (
        <label class="check">
          <input name="selection" type="checkbox" /> Only the selection
        </label>
      )}
    </FormDialog>
  );
}
