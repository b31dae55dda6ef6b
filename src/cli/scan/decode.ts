import { MAX_PIXELS, ScanError, type Pixels } from "ninedots-sudoku/scan";
import sharp from "sharp";

/** The reader needs no more than a square of this side, and a JPEG is quicker to decode smaller. */
const ENOUGH = 2100;
/** Checked here, so that no other decoder in sharp ever sees a stranger's file. */
// eslint-disable-next-line no-control-regex -- the formats' signatures
const SIGNATURE = /^(\xff\xd8\xff|\x89PNG\r\n\x1a\n|RIFF.{4}WEBP)/s;

// Threads would only add to the CPU time of one picture, and none is opened twice.
sharp.concurrency(1);
sharp.cache(false);

/** A JPEG, PNG or WebP, the right way up. One of its pixels is `scale` of the file's. */
export async function decode(bytes: Buffer): Promise<Pixels & { scale: number }> {
  const damaged = () => Promise.reject(new ScanError("damaged"));
  if (!SIGNATURE.test(bytes.toString("latin1", 0, 12))) return damaged();
  const picture = sharp(bytes, { limitInputPixels: false, failOn: "error", autoOrient: true });
  const { width, height } = (await picture.metadata().catch(damaged)).autoOrient;
  if (width * height > MAX_PIXELS) throw new ScanError("too-large");
  const scale = Math.ceil(Math.sqrt(width * height) / ENOUGH);
  const { data, info } = await picture
    .resize({ width: Math.ceil(width / scale), kernel: "linear" })
    .toColourspace("srgb")
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true })
    .catch(damaged);
  return { width: info.width, height: info.height, data, scale };
}
