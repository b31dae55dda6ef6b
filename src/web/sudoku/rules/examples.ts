// A corner of a 9 × 9 for each rule, with digits that keep it.
import { type Clue, type ClueName, textOf } from "ninedots-sudoku/game";

export const [EXAMPLE_COLUMNS, EXAMPLE_ROWS] = [5, 2];

/** Its two rows, in which x marks a cell that cannot hold the digit shown, and its clue. */
type Example = [rows: string, clue?: Omit<Clue, "rule">, ...more: Clue[]];

const EXAMPLES: Record<ClueName, Example> = {
  thermo: ["245.. ...9.", { cells: [0, 1, 2, 12] }],
  arrow: ["821.. ...5.", { cells: [0, 1, 2, 12] }],
  whisper: ["182.. ...7.", { cells: [0, 1, 2, 12] }],
  renban: ["536.. ...4.", { cells: [0, 1, 2, 12] }],
  "region-sum": ["126.. ...9.", { cells: [0, 1, 2, 12] }],
  palindrome: [".47.. ...74", { cells: [1, 2, 12, 13] }],
  between: ["364.. ...8.", { cells: [0, 1, 2, 12] }],
  "white-dot": ["45... .....", { cells: [0, 1] }],
  "black-dot": ["36... .....", { cells: [0, 1] }],
  x: ["37... .....", { cells: [0, 1] }],
  v: ["14... .....", { cells: [0, 1] }],
  greater: ["72... .....", { cells: [0, 1] }],
  "little-killer": [".3... 8....", { cells: [1, 9], value: 11 }],
  sandwich: ["71359 .....", { cells: [0, 1, 2, 3, 4, 5, 6, 7, 8], value: 8 }],
  quadruple: ["26... 94...", { cells: [0, 1, 9, 10], digits: [2, 4, 9] }],
  different: ["..51. ..83.", { cells: [2, 3, 11, 12] }],
  "one-of": [
    "7.4.5 .....",
    { cells: [0], digits: [1, 3, 5, 7, 9] },
    { rule: "one-of", cells: [2], digits: [2, 4, 6, 8] },
    { rule: "one-of", cells: [4], digits: [2, 5, 8] },
  ],
  "anti-knight": ["..5.. x...x"],
  "anti-king": ["..5.. .x.x."],
  "non-consecutive": [".258. ..7.."],
  "all-dots": ["4583. .....", {}, { rule: "white-dot", cells: [0, 1] }],
  "all-xv": ["3752. .....", {}, { rule: "x", cells: [0, 1] }],
};

export function exampleOf(rule: ClueName): { puzzle: string; crossed: number[] } {
  const [rows, clue, ...more] = EXAMPLES[rule];
  const cells = rows.replace(" ", "....").padEnd(81, ".");
  const givens = cells.replaceAll("x", ".");
  return {
    puzzle: textOf({ size: 9, givens, clues: [{ rule, ...clue }, ...more] }),
    crossed: [...cells].flatMap((sign, cell) => (sign === "x" ? cell : [])),
  };
}
