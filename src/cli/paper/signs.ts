// A book has half a million digits, and PDFKit's `text` lays each out as if it were a paragraph.
// This writes them straight into the page, with the part of PDFKit that `text` itself uses.
import type { Text } from "ninedots-sudoku/paper";
import { type Fonts, shareBefore } from "./fonts.ts";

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

/** A sign's glyphs in the font's subset, and its width at size 1. Shaping is slow, so each is found once. */
const shaped = new WeakMap<Embedded, Map<string, [glyphs: string, width: number]>>();

export function paintSigns(pdf: PDFKit.PDFDocument, signs: Text[], fonts: Fonts): void {
  const content = ["BT"];
  for (const face of [fonts.regular, fonts.bold]) {
    const own = signs.filter(({ bold }) => (bold ? fonts.bold : fonts.regular) === face);
    if (own.length === 0) continue;
    const font = (pdf.font(face.name) as unknown as { _font: Embedded })._font;
    (pdf.page.fonts as Record<string, unknown>)[font.id] ??= font.ref();
    const known = shaped.get(font) ?? shaped.set(font, new Map()).get(font)!;
    own.forEach((sign, index) => {
      const { text, x, y, size, fill } = sign;
      if (size !== own[index - 1]?.size || fill !== own[index - 1]?.fill) {
        content.push(`/${font.id} ${rounded(size)} Tf 0 0 0 ${blackIn(fill) / 100} k`);
      }
      if (!known.has(text)) known.set(text, [font.encode(text)[0].join(""), fonts.measure(sign)]);
      const [glyphs, width] = known.get(text)!;
      const left = x - shareBefore(sign) * width * size;
      content.push(`1 0 0 -1 ${rounded(left)} ${rounded(y)} Tm <${glyphs}> Tj`);
    });
  }
  pdf
    .save()
    .addContent(`${content.join("\n")}\nET`)
    .restore();
}
