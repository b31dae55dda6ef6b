// eslint-disable-next-line no-control-regex -- the signatures of JPEG, PNG and WebP
const SIGNATURE = /^(\xff\xd8\xff|\x89PNG\r\n\x1a|RIFF.{4}WEBP)/s;

let waiting: File | undefined;

/** If `source` is a picture, keeps it for the scan page, and says so. */
export async function handOverPicture(source: File | string): Promise<boolean> {
  if (typeof source === "string") return false;
  const start = String.fromCharCode(...new Uint8Array(await source.slice(0, 12).arrayBuffer()));
  const isPicture = source.type.startsWith("image/") || SIGNATURE.test(start);
  if (isPicture) waiting = source;
  return isPicture;
}

export function takeHandedPicture(): File | undefined {
  const picture = waiting;
  waiting = undefined;
  return picture;
}
