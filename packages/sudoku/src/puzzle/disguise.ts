// A disguise makes a puzzle look new while it takes the same steps, so that a neighbour's answers
// are of no use. A grid with further rules is only turned or mirrored, which keeps their cells together.
import { boxHeightOf, upTo } from "../geometry/cells.ts";
import { digitAt, lineOf } from "../geometry/digits.ts";
import { Random } from "./random.ts";
import { readSudoku, writeSudoku } from "./sudoku.ts";
import { isKept, shuffledLines, sourcesOf, turnedRules } from "./turns.ts";

export interface Solved {
  puzzle: string;
  solution: string;
}

/** One seed always gives the same disguise. The puzzle may be of any kind. */
export function disguise({ puzzle, solution }: Solved, seed: number | string): Solved {
  const { size, rules, words } = readSudoku(puzzle);
  const random = new Random(seed);
  const height = boxHeightOf(size);
  function lines(together: number): number[] {
    if (rules.length === 0) return shuffledLines(size, together, random);
    return random.below(2) ? upTo(size).reverse() : upTo(size);
  }
  const [rows, columns] = [lines(height), lines(size / height)];
  const moves = sourcesOf(rows, columns, height * height === size && random.below(2) === 1);
  const sources = isKept(rules, "places") ? upTo(size * size) : moves;

  const digits = upTo(size).map((index) => index + 1);
  const keepsOrder = isKept(rules, "order") || isKept(rules, "values");
  const reversed = keepsOrder && !isKept(rules, "values") && random.below(2) === 1;
  const labels = !keepsOrder ? random.shuffled(digits) : reversed ? digits.reverse() : digits;
  const moved = (line: string) =>
    lineOf(sources.map((cell) => labels[digitAt(line, cell) - 1] ?? 0));
  return {
    puzzle: writeSudoku({
      givens: moved(puzzle),
      rules: turnedRules(rules, sources, reversed),
      words,
    }),
    solution: moved(solution),
  };
}
