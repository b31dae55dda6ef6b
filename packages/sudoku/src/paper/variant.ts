import { textOf, type Variant } from "../puzzle/sudoku.ts";
import { type Position, readPosition } from "../variants/logic/hint.ts";
import { uniqueSolution } from "../variants/logic/rate.ts";
import { type PictureOptions, pictureSvg } from "./picture.ts";

export type SvgOptions = PictureOptions;

/** A standalone picture of a puzzle, or of a game in progress. */
export function toSvg(puzzle: Variant | Position, options: SvgOptions = {}): string {
  const { puzzle: variant, values, notes } = readPosition(puzzle);
  const solution = options.solution === true ? uniqueSolution(variant) : options.solution;
  // A step names a cage by its place in the caller's list, and the puzzle's text has them sorted.
  const firsts = variant.cages?.map(({ cells }) => Math.min(...cells)) ?? [];
  const step = options.step && {
    ...options.step,
    units: options.step.units.map((unit) =>
      unit.kind === "cage"
        ? { ...unit, index: firsts.filter((first) => first < firsts[unit.index]!).length }
        : unit,
    ),
  };
  return pictureSvg(
    { puzzle: textOf(variant), digits: [...values], notes },
    { ...options, solution, step },
  );
}
