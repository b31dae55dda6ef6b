/** A picture as a canvas gives it: red, green, blue and alpha for each pixel, row by row. */
export interface Pixels {
  width: number;
  height: number;
  data: ArrayLike<number>;
}

/** The picture in grey, at `1 / scale` of its size. */
export interface Plane {
  width: number;
  height: number;
  scale: number;
  grey: Float32Array;
}

const LARGEST = 2100;
const SMALLEST = 200;

/** What shows through a transparent pixel is white, unless all that is drawn on it is light. */
export function backdropOf({ data }: Pixels): number {
  let drawn = 0;
  let light = 0;
  for (let at = 0; at < data.length; at += 4 * 37) {
    drawn += data[at + 3]!;
    light += data[at + 3]! * data[at + 1]!;
  }
  return light > 190 * drawn && drawn < (0.5 * 255 * data.length) / (4 * 37) ? 0 : 255;
}

function toGrey(pixels: Pixels): Plane {
  const { data } = pixels;
  const scale = Math.ceil(Math.sqrt(pixels.width * pixels.height) / LARGEST);
  const [width, height] = [Math.floor(pixels.width / scale), Math.floor(pixels.height / scale)];
  const grey = new Float32Array(width * height);
  const backdrop = backdropOf(pixels);
  const share = 1 / scale ** 2;
  for (let y = 0; y < height * scale; y++) {
    const row = Math.floor(y / scale) * width;
    for (let x = 0, at = y * pixels.width * 4; x < width; x++) {
      let sum = 0;
      for (const end = at + scale * 4; at < end; at += 4) {
        const light = (77 * data[at]! + 150 * data[at + 1]! + 29 * data[at + 2]!) / 256;
        const alpha = data[at + 3]!;
        sum += alpha === 255 ? light : backdrop + ((light - backdrop) * alpha) / 255;
      }
      grey[row + x]! += sum * share;
    }
  }
  return { width, height, scale, grey };
}

function halved(plane: Plane): Plane {
  const [width, height, from] = [plane.width >> 1, plane.height >> 1, plane.grey];
  const grey = new Float32Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0, top = 2 * y * plane.width; x < width; x++, top += 2) {
      const bottom = top + plane.width;
      grey[y * width + x] = (from[top]! + from[top + 1]! + from[bottom]! + from[bottom + 1]!) / 4;
    }
  }
  return { width, height, scale: plane.scale * 2, grey };
}

/** The picture in grey at each half size, the largest first. */
export function planesOf(pixels: Pixels): Plane[] {
  const planes = [toGrey(pixels)];
  for (let last = planes[0]!; Math.min(last.width, last.height) >= 2 * SMALLEST;) {
    planes.push((last = halved(last)));
  }
  return planes;
}

/** The smallest plane on which `length` pixels of the picture are still `wanted` pixels. */
export const planeFor = (planes: Plane[], length: number, wanted: number): Plane =>
  planes.filter(({ scale }) => length / scale >= wanted).pop() ?? planes[0]!;

/** The grey at a point of the full-size picture. Beyond an edge, the edge goes on. */
export function greyAt({ width, height, scale, grey }: Plane, x: number, y: number): number {
  const across = Math.max(0, Math.min(width - 1.001, x / scale - 0.5));
  const down = Math.max(0, Math.min(height - 1.001, y / scale - 0.5));
  const left = across | 0;
  const top = down | 0;
  const at = top * width + left;
  const upper = grey[at]! + (grey[at + 1]! - grey[at]!) * (across - left);
  const lower = grey[at + width]! + (grey[at + width + 1]! - grey[at + width]!) * (across - left);
  return upper + (lower - upper) * (down - top);
}
