import { type Puzzle, toLine } from "../board/puzzle.ts";
import { type Position, readPosition } from "../engine/position.ts";
import { uniqueSolution } from "../engine/problem.ts";
import { type PictureOptions, pictureSvg } from "./picture.ts";

export type SvgOptions = PictureOptions;

/** A standalone picture of a puzzle, or of a game in progress. */
export function toSvg(puzzle: Puzzle | Position, options: SvgOptions = {}): string {
  const { givens, values, notes } = readPosition(puzzle);
  const solution = options.solution === true ? toLine(uniqueSolution(givens)) : options.solution;
  return pictureSvg(
    { puzzle: toLine(givens), digits: [...values], notes },
    { ...options, solution },
  );
}
