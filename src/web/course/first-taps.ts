// What the first lessons open with: a piece of a picture 4 × 4, and one thing to find in it.
import type { LessonId } from "ninedots-sudoku/game";

export interface FirstTap {
  /** Its question is the text of this name. */
  name: "row" | "box" | "place" | "fits";
  /** Digits stand for pictures, and a dot for an empty cell. */
  rows: string[];
  cell: number;
  digit: number;
  /** With these, the child has the picture and chooses among them. Otherwise they choose the picture. */
  places?: number[];
}

export const FIRST_TAPS: Partial<Record<LessonId, FirstTap[]>> = {
  rules: [
    { name: "row", rows: ["12.4"], cell: 2, digit: 3 },
    { name: "box", rows: ["43", "1."], cell: 3, digit: 2 },
  ],
  sees: [
    {
      name: "place",
      rows: ["..1.", "....", "1...", "...."],
      cell: 5,
      digit: 1,
      places: [0, 1, 4, 5],
    },
  ],
  candidates: [{ name: "fits", rows: ["..1.", ".3..", "....", "2..."], cell: 0, digit: 4 }],
};

/** The cells whose picture forbids this one here, as it is in the same row, column or box. */
export function clashesOf({ rows }: FirstTap, cell: number, digit: number): number[] {
  const width = rows[0]!.length;
  function unitsOf(index: number): string[] {
    const [row, column] = [Math.floor(index / width), index % width];
    return [
      `row ${row}`,
      `column ${column}`,
      `box ${Math.floor(row / 2)} ${Math.floor(column / 2)}`,
    ];
  }
  const sees = (other: number) => unitsOf(other).some((unit) => unitsOf(cell).includes(unit));
  return [...rows.join("")].flatMap((held, other) =>
    Number(held) === digit && sees(other) ? other : [],
  );
}
