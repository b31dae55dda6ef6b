// Links to the arcade, and ways to pass them on.
import { arcade } from "../offline/arcade.ts";
import { BASE, hasServer } from "../offline/hosting.ts";
import { t } from "./i18n.ts";
import { toast } from "./toasts.ts";

export const canShare = "share" in navigator;

export const isLocal = /^(localhost$|127\.|\[::1\])/.test(location.hostname);

/** A link for other devices. A site has its pages in the fragment, where there is room for no second one. */
export const linkTo = (path: string): string =>
  new URL(
    hasServer ? path : `${BASE}/#${path.replace("#", "?")}`,
    arcade.value.address ?? location.origin,
  ).href;

/** The same, as short as it can be typed. */
export const addressOf = (path: string): string => linkTo(path).replace(/^https?:\/\//, "");

/** The clipboard API needs a secure origin; a home network has only the old command. */
function copyBySelection(text: string): boolean {
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  field.className = "visually-hidden";
  // Everything outside an open modal dialog is inert, and cannot be selected.
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  return copied;
}

export async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copyBySelection(text)) return toast(t("shell.copyFailed"), "bad");
  }
  toast(t("shell.copied"));
}

/** Opens the system's share sheet, or copies where there is none. */
export async function share(url: string, text?: string): Promise<void> {
  try {
    await navigator.share({ url, text });
  } catch (error) {
    const cancelled = error instanceof DOMException && error.name === "AbortError";
    if (!cancelled) await copy(text ? `${text}\n${url}` : url);
  }
}

export function download(name: string, content: string | Blob): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
