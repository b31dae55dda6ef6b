// Where the techniques run out, one digit is given away, as just that, and they take over again.
import { applyStep, type Candidate, candidatesOf, explain, hint } from "ninedots-sudoku";
import { type Position, solve, type Step } from "ninedots-sudoku";

export interface Reveal {
  kind: "reveal";
  placements: [Candidate];
  eliminations: [];
}

/** The cell with the fewest candidates, which is where a person would try a guess. */
export function reveal(position: Position): Reveal {
  const counts = candidatesOf(position).map(({ length }) => length || Infinity);
  const cell = counts.indexOf(Math.min(...counts));
  const digit = Number(solve(position.puzzle)![cell]);
  const placement = { row: Math.floor(cell / 9), col: cell % 9, digit };
  return { kind: "reveal", placements: [placement], eliminations: [] };
}

export function explainToEnd(puzzle: string): (Step | Reveal)[] {
  const steps: (Step | Reveal)[] = explain(puzzle);
  let position = steps.reduce<Position>((at, step) => applyStep(at, step), { puzzle });
  let stuck = candidatesOf(position).some(({ length }) => length > 0);
  while (stuck) {
    let next: Step | Reveal | undefined = reveal(position);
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
