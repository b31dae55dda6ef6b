import fc from "fast-check";
import { expect, test } from "vitest";
import { addToTally, lineOf, positionOf, progressOf, tallyOf } from "./index.ts";
import { anyPlay, player, PUZZLE, START } from "./testing/players.ts";

const solution =
  "859612437723854169164379528986147352375268914241593786432981675617425893598736241";
const solved = { puzzle: PUZZLE, solution };

test("a tally that grows entry by entry says what the whole log does, and seldom needs it", () => {
  let [added, recounted] = [0, 0];
  fc.assert(
    fc.property(anyPlay, anyPlay, (first, second) => {
      const game = player("b").play(player("a").play(START, ...first), ...second);
      let tally = tallyOf([], solved);
      for (const [index, entry] of game.log.entries()) {
        const now = { ...game, log: game.log.slice(0, index + 1) };
        const whole = tallyOf(now.log, solved);
        tally = addToTally(tally, [entry], solved) ?? (recounted++, tallyOf(now.log, solved));
        added++;
        const progress = progressOf(now, tally, solution);
        expect(progress).toEqual(progressOf(now, whole, solution));
        const board = [...lineOf(positionOf(now).digits)];
        const right = board.filter(
          (digit, cell) => PUZZLE[cell] === "." && digit === solution[cell],
        );
        expect(progress.right).toBe(right.length);
      }
    }),
    { numRuns: 40 },
  );
  expect(recounted).toBeLessThan(added / 50);
});
