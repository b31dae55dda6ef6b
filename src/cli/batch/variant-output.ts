import type { Format } from "ninedots-sudoku";
import { shapeOf } from "ninedots-sudoku/game";
import { Failure } from "../failure.ts";
import { lineFor } from "../puzzles.ts";

/** The other formats have no place for a size or a rule, and a puzzle without them is another puzzle. */
export const holdsVariants = (format: Format = "line"): boolean =>
  ["line", "json", "sudoku"].includes(format);

export const onlyClassic = (format?: Format): Failure =>
  new Failure(`the ${format} format holds only classic Sudoku; use --to line or --to json`);

function drawn(grid: string): string {
  const { size, regions } = shapeOf(grid);
  const width = regions.indexOf(1);
  const height = width < size ? size / width : size;
  const rows = grid.match(new RegExp(`.{${size}}`, "g"))!.map((row) => {
    const boxes = row.match(new RegExp(`.{${width}}`, "g"))!;
    return `${boxes.map((box) => [...box].join(" ")).join(" | ")}\n`;
  });
  const border = rows[0]!.replace(/[^|\n]/g, "-").replaceAll("|", "+");
  return rows
    .map((row, index) => (index > 0 && index % height === 0 ? border + row : row))
    .join("");
}

/** A puzzle is a line of JSON and a solution is its cells, except that a terminal gets plain grids drawn. */
export function variantEntry(text: string, isSolution: boolean, format: Format = "line"): string {
  if (format === "sudoku" && !text.includes("-")) return drawn(text);
  if (format === "json") return `\n  ${isSolution ? JSON.stringify(text) : lineFor(text)}`;
  return `${isSolution ? text : lineFor(text)}\n`;
}
