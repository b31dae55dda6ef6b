// The teaching ladder as lessons and reviews use it: whole paths, every instance, and how hard a step feels.
import { problemOf } from "../engine/open.ts";
import type { Problem } from "../engine/problem.ts";
import {
  FIRST_CHAIN,
  nextTaught,
  teachingLadderOf,
  type TeachingRung,
} from "../engine/teaching-ladder.ts";
import { apply, type Finding, stepOn } from "../logic/finding.ts";
import { Grid } from "../logic/grid.ts";
import { Scene } from "../logic/scene.ts";
import type { AnyStep } from "../logic/step.ts";
import type { AnyTechnique } from "../logic/techniques.ts";
import { readSudoku, shapeOf } from "../puzzle/sudoku.ts";

export class Tutor {
  readonly problem: Problem;
  private readonly rungs: readonly TeachingRung[];
  private readonly preferred: readonly AnyTechnique[];

  /** Of equally easy steps, it takes one of the `preferred` techniques. */
  constructor(puzzle: string, preferred: readonly AnyTechnique[] = []) {
    this.problem = problemOf(readSudoku(puzzle), shapeOf(puzzle));
    this.rungs = teachingLadderOf(this.problem);
    this.preferred = preferred;
  }

  start(): Grid {
    return Grid.of(this.problem.givens, this.problem.shape);
  }

  easiest(grid: Grid): Finding | undefined {
    return nextTaught(this.problem, grid, this.preferred);
  }

  /** The easiest path. Each finding is made on `grid` when the next is asked for. */
  *walk(grid: Grid): Generator<Finding> {
    for (let finding; (finding = this.easiest(grid)); apply(grid, finding)) yield finding;
  }

  /** Every instance of some techniques, whether or not something easier is there. */
  instances(grid: Grid, techniques: readonly AnyTechnique[]): Finding[] {
    const isWanted = (technique: AnyTechnique) => techniques.includes(technique);
    const rungs = this.rungs.filter((rung) => rung.techniques.some(isWanted));
    const scene = new Scene(grid, this.problem, "all");
    return [...new Set(rungs.map(({ find }) => find))]
      .flatMap((find) => find(scene))
      .filter(({ technique }) => isWanted(technique));
  }

  /** What each rung short of chains finds, from the lowest up; or only what places a single. */
  *patterns(grid: Grid, only?: "singles"): Generator<Finding[]> {
    const scene = new Scene(grid, this.problem, "patterns");
    for (const { techniques, find } of this.rungs) {
      if (techniques.includes(only ? "direct-pointing" : FIRST_CHAIN)) return;
      yield find(scene).filter(
        ({ technique, placement }) => techniques.includes(technique) && (!only || placement),
      );
    }
  }

  stepOf(finding: Finding): AnyStep {
    return stepOn(this.problem.shape, finding);
  }

  /** Higher for a step that a person finds harder. One technique may have a rung for each of its ratings. */
  hardness({
    technique,
    variant,
    rating,
  }: Pick<AnyStep, "technique" | "variant" | "rating">): number {
    const reached = this.rungs.flatMap(({ techniques, tenths }) =>
      techniques.map((name) => name === technique && tenths <= Math.round(rating * 10)),
    );
    const further = technique === "unique-rectangle" && variant !== "type-1" ? 0.5 : 0;
    return reached.lastIndexOf(true) + further;
  }

  /** The first of the hardest. */
  hardest(steps: readonly AnyStep[]): AnyStep | undefined {
    const hardness = steps.map((step) => this.hardness(step));
    return steps[hardness.indexOf(Math.max(...hardness))];
  }
}
