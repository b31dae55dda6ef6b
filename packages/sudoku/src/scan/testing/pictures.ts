import { fileURLToPath } from "node:url";
import sharp from "sharp";

/**
 * Each fixture is the reference puzzle, with its grid from 24 to 456 of 480 pixels, in a font that the
 * network never saw. In `played` (dark, with notes) and `written`, these cells hold the player's digits.
 */
export const OWN_CELLS = [2, 3, 13, 27, 50, 80];

export const fixture = (name) => fileURLToPath(new URL(`../fixtures/${name}.png`, import.meta.url));

export async function pixelsOf(picture) {
  const encoded = sharp(await picture.toBuffer());
  const { data, info } = await encoded.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data };
}

/** A picture whose pixel at `x`, `y` is that at `from(x, y)`, as lit by `light(x, y)`. */
export function warped({ width, height, data }, size, from, light = () => 1) {
  const out = Buffer.alloc(size * size * 4, 255);
  for (let at = 0; at < size * size; at++) {
    const [column, row] = [at % size, Math.floor(at / size)];
    const [x, y] = from(column / size, row / size).map((share) => Math.floor(share * width));
    const inside = x >= 0 && y >= 0 && x < width && y < height;
    for (let channel = 0; channel < 3; channel++) {
      const value = inside ? data[4 * (y * width + x) + channel] : 120;
      out[4 * at + channel] = value * light(column / size, row / size);
    }
  }
  return sharp(out, { raw: { width: size, height: size, channels: 4 } }).jpeg();
}
