import { shapeOf } from "../puzzle/sudoku.ts";
import type { Exercise } from "./exercises.ts";

/** A worked example as a thumbnail can show it. Cells count from 0 in reading order. */
export interface Sketch {
  size: number;
  /** The row, column or box in which the pattern lies, as its first and last cell. */
  areas: number[][];
  pattern: number[];
  /** Where it places, or strikes. */
  placed: number[];
  struck: number[];
  /** Links and clues, each as the cells that it runs through. */
  links: number[][];
}

export function sketchOf({ puzzle, step }: Exercise): Sketch {
  const shape = shapeOf(puzzle);
  const { size } = shape;
  const cellOf = ({ row, col }: { row: number; col: number }) => row * size + col;
  const cellsOf = (places: { row: number; col: number }[]) => [...new Set(places.map(cellOf))];
  const areas = step.units
    .filter(({ kind, role }) => role === "base" && ["row", "column", "box"].includes(kind))
    .map((unit) => [shape.cellsOf(unit)[0]!, shape.cellsOf(unit).at(-1)!]);
  return {
    size,
    areas,
    pattern: cellsOf(step.cells),
    placed: cellsOf(step.placements),
    struck: cellsOf(step.eliminations),
    links: [
      ...step.links.map(({ from, to }) => [from[0]!, to[0]!]),
      ...(step.clues ?? []).map(({ cells }) => cells),
    ]
      .map(cellsOf)
      .filter(({ length }) => length > 1),
  };
}
