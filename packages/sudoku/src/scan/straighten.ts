import { pointIn, sizeOf, type Point } from "./geometry.ts";
import { backdropOf, type Pixels } from "./plane.ts";

/** The grid alone, upright and square, as `size` × `size` opaque pixels. Takes a scan's `crossings`. */
export function straighten(
  pixels: Pixels,
  crossings: Point[],
  size: number,
): Pixels & { data: Uint8ClampedArray<ArrayBuffer> } {
  const { width, height, data } = pixels;
  const backdrop = backdropOf(pixels);
  const sums = new Float32Array(size * size * 4);
  const half = sizeOf(crossings) / 2;
  // Four samples a pixel, so that thin strokes survive.
  for (let row = 0; row < 2 * size; row++) {
    for (let column = 0; column < 2 * size; column++) {
      const { x, y } = pointIn(
        crossings,
        ((column + 0.5) * half) / size,
        ((row + 0.5) * half) / size,
      );
      const from =
        4 *
        (Math.max(0, Math.min(height - 1, y | 0)) * width +
          Math.max(0, Math.min(width - 1, x | 0)));
      const to = 4 * ((row >> 1) * size + (column >> 1));
      for (let channel = 0; channel < 3; channel++) {
        sums[to + channel]! +=
          (backdrop + ((data[from + channel]! - backdrop) * data[from + 3]!) / 255) / 4;
      }
      sums[to + 3] = 255;
    }
  }
  return { width: size, height: size, data: new Uint8ClampedArray(sums) };
}
