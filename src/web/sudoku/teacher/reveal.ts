// Where the techniques run out, one digit is given away, as just that, and they take over again.
import type { Candidate } from "ninedots-sudoku";
import { digitsOf } from "ninedots-sudoku/game";
import type { Step } from "ninedots-sudoku/variants";
import type { Teaching, Position } from "../library.ts";

export interface Reveal {
  kind: "reveal";
  placements: [Candidate];
  eliminations: [];
}

/** The cell with the fewest candidates, which is where a person would try a guess. */
export function reveal({ candidatesOf, solve }: Teaching, position: Position): Reveal {
  const counts = candidatesOf(position).map(({ length }) => length || Infinity);
  const [cell, size] = [counts.indexOf(Math.min(...counts)), Math.sqrt(counts.length)];
  const digit = digitsOf(solve(position.puzzle)!)[cell]!;
  const placement = { row: Math.floor(cell / size), col: cell % size, digit };
  return { kind: "reveal", placements: [placement], eliminations: [] };
}

export function explainToEnd(library: Teaching, puzzle: string): (Step | Reveal)[] {
  const { applyStep, candidatesOf, explain, hint } = library;
  const steps: (Step | Reveal)[] = explain(puzzle);
  let position = steps.reduce<Position>((at, step) => applyStep(at, step), { puzzle });
  let stuck = candidatesOf(position).some(({ length }) => length > 0);
  while (stuck) {
    let next: Step | Reveal | undefined = reveal(library, position);
    while (next) {
      steps.push(next);
      position = applyStep(position, next);
      const found = hint(position);
      stuck = found.kind === "beyond";
      next = found.kind === "step" ? found : undefined;
    }
  }
  return steps;
}
