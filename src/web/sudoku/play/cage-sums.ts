import { type Cage, combinationMasks, maskOf, type BoardState } from "ninedots-sudoku/game";

/** The sets of digits that make a cage's sum and hold the digits that are in it already. */
export function cageChoices({ shape, digits }: BoardState, { sum, cells }: Cage): number[] {
  const placed = maskOf(cells.map((cell) => digits[cell]!));
  return combinationMasks(shape.size, cells.length, sum).filter((set) => (set & placed) === placed);
}

/** An empty cell counts if every other empty cell of its cage is selected with it. */
function byCages({ shape, digits }: BoardState, selection: readonly number[]) {
  const total = (cells: readonly number[]) => cells.reduce((sum, cell) => sum + digits[cell]!, 0);
  let sum = total(selection);
  let unknown = selection.filter((cell) => !digits[cell]).length;
  for (const cage of shape.cages) {
    const empty = cage.cells.filter((cell) => !digits[cell]);
    if (empty.length === 0 || !empty.every((cell) => selection.includes(cell))) continue;
    sum += cage.sum - total(cage.cells);
    unknown -= empty.length;
  }
  return { sum, unknown };
}

/** A whole row, column or box holds each digit once. Those that are taken must not overlap. */
function byUnits(
  position: BoardState,
  selection: readonly number[],
  units: readonly (readonly number[])[],
) {
  const { size } = position.shape;
  let rest = selection;
  for (const unit of units)
    if (unit.every((cell) => rest.includes(cell)))
      rest = rest.filter((cell) => !unit.includes(cell));
  const { sum, unknown } = byCages(position, rest);
  return { sum: sum + ((selection.length - rest.length) * (size + 1)) / 2, unknown };
}

/** What some cells add up to, and how many of them that leaves out. */
export function selectionSum(position: BoardState, selection: readonly number[]) {
  const { units } = position.shape;
  const ways = [[], units, [...units].reverse()].map((some) => byUnits(position, selection, some));
  return { count: selection.length, ...ways.sort((a, b) => a.unknown - b.unknown)[0]! };
}
