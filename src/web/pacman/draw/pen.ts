/** A canvas context scaled so that one unit is one tile. */
export type Pen = CanvasRenderingContext2D;

export const TURN = Math.PI * 2;
export const NIGHT = "#0b0c1c";

export function blob(
  pen: Pen,
  colour: string,
  x: number,
  y: number,
  width: number,
  height = width,
): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.ellipse(x, y, width, height, 0, 0, TURN);
  pen.fill();
}

/** Text is set large and scaled down, because browsers round or refuse fonts below a pixel. */
export function label(
  pen: Pen,
  text: string,
  colour: string,
  x: number,
  y: number,
  size: number,
): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(size / 20, size / 20);
  pen.font = '900 20px "Nunito Variable", sans-serif';
  pen.textAlign = "center";
  pen.lineJoin = "round";
  pen.lineWidth = 4;
  pen.strokeStyle = NIGHT;
  pen.fillStyle = colour;
  pen.strokeText(text, 0, 7);
  pen.fillText(text, 0, 7);
  pen.restore();
}
