import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ParlourError } from "../../core/errors.ts";
import { copyText } from "./clipboard.ts";
import { Dialog } from "./dialog.tsx";
import { Field } from "./field.tsx";
import { Icon } from "./icon.tsx";
import { damagedLink, LINK_PARAMETER, type LinkContent, readPayload, writePayload } from "./link.ts";
import { Notice } from "./notice.tsx";
import { formatRoute, navigate, parseRoute, type Route } from "./route.ts";
import { attempt, reportError } from "./toasts.tsx";

interface ShareProps {
  /** Where the link leads, such as `#/beats`. */
  readonly to: string;
  readonly version: number;
  content(): string | Uint8Array | Promise<string | Uint8Array>;
  readonly label?: string;
  readonly class?: string;
  readonly disabled?: boolean;
  /** Other ways to share, shown below the link. */
  readonly children?: ComponentChildren;
}

/** Makes a link that holds `content`, and shows it ready to copy. */
export function ShareButton({
  to,
  version,
  content,
  label = "Share",
  class: classes = "button",
  disabled,
  children,
}: ShareProps): JSX.Element {
  const [link, setLink] = useState<string>();
  const share = async (): Promise<void> => {
    const payload = await writePayload(version, await content());
    setLink(new URL(`${to}?${LINK_PARAMETER}=${payload}`, location.href).href);
  };
  return (
    <>
      <button type="button" class={classes} disabled={disabled} onClick={() => attempt(share)}>
        <Icon name="link" />
        <span>{label}</span>
      </button>
      {link && (
        <LinkDialog link={link} onClose={() => setLink(undefined)}>
          {children}
        </LinkDialog>
      )}
    </>
  );
}

function LinkDialog({
  link,
  onClose,
  children,
}: Pick<ShareProps, "children"> & { readonly link: string; onClose(): void }): JSX.Element {
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  return (
    <Dialog title="Share by link" onClose={onClose}>
      <Field label="Link" hint="Everything is in the link itself. Nothing is uploaded.">
        <input class="mono" readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      </Field>
      {isLocal && (
        <Notice>
          This address is on your own computer. The link opens for anyone who is running <code>parlour web</code> on the
          same port.
        </Notice>
      )}
      <div class="row end">
        <button type="button" class="button primary" onClick={() => copyText(link, "Link copied.")}>
          <Icon name="copy" />
          Copy link
        </button>
      </div>
      {children}
    </Dialog>
  );
}

/**
 * Calls `open` when the address holds a shared link, and reports a link that is damaged or that `open` refuses.
 * The payload then leaves the address, so that a reload does not undo later work.
 */
export function useSharedLink(route: Route, newestVersion: number, open: (content: LinkContent) => unknown): void {
  const payload = route.params.get(LINK_PARAMETER);
  useEffect(() => {
    if (payload === null) return;
    readPayload(payload, newestVersion)
      .then(open)
      .catch((error: unknown) => reportError(error instanceof ParlourError ? error : damagedLink()))
      .finally(() => forgetPayload(payload));
  }, [payload]);
}

function forgetPayload(payload: string): void {
  const route = parseRoute(location.hash);
  if (route.params.get(LINK_PARAMETER) !== payload) return;
  route.params.delete(LINK_PARAMETER);
  navigate(formatRoute(route), { replace: true });
}
