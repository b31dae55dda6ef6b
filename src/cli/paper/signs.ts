// A book has half a million digits, and PDFKit's `text` lays each out as if it were a paragraph.
// This writes them straight into the page, with the part of PDFKit that `text` itself uses.
import type { Text } from "ninedots-sudoku/paper";
import type { Fonts } from "./fonts.ts";

interface Embedded {
  id: string;
  ref(): unknown;
  /** Also adds the text's glyphs to the font's subset. */
  encode(text: string): [glyphs: string[], ...unknown[]];
}

/** Pages are grey. As black ink alone, a press does not mix them from four colours, or charge for those. */
export const blackIn = (grey: string): number =>
  Math.round(100 - parseInt(grey.slice(1, 3), 16) / 2.55);

export const isSign = ({ text, own }: Text): boolean => !own && /^[0-9A-G]{1,2}$/.test(text);

const rounded = (value: number) => Math.round(value * 100) / 100;

export function paintSigns(pdf: PDFKit.PDFDocument, signs: Text[], fonts: Fonts): void {
  const content = ["BT"];
  let look = "";
  let font: Embedded | undefined;
  for (const sign of signs) {
    const { face, x } = fonts.place(sign)[0]!;
    const wanted = face.name + sign.size + sign.fill;
    if (wanted !== look) {
      look = wanted;
      font = (pdf.font(face.name) as unknown as { _font: Embedded })._font;
      (pdf.page.fonts as Record<string, unknown>)[font.id] ??= font.ref();
      content.push(`/${font.id} ${rounded(sign.size)} Tf 0 0 0 ${blackIn(sign.fill) / 100} k`);
    }
    const [glyphs] = font!.encode(sign.text);
    content.push(`1 0 0 -1 ${rounded(x)} ${rounded(sign.y)} Tm <${glyphs.join("")}> Tj`);
  }
  pdf
    .save()
    .addContent(`${content.join("\n")}\nET`)
    .restore();
}
