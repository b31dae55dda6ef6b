// Lays a kind's clues on a solution.
import { type ClueKindName, KIND } from "../../puzzle/kinds.ts";
import type { Random } from "../../puzzle/random.ts";
import { Clues } from "../../rules/clues/clues.ts";
import type { Clue } from "../../rules/clues/kind.ts";
import { CLUES } from "../../rules/clues/table.ts";
import { neighboursOf } from "../pieces.ts";

export function randomClues(kind: ClueKindName, solution: number[], random: Random): Clue[] {
  const size = Math.sqrt(solution.length);
  const rules = KIND[kind].clues!;
  const used = new Set<number>();
  const clues: Clue[] = [];
  for (let tries = 0; tries < 2000 && 2 * used.size < solution.length; tries++) {
    const rule = rules[random.below(rules.length)]!;
    const length = CLUES[rule].form === "pair" ? 2 : 3 + random.below(3);
    const cells = [random.below(solution.length)];
    while (cells.length < length)
      cells.push(random.shuffled(neighboursOf(cells.at(-1)!, size))[0]!);
    if (new Set(cells).size < length || cells.some((cell) => used.has(cell))) continue;
    if (rule === "renban" && new Set(cells.map((cell) => solution[cell])).size < length) continue;
    const one = new Clues([{ rule, cells }], size);
    if (one.brokenAt(solution).length > 0) continue;
    clues.push(...one.field());
    for (const cell of cells) used.add(cell);
  }
  return clues;
}
