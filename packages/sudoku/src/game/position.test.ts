import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { digitsOf } from "../geometry/digits.ts";
import { solve } from "../solver/solve.ts";
import {
  applyMove,
  candidatesAt,
  digitsIn,
  gesturesBetween,
  isSolved,
  positionOf,
  sinceMistake,
  startOf,
} from "./index.ts";
import {
  anyCells,
  anyDigitGesture,
  anyPlay,
  AUTO,
  erase,
  player,
  put,
  PUZZLE,
  START,
  visible,
} from "./testing/players.ts";

const played = (...gestures) => player("a").play(START, ...gestures);
const after = (...gestures) => positionOf(played(...gestures));
const notesIn = (cell, ...gestures) => digitsIn(after(...gestures).centre[cell]);
const strike = (cell, digit) => ({ type: "step", place: [], strike: [[cell, digit]] });

describe("gestures", () => {
  test("a digit goes in, clears its peers' notes, and comes off when repeated", () => {
    const notes = [put("centre", 9, 3, 80), put("corner", 9, 4)];
    const { digits, centre, corner } = after(...notes, put("digit", 9, 2));
    expect([digits[2], centre[3], corner[4], digitsIn(centre[80])]).toEqual([9, 0, 0, [9]]);
    expect(after(put("digit", 9, 2), put("digit", 9, 2)).digits[2]).toBe(0);
  });

  test("a note goes into all the cells unless all have it", () => {
    const both = (first) => [2, 3].map((cell) => notesIn(cell, first, put("centre", 1, 2, 3)));
    expect(both(put("centre", 1, 2))).toEqual([[1], [1]]);
    expect(both(put("centre", 1, 2, 3))).toEqual([[], []]);
  });

  test("erasing takes the digit, then the notes, then the colour", () => {
    const layers = [
      { type: "colour", colour: 2, cells: [2] },
      put("centre", 1, 2),
      put("digit", 9, 2),
    ];
    const left = (times) => {
      const { digits, centre, colours } = after(...layers, ...Array(times).fill(erase(2)));
      return [digits[2], digitsIn(centre[2]), colours[2]];
    };
    expect([1, 2, 3].map(left)).toEqual([
      [0, [1], 2],
      [0, [], 2],
      [0, [], 0],
    ]);
  });

  test("a new move after an undo drops the redo, and clearing the board can be undone", () => {
    const gestures = [put("digit", 9, 2), "undo", put("digit", 6, 3), "redo", { type: "restart" }];
    expect(after(...gestures, "undo").digits.slice(2, 4)).toEqual([0, 6]);
  });

  test("no move changes a given", () => {
    fc.assert(
      fc.property(anyPlay, (gestures) => {
        const { givens, digits } = after(...gestures);
        expect(digits.filter((_, cell) => givens[cell])).toEqual(givens.filter(Boolean));
      }),
    );
  });

  test("any board can be reached from any other", () => {
    fc.assert(
      fc.property(anyPlay, anyPlay, (first, second) => {
        const way = gesturesBetween(after(...first), after(...second));
        expect(visible(after(...first, ...way))).toEqual(visible(after(...second)));
      }),
    );
  });
});

describe("notes", () => {
  test("a step that strikes from a cell without notes leaves its other candidates", () => {
    expect(notesIn(2, strike(2, 1))).toEqual([3, 6, 9]);
  });

  test("automatic notes set the player's aside, and give them back", () => {
    expect(notesIn(2, put("centre", 9, 2), AUTO)).toEqual([1, 3, 6, 9]);
    expect(after(put("centre", 9, 2), AUTO, AUTO).centre.flatMap(digitsIn)).toEqual([9]);
  });

  test("what the player or a hint struck out stays out, until the cell is erased", () => {
    const struck = [AUTO, put("centre", 1, 2), strike(2, 3)];
    expect(notesIn(2, ...struck, AUTO, AUTO)).toEqual([6, 9]);
    expect(notesIn(2, ...struck, put("digit", 1, 4), erase(4))).toEqual([6, 9]);
    expect(notesIn(2, strike(2, 3), AUTO)).toEqual([1, 6, 9]);
    expect(notesIn(2, ...struck, erase(2))).toEqual([1, 3, 6, 9]);
  });

  test("a digit that is erased or replaced gives back the notes that it took", () => {
    const wrong = [put("centre", 9, 2), put("corner", 9, 2), put("digit", 9, 3)];
    for (const mend of [[erase(3)], [put("digit", 6, 3)], [AUTO, erase(3), AUTO]]) {
      const { centre, corner } = after(...wrong, ...mend);
      expect([centre[2], corner[2]].map(digitsIn)).toEqual([[9], [9]]);
    }
    expect(notesIn(2, ...wrong, put("digit", 9, 11), erase(3))).toEqual([]);
  });

  test("automatic notes follow any digits going in and coming off", () => {
    const erasing = anyCells.map((cells) => erase(...cells));
    const entries = fc.array(fc.oneof(anyDigitGesture, erasing), { maxLength: 40, size: "max" });
    fc.assert(
      fc.property(entries, (gestures) => {
        const { digits, centre } = after(AUTO, ...gestures);
        for (const [cell, digit] of digits.entries())
          if (!digit) expect(centre[cell]).toBe(candidatesAt(digits, cell));
      }),
    );
  });
});

test("rewinding goes to before the first mistake that still stands", () => {
  const undone = (...gestures) => sinceMistake(played(...gestures), solve(PUZZLE));
  expect(undone(put("digit", 9, 2))).toEqual([]);
  expect(undone(put("digit", 9, 2), put("digit", 3, 3), put("digit", 1, 4))).toEqual(["a2", "a3"]);
  expect(undone(put("digit", 1, 2), put("digit", 9, 2), put("digit", 3, 3))).toEqual(["a3"]);
});

test("the same rules play a grid of another shape", () => {
  const noted = applyMove(startOf(`1${".".repeat(15)}-d`), { type: "automatic", on: true });
  expect([6, 15].map((cell) => digitsIn(noted.centre[cell]))).toEqual([
    [1, 2, 3, 4],
    [2, 3, 4],
  ]);
  const { centre, shape } = applyMove(noted, { type: "digit", cells: [10], digit: 2 });
  expect(digitsIn(centre[5])).toEqual([3, 4]);
  expect(
    ["1234341243212143", "1234341221434321"].map((grid) => isSolved(digitsOf(grid), shape)),
  ).toEqual([true, false]);
});
