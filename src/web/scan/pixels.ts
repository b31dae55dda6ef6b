/** The reader needs no more than a square of this side, and a phone's canvas may hold little more. */
const ENOUGH = 2100;

type Canvas = HTMLCanvasElement | OffscreenCanvas;

export function pixelsOf(
  picture: CanvasImageSource,
  width: number,
  height: number,
  canvas: Canvas,
): ImageData {
  const scale = Math.ceil(Math.sqrt(width * height) / ENOUGH);
  [canvas.width, canvas.height] = [Math.ceil(width / scale), Math.ceil(height / scale)];
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.imageSmoothingQuality = "medium";
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return context.getImageData(0, 0, canvas.width, canvas.height);
}
