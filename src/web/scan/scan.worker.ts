import { readGrid, ScanError, straighten } from "ninedots-sudoku/scan";
import type { Point, Scan, ScanErrorCode } from "ninedots-sudoku/scan";
import { pixelsOf } from "./pixels.ts";

/** Corners are shares of the picture's width and height, both ways. */
export interface Request {
  picture: Blob | ImageData;
  corners: Point[] | undefined;
}
export type Reply =
  | { scan: Scan; straight: ImageData }
  | { refusal: ScanErrorCode }
  | { failure: string }
  | { loadedFrom: string };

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

async function read({ picture, corners }: Request): Promise<Reply> {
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

const refusalOf = (error: unknown): Reply =>
  error instanceof ScanError ? { refusal: error.code } : { failure: String(error) };

onmessage = async ({ data }: MessageEvent<Request>) =>
  postMessage(await read(data).catch(refusalOf));
postMessage({ loadedFrom: location.href } satisfies Reply);
