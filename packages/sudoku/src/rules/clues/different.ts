// Cells that differ: one diagonal, an extra region, or a cage with no sum.
import type { ClueKind, WholeClue } from "./kind.ts";
import { outlineOf } from "../../geometry/outline.ts";
import { centreOf, SLATE, through, withCells } from "./look.ts";

export function isLongDiagonal(cells: readonly number[], size: number): boolean {
  const falls = (cell: number) => cell % (size + 1) === 0;
  const rises = (cell: number) => Math.floor(cell / size) + (cell % size) === size - 1;
  return cells.length === size && (cells.every(falls) || cells.every(rises));
}

function isScattered({ rule, cells }: WholeClue, size: number): boolean {
  if (rule !== "different" || isLongDiagonal(cells, size)) return false;
  const reached = new Set(cells.slice(0, 1));
  for (const cell of reached) {
    const beside = [cell % size > 0 && cell - 1, (cell + 1) % size > 0 && cell + 1];
    for (const next of [...beside, cell - size, cell + size])
      if (next !== false && cells.includes(next)) reached.add(next);
  }
  return reached.size < cells.length;
}

export const different: ClueKind = {
  letter: "D",
  form: "group",
  keeps: "nothing",
  areas: ({ cells }, { size }) => [
    { kind: isLongDiagonal(cells, size) ? "diagonal" : "group", cells },
  ],
  giveTo: (kernel, { cells }) => kernel.addDifferent(cells),
  look: {
    layer: "shade",
    draw(brush, clue, { size, clues }) {
      const { cells } = clue;
      if (isLongDiagonal(cells, size)) {
        const side = 100 * size;
        const line = cells.includes(0) ? `M0 0L${side} ${side}` : `M${side} 0L0 ${side}`;
        return [brush.line(line, "#8fbff0", 4)];
      }
      if (isScattered(clue, size)) {
        // Only a letter can show which cells belong together.
        const scattered = clues.filter((other) => isScattered(other, size));
        const letter = String.fromCharCode(97 + (scattered.indexOf(clue) % 26));
        return cells.flatMap((cell) => {
          const [x, y] = centreOf(cell, size);
          return brush.write(letter, [x + 36, y + 33], 25);
        });
      }
      const outline = outlineOf(cells, size, 0.08)
        .map((loop) => `${through(loop.map(([x, y]) => [100 * x, 100 * y]))}z`)
        .join("");
      const shade = cells.length === size ? [brush.fill(outline, "#e3e3e6")] : [];
      return [...shade, brush.line(outline, SLATE, 2.4, [6, 8])];
    },
    phrase: (clue, cell, setting) =>
      isLongDiagonal(clue.cells, setting.size)
        ? [clue.cells.includes(0) ? "falling" : "rising"]
        : withCells(clue, cell, setting),
  },
};
