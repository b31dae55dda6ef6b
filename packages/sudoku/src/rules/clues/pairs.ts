// What the rules between two cells share.
import type { Relation } from "../../geometry/rule.ts";
import type { ClueKind, ClueName, Look, Setting, TakePair, WholeClue } from "./kind.ts";
import { UNSEEN } from "./look.ts";

/** Relates each cell of a line, or the first of a pair, to the next. */
export function along(cells: readonly number[], allows: Relation, take: TakePair): void {
  for (let at = 1; at < cells.length; at++) take(cells[at - 1]!, cells[at]!, allows);
}

/** A mark between two cells. */
export const pairMark = (
  letter: string,
  keeps: ClueKind["keeps"],
  allows: Relation,
  look: Look,
): ClueKind => ({
  letter,
  form: "pair",
  look,
  keeps,
  pairs: ({ cells }, _, take) => along(cells, allows, take),
});

/** Offers each two cells that lie one of these steps apart. A step is so many rows down, and columns right. */
export function stepsApart(
  steps: readonly (readonly [down: number, right: number])[],
  size: number,
  take: (first: number, second: number) => void,
): void {
  for (const [down, right] of steps) {
    const [from, to] = [Math.max(0, -right), Math.min(size, size - right)];
    for (let row = 0; row + down < size; row++) {
      for (let cell = row * size + from; cell < row * size + to; cell++)
        take(cell, cell + down * size + right);
    }
  }
}

export const SIDE_BY_SIDE = [
  [0, 1],
  [1, 0],
] as const;

const keyOf = (first: number, second: number) =>
  256 * Math.min(first, second) + Math.max(first, second);

/** Cells that are side by side, with none of these marks between them, meet `allows`. */
export const allMarked = (letter: string, marks: ClueName[], allows: Relation): ClueKind => ({
  letter,
  form: "everywhere",
  keeps: "values",
  look: UNSEEN,
  pairs(_: WholeClue, { size, clues }: Setting, take: TakePair) {
    const marked = new Set<number>();
    for (const { rule, cells } of clues) {
      if (marks.includes(rule)) marked.add(keyOf(cells[0]!, cells[1]!));
    }
    stepsApart(SIDE_BY_SIDE, size, (first, second) => {
      if (!marked.has(keyOf(first, second))) take(first, second, allows);
    });
  },
});
