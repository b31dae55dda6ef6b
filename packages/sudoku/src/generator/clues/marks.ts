// Every dot or sign that a solution allows, for the generator to choose among.
import { boxOf } from "../../geometry/cells.ts";
import type { Random } from "../../puzzle/random.ts";
import { Clues } from "../../rules/clues.ts";
import type { Clue, ClueName } from "../../rules/clues/kind.ts";
import { SIDE_BY_SIDE, stepsApart } from "../../rules/clues/pairs.ts";

/** Signs stay within the boxes, where no thick line runs through them. */
export function marksOn(solution: number[], rules: readonly ClueName[], random: Random): Clue[] {
  const size = Math.sqrt(solution.length);
  const marks: Clue[] = [];
  const holds = (clue: Clue) => new Clues([clue], size).brokenAt(solution).length === 0;
  stepsApart(SIDE_BY_SIDE, size, (a, b) => {
    const fitting = rules
      .filter((rule) => rule !== "greater" || boxOf(a, size) === boxOf(b, size))
      .map((rule) => ({
        rule,
        cells: rule === "greater" && solution[a]! < solution[b]! ? [b, a] : [a, b],
      }))
      .filter(holds);
    if (fitting.length > 0) marks.push(fitting[random.below(fitting.length)]!);
  });
  return marks;
}

/** Lone marks first. Those that are left when the idle ones have gone then form chains, as setters' do. */
export function loneliestFirst(marks: Clue[], random: Random): Clue[] {
  const touching = ({ cells }: Clue) =>
    marks.filter((other) => other.cells!.some((cell) => cells!.includes(cell))).length;
  return random.shuffled(marks).sort((a, b) => Math.min(3, touching(a)) - Math.min(3, touching(b)));
}
