/** Width and height in points, of which an inch has 72. */
export type PaperSize = readonly [number, number];

export const PAPERS = { a4: [595.28, 841.89], a5: [419.53, 595.28], letter: [612, 792] } as const;

const POINTS: Record<string, number> = { in: 72, cm: 72 / 2.54, mm: 72 / 25.4, pt: 1 };
const LENGTH = String.raw`(\d*\.?\d+) ?(in|cm|mm|pt)?`;

/** `a4`, `6x9` or `148x210mm`. With no unit, figures up to 48 are inches and larger ones millimetres. */
export function paperSizeOf(text: string): PaperSize {
  const name = text.trim().toLowerCase();
  if (Object.hasOwn(PAPERS, name)) return PAPERS[name as keyof typeof PAPERS];
  const [, width, widthUnit, height, heightUnit] =
    new RegExp(`^${LENGTH} ?[x×] ?${LENGTH}$`).exec(name) ?? [];
  if (!width)
    throw new RangeError(
      "Paper is a4, a5, letter, or a width and height such as 6x9 (inches) or 148x210mm",
    );
  const unit = heightUnit ?? widthUnit ?? (Math.max(+width, +height!) > 48 ? "mm" : "in");
  const size = [+width * POINTS[widthUnit ?? unit]!, +height! * POINTS[unit]!] as const;
  if (size.every((side) => side >= 3 * 72 && side <= 48 * 72)) return size;
  throw new RangeError("Each side of the paper is from 3 to 48 inches (77 to 1219 mm)");
}

/** `0.25in` or `6mm`, in points. With no unit, a figure under 2 is inches and a larger one millimetres. */
export function lengthOf(text: string): number {
  const [, figure, unit] = new RegExp(`^${LENGTH}$`).exec(text.trim().toLowerCase()) ?? [];
  if (!figure) throw new RangeError("A length is written as 0.25in or 6mm");
  return +figure * POINTS[unit ?? (+figure < 2 ? "in" : "mm")]!;
}
