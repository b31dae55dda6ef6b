import { FEWEST_BLANKS, isCellText } from "../parts/cells.ts";
import type { OddLayout } from "./mender.ts";

/** Cells with dots for their blanks, if those are all one unusual mark, such as `?`, `o` or `□`. */
export function withOneMarkAsBlank(cells: string): string | undefined {
  const marks = cells.replace(/[1-9]/g, "");
  if (marks.length < FEWEST_BLANKS || marks === cells || isCellText(marks[0]!)) return undefined;
  return marks === marks[0]!.repeat(marks.length) ? cells.replace(/[^1-9]/g, ".") : undefined;
}

const cellsIn = (row: string) => row.replace(/[\s|,;"]/g, "");

export const otherMarks: OddLayout = {
  mayBeRow: (text) => !/[-0._*]/.test(text) && cellsIn(text).length === 9,
  mend(rows) {
    const cells = withOneMarkAsBlank(rows.map(cellsIn).join(""))?.match(/.{9}/g);
    // A line of nine hashes above a full grid is a rule.
    return cells && cells.filter((row) => /\d\.|\.\d/.test(row)).length > 1 ? cells : undefined;
  },
};
