// The part of the worker that gives hints. Where the techniques run out, one digit is given away, as
// just that, and they take over again.
import {
  applyStep,
  candidatesOf,
  explain,
  hint as hintOn,
  type OpenPosition,
  type Problem,
} from "ninedots-sudoku/engine";
import { digitsOf, placeOf } from "ninedots-sudoku/game";
import type { Step } from "ninedots-sudoku/variants";
import type { Reveal } from "./teacher/steps.ts";

const TEACHING = { ladder: "teaching" } as const;

export const hint = (position: OpenPosition) => hintOn(position, TEACHING);

/** The cell with the fewest candidates, which is where a person would try a guess. */
export function reveal(position: OpenPosition): Reveal {
  const { shape, solutions } = position.puzzle;
  const counts = candidatesOf(position).map(({ length }) => length || Infinity);
  const cell = counts.indexOf(Math.min(...counts));
  const placement = { ...placeOf(cell, shape.size), digit: digitsOf(solutions()![0]!)[cell]! };
  return { kind: "reveal", placements: [placement], eliminations: [] };
}

export function explainToEnd(puzzle: Problem): (Step | Reveal)[] {
  const steps: (Step | Reveal)[] = explain(puzzle, TEACHING);
  let position = steps.reduce<OpenPosition>((at, step) => applyStep(at, step), { puzzle });
  let next: Step | Reveal | undefined;
  if (candidatesOf(position).some(({ length }) => length > 0)) next = reveal(position);
  while (next) {
    steps.push(next);
    position = applyStep(position, next);
    const found = hint(position);
    next = found.kind === "step" ? found : found.kind === "beyond" ? reveal(position) : undefined;
  }
  return steps;
}
