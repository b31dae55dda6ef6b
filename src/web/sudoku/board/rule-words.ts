import type { Shape } from "ninedots-sudoku/game";
import { t } from "../../shell/i18n.ts";
import { columnOf, rowOf } from "../cells.ts";

/** What the lines around a cell show, for a screen reader: its region, its diagonals and its cage. */
export function rulesAt({ size, regions, jigsaw, diagonals, cages }: Shape, cell: number): string {
  const placeOf = (at: number) => ({ row: rowOf(at, size) + 1, column: columnOf(at, size) + 1 });
  const { row, column } = placeOf(cell);
  const cage = cages.find(({ cells }) => cells.includes(cell));
  const mates = cage?.cells.filter((other) => other !== cell).map(placeOf);
  return [
    jigsaw && t("sudoku.cell.region", { number: regions[cell]! + 1 }),
    diagonals && row === column && t("sudoku.cell.falling"),
    diagonals && row + column === size + 1 && t("sudoku.cell.rising"),
    cage &&
      t(mates!.length > 0 ? "sudoku.cell.cage" : "sudoku.cell.ownCage", {
        sum: cage.sum,
        cells: mates!.map(({ row, column }) => `r${row}c${column}`).join(" "),
      }),
  ]
    .filter(Boolean)
    .join(", ");
}
