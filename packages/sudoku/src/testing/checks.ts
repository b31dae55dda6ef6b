import type { Candidate, Step } from "../logic/step.ts";

/** Whether a step does something, and nothing that the solution contradicts. */
export function isSound({ placements, eliminations }: Step, solution: string): boolean {
  const isTrue = ({ row, col, digit }: Candidate) =>
    parseInt(solution[row * Math.sqrt(solution.length) + col]!, 17) === digit;
  const effects = placements.length + eliminations.length;
  return effects > 0 && placements.every(isTrue) && !eliminations.some(isTrue);
}
