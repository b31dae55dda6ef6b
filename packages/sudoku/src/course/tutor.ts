import { isClassic } from "../puzzle/sudoku.ts";
import { digitsOf, shapeOf } from "../geometry/shape.ts";
import { apply, stepOn } from "../logic/finding.ts";
import { Grid } from "../logic/grid.ts";
import { CLASSIC_LAYOUT, Layout } from "../logic/layout.ts";
import { FIRST_CHAIN, nextTaught, TEACHING_LADDER } from "../engine/teaching-ladder.ts";
import { TEACHING_ORDER } from "../engine/teaching-ladder.ts";
import { Scene } from "../logic/scene.ts";
import { ladderOf, nextFindings } from "../variants/logic/ladder.ts";
import { type Found, type Step, type Technique, TENTHS } from "../variants/logic/techniques.ts";

/** A puzzle of any kind, with the ladder that teaches that kind. */
export class Tutor {
  readonly layout: Layout;
  readonly givens: Uint8Array;
  private readonly classic: boolean;
  private readonly preferred: readonly Technique[];

  /** Of equally easy steps, it takes one of the `preferred` techniques. */
  constructor(puzzle: string, preferred: readonly Technique[] = []) {
    this.preferred = preferred;
    this.classic = isClassic(puzzle);
    this.layout = this.classic ? CLASSIC_LAYOUT : new Layout(shapeOf(puzzle));
    this.givens = Uint8Array.from(digitsOf(puzzle));
  }

  start(): Grid {
    return Grid.of(this.givens, this.layout);
  }

  easiest(grid: Grid): Found | undefined {
    return this.classic ? nextTaught(grid, this.givens, this.preferred) : nextFindings(grid)[0];
  }

  /** The easiest path. Each finding is made on `grid` when the next is asked for. */
  *walk(grid: Grid): Generator<Found> {
    for (let finding; (finding = this.easiest(grid)); apply(grid, finding)) yield finding;
  }

  /** Every instance of some techniques, whether or not something easier is there. */
  instances(grid: Grid, techniques: readonly Technique[]): Found[] {
    const isWanted = (technique: Technique) => techniques.includes(technique);
    const rungs = TEACHING_LADDER.filter(([own]) => own.some(isWanted));
    const scene = new Scene(grid, this.givens, true);
    const found: Found[] = this.classic
      ? [...new Set(rungs.map(([, find]) => find))].flatMap((find) => find(scene))
      : ladderOf(this.layout).flatMap(([, find]) => find(grid, Infinity, true));
    return found.filter(({ technique }) => isWanted(technique));
  }

  /** What each rung short of chains finds, from the lowest up; or only what places a single. */
  *patterns(grid: Grid, only?: "singles"): Generator<Found[]> {
    const isWanted = ({ placement }: Found) => !only || placement !== 0;
    if (!this.classic) {
      for (const [tenths, find] of ladderOf(this.layout)) {
        if (only && tenths > TENTHS["naked-single"]) return;
        yield find(grid, Infinity, true).filter(isWanted);
      }
      return;
    }
    const scene = new Scene(grid, this.givens);
    for (const [techniques, find] of TEACHING_LADDER) {
      if (techniques.includes(only ? "direct-pointing" : FIRST_CHAIN)) return;
      yield find(scene).filter(({ technique }) => techniques.includes(technique));
    }
  }

  stepOf(finding: Found): Step {
    return stepOn(this.layout, finding);
  }

  /** Higher for a step that a person finds harder. */
  hardness({ technique, variant, rating }: Pick<Step, "technique" | "variant" | "rating">): number {
    if (!this.classic) return rating;
    const further = technique === "unique-rectangle" && variant !== "type-1" ? 0.5 : 0;
    return (TEACHING_ORDER as readonly Technique[]).indexOf(technique) + further;
  }

  /** The first of the hardest. */
  hardest(steps: readonly Step[]): Step | undefined {
    const most = Math.max(...steps.map((step) => this.hardness(step)));
    return steps.find((step) => this.hardness(step) === most);
  }
}
