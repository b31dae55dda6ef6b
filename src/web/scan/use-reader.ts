import type { Point, Scan } from "ninedots-sudoku/scan";
import { onUnmounted } from "vue";
import { ON_USE_CACHE } from "../install/on-use.ts";
import { Refusal } from "../shell/errors.ts";
import { t } from "../shell/i18n.ts";
import { connect, NotLoaded } from "../shell/workers.ts";
import { pixelsOf } from "./pixels.ts";
import type { Reader } from "./scan.worker.ts";

/** As in the reader, which is not loaded on this thread. */
const MAX_PIXELS = 100_000_000;

/** A picture that was opened, but in which no grid could be read. Its corners can still be placed. */
export class Unread extends Refusal {}

export interface Picture {
  file: File;
  image: HTMLImageElement;
}

/** A browser knows a picture's size before it decodes it. The caller revokes `image.src`. */
export async function openPicture(file: File): Promise<Picture> {
  const image = new Image();
  const opened = await new Promise((resolve) => {
    image.onload = image.onerror = () => resolve(image.naturalWidth > 0);
    image.src = URL.createObjectURL(file);
  });
  if (opened && image.naturalWidth * image.naturalHeight <= MAX_PIXELS) return { file, image };
  URL.revokeObjectURL(image.src);
  throw new Refusal(t(opened ? "scan.errors.too-large" : "scan.errors.damaged"));
}

async function keepOffline(url: string): Promise<void> {
  if (!import.meta.env.PROD || !("serviceWorker" in navigator)) return;
  const cache = await caches.open(ON_USE_CACHE);
  if (!(await cache.match(url, { ignoreVary: true }))) await cache.add(url);
}

function toDataUrl(pixels: ImageData): string {
  const canvas = Object.assign(document.createElement("canvas"), {
    width: pixels.width,
    height: pixels.height,
  });
  canvas.getContext("2d")!.putImageData(pixels, 0, 0);
  return canvas.toDataURL("image/jpeg", 0.85);
}

/** Reads one picture at a time, in a worker that starts loading at once and ends with the page. */
export function useReader() {
  const { calls: reader, end } = connect<Reader>(
    () => new Worker(new URL("./scan.worker.ts", import.meta.url), { type: "module" }),
  );
  const keep = () => void reader.address().then(keepOffline).catch(console.warn);
  keep();
  onUnmounted(() => end());

  return async (
    { file, image }: Picture,
    corners?: Point[],
  ): Promise<{ scan: Scan; straight: string }> => {
    // Before 16.4, Safari cannot draw in a worker. No browser opens an SVG there.
    const inWorker = "OffscreenCanvas" in globalThis && !file.type.includes("svg");
    const picture = inWorker
      ? file
      : pixelsOf(image, image.naturalWidth, image.naturalHeight, document.createElement("canvas"));
    const reply = await reader.read(picture, corners).catch((error: unknown) => {
      throw error instanceof NotLoaded ? new Refusal(t("scan.errors.not-loaded")) : error;
    });
    // The worker may have loaded only at this second try.
    keep();
    if ("scan" in reply) return { scan: reply.scan, straight: toDataUrl(reply.straight) };
    throw new (reply.refusal === "damaged" ? Refusal : Unread)(t(`scan.errors.${reply.refusal}`));
  };
}
