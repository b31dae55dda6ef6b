import { type Cage, combinationMasks, maskOf, type BoardState } from "ninedots-sudoku/game";

/** The sets of digits that make a cage's sum and hold the digits that are in it already. */
export function cageChoices({ shape, digits }: BoardState, { sum, cells }: Cage): number[] {
  const placed = maskOf(cells.map((cell) => digits[cell]!));
  return combinationMasks(shape.size, cells.length, sum).filter((set) => (set & placed) === placed);
}

/**
 * What some cells add up to, and how many of them that leaves out. An empty cell counts if every
 * other empty cell of its cage is selected with it.
 */
export function selectionSum({ shape, digits }: BoardState, selection: readonly number[]) {
  const total = (cells: readonly number[]) => cells.reduce((sum, cell) => sum + digits[cell]!, 0);
  let sum = total(selection);
  let unknown = selection.filter((cell) => !digits[cell]).length;
  for (const cage of shape.cages) {
    const empty = cage.cells.filter((cell) => !digits[cell]);
    if (empty.length === 0 || !empty.every((cell) => selection.includes(cell))) continue;
    sum += cage.sum - total(cage.cells);
    unknown -= empty.length;
  }
  return { count: selection.length, sum, unknown };
}
