// The Interactive Sudoku Solver, loaded from a checkout of it.
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { digitsOf } from "ninedots-sudoku/game";
import type { Variant } from "ninedots-sudoku/variants";

export interface Peer {
  /** Turns a puzzle into its own constraint objects, and gives the work that is to be timed. */
  prepare(variant: Variant): () => number;
  /** The same from a puzzle in its own notation. */
  prepareText(text: string): () => number;
  /** A solution of such a puzzle, as a line. */
  solve(text: string): string;
}

export async function loadIss(folder: string): Promise<Peer> {
  Object.assign(globalThis, { self: globalThis, VERSION_PARAM: "" });
  const load = (file: string) => import(pathToFileURL(join(resolve(folder), "js", file)).href);
  const { SudokuConstraint: rules } = await load("sudoku_constraint.js");
  const { SudokuBuilder: builder } = await load("solver/sudoku_builder.js");
  const { SudokuParser: parser } = await load("sudoku_parser.js");
  const counting = (puzzle: unknown) => () => builder.build(puzzle).countSolutions(2);

  function constraintsOf({ size, givens, regions, diagonals, cages = [] }: Variant): unknown[] {
    const shape = `${size}x${size}`;
    const id = (cell: number) =>
      `R${(Math.floor(cell / size) + 1).toString(17)}C${((cell % size) + 1).toString(17)}`;
    const cellsOf = (name: string) =>
      [...regions!].flatMap((own, at) => (own === name ? id(at) : []));
    return [
      new rules.Shape(shape),
      ...digitsOf(givens).flatMap((digit, cell) => (digit ? new rules.Given(id(cell), digit) : [])),
      ...(regions ? [new rules.NoBoxes()] : []),
      ...[...new Set(regions)].map((name) => new rules.Jigsaw(shape, ...cellsOf(name))),
      ...(diagonals ? [new rules.Diagonal(1), new rules.Diagonal(-1)] : []),
      ...cages.map(({ sum, cells }) => new rules.Cage(sum, ...cells.map(id))),
    ];
  }

  return {
    prepare: (variant) => counting(new rules.Container(constraintsOf(variant))),
    prepareText: (text) => counting(parser.parseText(text)),
    solve: (text) => builder.build(parser.parseText(text)).nthSolution(0).join(""),
  };
}
