// Sets a puzzle with clues: lays them out, gives the fewest digits with which the level's techniques
// finish it, and takes away each clue that they can do without.
import { problemOf } from "../engine/open.ts";
import type { Problem } from "../engine/problem.ts";
import { nextFindings } from "../engine/rating-ladder.ts";
import { upTo } from "../geometry/cells.ts";
import { lineOf } from "../geometry/digits.ts";
import { isClueTechnique } from "../logic/clue-techniques.ts";
import { apply, type Rung } from "../logic/finding.ts";
import { cellOf, Grid } from "../logic/grid.ts";
import { type ClueKindName, KIND, sizeAt, type VariantLevel } from "../puzzle/kinds.ts";
import type { Random } from "../puzzle/random.ts";
import { shapeFor, sudokuOf } from "../puzzle/sudoku.ts";
import type { Clue } from "../rules/clues/kind.ts";
import type { Variant } from "../rules/table.ts";
import { countOf, isSurelyImproper } from "../solver/variants/solve.ts";
import { fillClues } from "./clues/fill.ts";
import { layLines } from "./clues/lines.ts";
import { looksSet } from "./clues/looks.ts";
import { loneliestFirst, marksOn } from "./clues/marks.ts";
import { STYLES } from "./clues/styles.ts";
import { imagesOf, randomSymmetry, type Symmetry } from "./clues/symmetries.ts";
import { tenthsWithin } from "./fits.ts";
import type { Demands } from "./levels.ts";
import { fillShape } from "./variant-fill.ts";

/** The hardest single, and the rung from which steps on notes say all that a glance at a clue does. */
const [SINGLES, NOTED] = [23, 25];
/** Of so many grids, a kropki takes the one with the most dots. */
const GRIDS_COMPARED = 6;

/** A puzzle that is being set. Clues and givens come and go in sets, which keeps their symmetry. */
class Draft {
  clues: Clue[][];
  givens: number[][] = [];
  private readonly solution: number[];
  private readonly ceiling: number;
  private readonly rungs: Rung[];
  private problem: Problem;

  constructor(solution: number[], clues: Clue[][], ceiling: number) {
    this.solution = solution;
    this.clues = clues;
    this.ceiling = ceiling;
    const { ladder, ruleRungs } = (this.problem = problemOf(sudokuOf(this.puzzle())));
    // Unlike the ladder's, these give all their steps at once.
    const own = ruleRungs.filter(({ techniques: [name] }) => isClueTechnique(name!));
    this.rungs = [
      ...ladder.rungs.filter(({ techniques: [name] }) => !isClueTechnique(name!)),
      ...own.filter(({ tenths }) => ceiling < NOTED || tenths > SINGLES),
    ].sort((a, b) => a.tenths - b.tenths);
  }

  puzzle(clues = this.clues.flat(), givens = this.givens.flat()): Variant {
    const size = Math.sqrt(this.solution.length) as Variant["size"];
    return { size, givens: lineOf(this.digitsIn(givens)), clues };
  }

  private digitsIn(cells: number[]): number[] {
    return this.solution.map((digit, cell) => (cells.includes(cell) ? digit : 0));
  }

  /** Goes as far as the level's techniques lead, and says whether that is the end. */
  private finishes(grid: Grid): boolean {
    for (let found; (found = nextFindings(grid, this.rungs, this.ceiling, Infinity)).length > 0;) {
      for (const finding of found)
        if (!finding.placement || !grid.values[cellOf(finding.placement)]) apply(grid, finding);
    }
    return grid.blanks === 0;
  }

  /** The solver only saves time here: what it refuses, no technique would finish. */
  isEnough(clues?: Clue[], givens = this.givens.flat()): boolean {
    const sudoku = sudokuOf(this.puzzle(clues, givens));
    if (isSurelyImproper(sudoku)) return false;
    return this.finishes(
      Grid.of(this.digitsIn(givens), clues ? shapeFor(sudoku) : this.problem.shape),
    );
  }

  /** Gives digits where least is known, until there are `fewest` and they are enough. False beyond `most`. */
  give(fewest: number, most: number, symmetry: Symmetry, random: Random): boolean {
    const grid = Grid.of([], this.problem.shape);
    // A digit there would hide where its arrow ends.
    const heads = this.clues.flat().map(({ rule, cells }) => rule === "arrow" && cells!.at(-1));
    const cells = random.shuffled(
      upTo(this.solution.length).filter((cell) => !heads.includes(cell)),
    );
    for (let count = 0; count < fewest || !this.finishes(grid);) {
      const best = cells.reduce((best, cell) =>
        grid.count(cell) > grid.count(best) ? cell : best,
      );
      const set = imagesOf([best], symmetry).flat();
      if ((count += set.length) > most) return false;
      for (const cell of set) if (!grid.values[cell]) grid.place(cell, this.solution[cell]!);
      this.givens.push(set);
    }
    return true;
  }

  /** Takes back what it can, down to `fewest`. False as soon as more than `most` must stay. */
  takeBack(fewest: number, most: number): boolean {
    let kept = 0;
    for (const set of this.givens) {
      const others = this.givens.filter((other) => other !== set);
      if (others.flat().length >= fewest && this.isEnough(undefined, others.flat()))
        this.givens = others;
      else if ((kept += set.length) > most) return false;
    }
    return true;
  }

  /** False if a clue is idle whose image is not, as neither can go then. */
  dropIdleClues(): boolean {
    for (const set of this.clues) {
      const others = this.clues.filter((other) => other !== set);
      const isIdle = (clue: Clue) =>
        this.isEnough(this.clues.flat().filter((other) => other !== clue));
      if (others.length === 0 || !set.some(isIdle)) continue;
      if (set.length > 1 && !this.isEnough(others.flat())) return false;
      this.clues = others;
    }
    return true;
  }
}

function laidOut(kind: ClueKindName, level: VariantLevel, symmetry: Symmetry, random: Random) {
  const size = sizeAt(kind, level);
  const shapeWith = (clues?: Clue[]) => shapeFor(sudokuOf({ size, givens: "", clues }));
  const style = STYLES[kind]?.[level];
  if (style) {
    const clues = layLines(style, symmetry, random);
    const solution = clues && fillClues(shapeWith(clues.flat()), random);
    return solution && { solution, clues };
  }
  const [best] = upTo(kind === "kropki" ? GRIDS_COMPARED : 1)
    .flatMap(() => [fillShape(shapeWith(), random)].filter((grid) => grid !== undefined))
    .map((solution) => ({ solution, marks: marksOn(solution, KIND[kind].clues!, random) }))
    .sort((a, b) => b.marks.length - a.marks.length);
  return (
    best && {
      solution: best.solution,
      clues: loneliestFirst(best.marks, random).map((mark) => [mark]),
    }
  );
}

/** One attempt, which gives nothing if the puzzle does not come out well. */
export function withClues(
  kind: ClueKindName,
  level: VariantLevel,
  demands: Demands,
  random: Random,
) {
  const size = sizeAt(kind, level);
  const hasLines = kind in STYLES;
  const symmetry = randomSymmetry(size, random, hasLines);
  const laid = laidOut(kind, level, symmetry, random);
  if (!laid) return undefined;
  const draft = new Draft(laid.solution, laid.clues, demands.tenths[1]);
  const [most, least] = demands.blanks.map((blanks) => size * size - blanks) as [number, number];
  // Marks can do nearly all the work, so there the givens are settled first.
  const fewest = hasLines || least === 0 ? least : least + random.below(most - least);
  const ofGivens = least > 0 ? symmetry : (cell: number) => cell;
  if (!draft.give(fewest, most + 6, ofGivens, random)) return undefined;
  if (!draft.takeBack(fewest, most) || !draft.dropIdleClues()) return undefined;
  const clues = draft.clues.flat().sort((a, b) => a.cells![0]! - b.cells![0]!);
  const puzzle = draft.puzzle(clues);
  if (!looksSet(puzzle, KIND[kind].clues!.length)) return undefined;
  if (countOf(sudokuOf(draft.puzzle([])), 2) === 1) return undefined;
  const sudoku = sudokuOf(puzzle);
  const tenths = tenthsWithin(problemOf(sudoku), demands);
  if (tenths === undefined) return undefined;
  return {
    puzzle: { ...puzzle, clues: sudoku.rules[0]!.field() as Clue[] },
    solution: lineOf(laid.solution),
    rating: tenths / 10,
  };
}
