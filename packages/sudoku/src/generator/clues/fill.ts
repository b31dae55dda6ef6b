// Finds digits for lines that are laid out already.
import { lowest, membersOf, sizeOf } from "../../geometry/bits.ts";
import type { Shape } from "../../geometry/shape.ts";
import { markOf } from "../../logic/grid.ts";
import type { Random } from "../../puzzle/random.ts";
import { piecesOf } from "../../techniques/clues/pieces.ts";
import { Trial } from "../../techniques/clues/trial.ts";

/** How many tries may fail. Beyond that, new lines are cheaper than going on. */
const PATIENCE = 40;

/**
 * A random grid that meets the clues, or nothing if one is not found soon. It does without the
 * solver, whose order of search is free to change while what a seed generates is not.
 */
export function fillClues(shape: Shape, random: Random): number[] | undefined {
  const options = new Uint32Array(shape.cellCount).fill(shape.allDigits);
  const trial = new Trial(shape, options);
  // Cells on lines come first, and most of all those where a try has failed.
  const weights = new Uint16Array(shape.cellCount).fill(1);
  for (const { cells } of piecesOf(shape).clues) for (const cell of cells) weights[cell] = 3;
  let patience = PATIENCE;
  function fill(): boolean {
    const before = trial.options.slice();
    let [best, least] = [-1, Infinity];
    for (let cell = 0; cell < before.length; cell++) {
      const count = sizeOf(before[cell]!);
      if (count > 1 && count / weights[cell]! < least)
        [best, least] = [cell, count / weights[cell]!];
    }
    if (best < 0) return true;
    return random.shuffled(membersOf(before[best]!)).some((digit) => {
      if (patience <= 0) return false;
      options.set(before);
      if (!trial.follow(markOf(best, digit), false)) return fill();
      patience--;
      weights[best]!++;
      weights[trial.losses.at(-1)!.cell]!++;
      return false;
    });
  }
  return trial.settle() && fill() ? Array.from(trial.options, lowest) : undefined;
}
