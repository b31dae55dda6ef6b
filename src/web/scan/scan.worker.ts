// The picture reader, in a worker of its own.
import { type Point, readGrid, ScanError, straighten } from "ninedots-sudoku/scan";
import { offer } from "../shell/workers.ts";
import { pixelsOf } from "./pixels.ts";

const STRAIGHT_SIZE = 630;

async function decode(file: Blob): Promise<ImageData> {
  const bitmap = await createImageBitmap(file).catch(() =>
    Promise.reject(new ScanError("damaged")),
  );
  try {
    return pixelsOf(bitmap, bitmap.width, bitmap.height, new OffscreenCanvas(1, 1));
  } finally {
    bitmap.close();
  }
}

/** Corners are shares of the picture's width and height, both ways. */
async function read(picture: Blob | ImageData, corners?: Point[]) {
  const pixels = picture instanceof Blob ? await decode(picture) : picture;
  const { width, height } = pixels;
  const scan = readGrid(pixels, {
    corners: corners?.map(({ x, y }) => ({ x: x * width, y: y * height })),
  });
  const { data } = straighten(pixels, scan.crossings, STRAIGHT_SIZE);
  return {
    scan: { ...scan, corners: scan.corners.map(({ x, y }) => ({ x: x / width, y: y / height })) },
    straight: new ImageData(data, STRAIGHT_SIZE),
  };
}

/** An error's own fields do not cross to the page. */
function refusalOf(error: unknown) {
  if (error instanceof ScanError) return { refusal: error.code };
  throw error;
}

const reader = {
  read: (...asked: Parameters<typeof read>) => read(...asked).catch(refusalOf),
  address: () => location.href,
};
export type Reader = typeof reader;

offer(reader);
