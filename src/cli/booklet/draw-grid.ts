import type { Square } from "./page-layout.ts";

export const INK = "#111111";
export const GREY = "#666666";

/** How much of the font size a Helvetica digit is tall. */
const DIGIT_HEIGHT = 0.7;

/** Draws a puzzle's givens in bold, and the rest of `solution`, if given, lighter. */
export function drawGrid(
  pdf: PDFKit.PDFDocument,
  { x, y, size }: Square,
  puzzle: string,
  solution = puzzle,
): void {
  const cell = size / 9;
  const rule = (lines: number[]) => {
    for (const i of lines) {
      pdf.moveTo(x + i * cell, y).lineTo(x + i * cell, y + size);
      pdf.moveTo(x, y + i * cell).lineTo(x + size, y + i * cell);
    }
    return pdf;
  };
  rule([1, 2, 4, 5, 7, 8]).lineWidth(0.5).stroke(GREY);
  rule([3, 6])
    .rect(x, y, size, size)
    .lineWidth(0.6 + size / 240)
    .stroke(INK);

  const fontSize = cell * 0.6;
  pdf.fontSize(fontSize);
  [...solution].forEach((digit, i) => {
    if (digit === ".") return;
    const given = puzzle[i] !== ".";
    pdf.font(given ? "Helvetica-Bold" : "Helvetica").fillColor(given ? INK : GREY);
    const left = x + ((i % 9) + 0.5) * cell - pdf.widthOfString(digit) / 2;
    const baseline = y + (Math.floor(i / 9) + 0.5) * cell + (fontSize * DIGIT_HEIGHT) / 2;
    pdf.text(digit, left, baseline, { lineBreak: false, baseline: "alphabetic" });
  });
}
