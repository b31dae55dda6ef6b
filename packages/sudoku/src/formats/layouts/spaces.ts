// With spaces for blanks, only a digit's column tells which cell it is in:
//
//   | 8 5   |     2 | 4     |     is     85...24..
import type { OddLayout } from "./mender.ts";

/** The digits in `columns`, unless a row has one anywhere else. */
function pick(rows: string[], columns: number[]): string[] | undefined {
  const picked = rows.map((row) =>
    columns.map((at) => row[at]?.replace(/\D/, ".") ?? ".").join(""),
  );
  const digits = (lines: string[]) => lines.join("").replace(/\D/g, "");
  const gapped = picked.filter((row) => /\.\d/.test(row));
  return digits(picked) === digits(rows) && gapped.length > 1 ? picked : undefined;
}

const barsIn = (row: string) => [...row.matchAll(/\|/g)].map(({ index }) => index);

/** The middle box, which has a bar on each side, shows how far apart the cells stand. */
function columnsBetween(bars: number[]): number[] {
  const [left, right] = (bars.length === 4 ? bars.slice(1) : bars) as [number, number];
  const inside = {
    4: [1, 2, 3],
    6: [1, 3, 5],
    7: [1, 3, 5],
    8: [2, 4, 6],
    10: [2, 5, 8],
    12: [2, 6, 10],
  }[right - left];
  return [2 * left - right, left, right].flatMap((bar) => inside?.map((at) => bar + at) ?? []);
}

export const spacesForBlanks: OddLayout = {
  mayBeRow: (text) => /^[1-9 |]+$/.test(text) && (text.length >= 9 || text.trim() !== ""),
  mend(rows) {
    const bars = barsIn(rows[0]!);
    if (rows.some((row) => barsIn(row).join() !== bars.join())) return undefined;
    if (bars.length === 2 || bars.length === 4) return pick(rows, columnsBetween(bars));
    const width = Math.max(...rows.map((row) => row.length));
    const step = { 9: 1, 17: 2, 18: 2 }[width];
    if (bars.length > 0 || !step) return undefined;
    return pick(
      rows,
      Array.from({ length: 9 }, (_, cell) => cell * step),
    );
  },
};

/** A whole puzzle on one line, with spaces for its blanks. Nine groups or fewer may be pencil marks. */
export function readSpacedLine(text: string): string | undefined {
  const fits = /^[1-9 ]{81}$/.test(text) && text.includes("  ");
  return fits && text.trim().split(/ +/).length > 9 ? text.replaceAll(" ", ".") : undefined;
}
