import { minus, plus, type Frame, type Point } from "./geometry.ts";
import { greyAt, type Plane } from "./plane.ts";

/** Dark lines on light, light lines on dark, or some of each. */
export type Polarity = 1 | -1 | 0;

/** In cells: the distance between samples across a line, and the number to each side of its middle. */
const STEP = 1 / 32;
const FLANK = 4;
/** In greys. */
const FAINTEST = 1.2;
const CLEAR = 4;
const BOLD = 120;

/** Looks for the grid's lines near where they are expected. */
export class Lines {
  private readonly plane: Plane;
  private readonly polarity: Polarity;
  private readonly profile = new Float32Array(64);

  constructor(plane: Plane, polarity: Polarity) {
    this.plane = plane;
    this.polarity = polarity;
  }

  /**
   * How far a line stands out at each of the `2 * reach + 1` steps across it. It runs from `start`
   * along `along`, and counts as its weakest third, since a digit or a word seldom covers all three.
   */
  private strengths(start: Point, along: Point, across: Point, reach: number): number[] {
    const { plane, profile } = this;
    const result: number[] = [];
    while (result.length <= 2 * reach) result.push(Infinity);
    for (let third = 0; third < 3; third++) {
      const from = plus(start, along, 0.17 + 0.26 * third);
      for (let at = 0; at <= 2 * (reach + FLANK); at++) {
        const offset = (at - reach - FLANK) * STEP;
        const x = from.x + across.x * offset;
        const y = from.y + across.y * offset;
        profile[at] =
          (greyAt(plane, x, y) + greyAt(plane, x + along.x * 0.13, y + along.y * 0.13)) / 2;
      }
      let before = 0;
      let here = this.ridge(0);
      for (let at = 0; at < result.length; at++) {
        const after = at + 1 < result.length ? this.ridge(at + 1) : 0;
        // A step to either side counts too, since a line is never quite parallel to the guess.
        result[at] = Math.min(result[at]!, 0.7 * Math.max(before, here, after) + 0.3 * here);
        before = here;
        here = after;
      }
    }
    return result;
  }

  /** A thick line needs the far flank, and a thin one beside a digit the near one. */
  private ridge(at: number): number {
    const { profile, polarity } = this;
    const middle = profile[at + FLANK]!;
    const farBefore = profile[at]! - middle;
    const nearBefore = profile[at + FLANK / 2]! - middle;
    const nearAfter = profile[at + 1.5 * FLANK]! - middle;
    const farAfter = profile[at + 2 * FLANK]! - middle;
    const dark = Math.min(Math.max(farBefore, nearBefore), Math.max(nearAfter, farAfter));
    const light = -Math.max(Math.min(farBefore, nearBefore), Math.min(nearAfter, farAfter));
    return Math.max(0, polarity >= 0 ? dark : 0, polarity <= 0 ? light : 0);
  }

  /** How many cells along `across` the line through a crossing lies, if there is one within reach. */
  private offset(at: Point, along: Point, across: Point, reach: number): number | undefined {
    const ahead = this.strengths(at, along, across, reach);
    const behind = this.strengths(minus(at, along), along, across, reach);
    // The root keeps a digit's strong stroke on one side from outweighing a faint line on both.
    const score = ahead.map(
      (strength, step) =>
        (Math.sqrt(strength) + Math.sqrt(behind[step]!)) * (1 - 0.3 * (step / reach - 1) ** 2),
    );
    const most = Math.max(...score);
    const peak = score.indexOf(most);
    if (Math.max(ahead[peak]!, behind[peak]!) < FAINTEST) return undefined;
    let first = peak;
    let last = peak;
    while (first > 0 && score[first - 1]! > 0.75 * most) first--;
    while (last < 2 * reach && score[last + 1]! > 0.75 * most) last++;
    return ((first + last) / 2 - reach) * STEP;
  }

  /** Moves a crossing onto the lines within `reach` cells of it, and says how many of the two it found. */
  snap({ at, across, down }: Frame, reach: number): { at: Point; found: number } {
    const steps = Math.round(reach / STEP);
    const sideways = this.offset(at, down, across, steps);
    const downwards = this.offset(at, across, down, steps);
    return {
      at: plus(plus(at, across, sideways ?? 0), down, downwards ?? 0),
      found: Number(sideways !== undefined) + Number(downwards !== undefined),
    };
  }

  /** From 0 to 1, how surely a line joins two crossings. */
  between(from: Point, to: Point, across: Point): number {
    const strength = Math.max(...this.strengths(from, minus(to, from), across, 1));
    // A bold line counts a little more, which tells a grid from the spreadsheet around it.
    return 0.92 * Math.min(1, strength / CLEAR) + 0.08 * Math.min(1, strength / BOLD);
  }
}
