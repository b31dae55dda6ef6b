import {
  cellLines,
  diagonalLines,
  givensOf,
  outlineOf,
  regionLines,
  type Shape,
  shapeOf,
} from "ninedots-sudoku/game";
import type { Square } from "./page-layout.ts";

export const INK = "#111111";
export const GREY = "#666666";

/** How much of the font size a Helvetica digit is tall. */
const DIGIT_HEIGHT = 0.7;

const ON_BASELINE = { lineBreak: false, baseline: "alphabetic" } as const;

/** In a space where a cell is 1 wide. */
function drawCages(pdf: PDFKit.PDFDocument, { size, cages }: Shape): void {
  pdf.font("Helvetica-Bold").fontSize(0.25).lineWidth(0.016).dash(0.07, { space: 0.05 });
  for (const { sum, cells } of cages) {
    const loops = outlineOf(cells, size, 0.09);
    for (const loop of loops) pdf.polygon(...loop).stroke(INK);
    const [x, y] = loops[0]![0]!;
    pdf.rect(x - 0.03, y - 0.03, pdf.widthOfString(String(sum)) + 0.05, 0.25).fill("white");
    pdf.fillColor(INK).text(String(sum), x - 0.01, y + 0.17, ON_BASELINE);
  }
}

/** Draws a puzzle's givens in bold, and the rest of `solution`, if given, lighter. */
export function drawGrid(
  pdf: PDFKit.PDFDocument,
  { x, y, size }: Square,
  puzzle: string,
  solution = givensOf(puzzle),
): void {
  const shape = shapeOf(puzzle);
  const cell = size / shape.size;
  pdf.save().translate(x, y).scale(cell);
  pdf
    .path(cellLines(shape.size) + diagonalLines(shape))
    .lineWidth(0.5 / cell)
    .stroke(GREY);
  pdf
    .save()
    .lineCap("square")
    .lineWidth(((shape.jigsaw ? 1.2 : 0.6) + size / 240) / cell);
  pdf.path(regionLines(shape)).rect(0, 0, shape.size, shape.size).stroke(INK).restore();
  drawCages(pdf, shape);
  pdf.restore();

  const fontSize = cell * (shape.cages.length > 0 ? 0.5 : 0.6);
  pdf.fontSize(fontSize);
  [...solution].forEach((digit, i) => {
    if (digit === ".") return;
    const given = puzzle[i] !== ".";
    pdf.font(given ? "Helvetica-Bold" : "Helvetica").fillColor(given ? INK : GREY);
    const left = x + ((i % shape.size) + 0.5) * cell - pdf.widthOfString(digit) / 2;
    const baseline = y + (Math.floor(i / shape.size) + 0.5) * cell + (fontSize * DIGIT_HEIGHT) / 2;
    pdf.text(digit, left, baseline, ON_BASELINE);
  });
}
