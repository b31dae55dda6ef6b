import fc from "fast-check";
import { digitsIn, positionOf, startOf } from "./index.ts";
import { expect, test } from "vitest";
import { anyMarking, anyPlay, player, put, PUZZLE, START, visible } from "./testing/players.ts";
import { puzzleLink, readPuzzleLink } from "./link.ts";

const after = (...gestures) => positionOf(player("a").play(START, ...gestures));
const read = (link) =>
  readPuzzleLink((name) => new URL(link, "http://localhost").searchParams.get(name));

test("a link carries the digits, notes, colours and the Auto notes switch, or the puzzle alone", () => {
  fc.assert(
    fc.property(anyPlay, (gestures) => {
      const position = after(...gestures);
      expect(visible(read(puzzleLink(position, true)).board)).toEqual(visible(position));
      expect(read(puzzleLink(position, false))).toEqual({ puzzle: PUZZLE, board: startOf(PUZZLE) });
    }),
  );
});

test("notes are written with the digit 1 as the lowest bit", () => {
  const { board } = read(`?puzzle=${PUZZLE}&centre=${"000081".padEnd(162, "0")}`);
  expect(digitsIn(board.centre[2])).toEqual([1, 9]);
});

test("a link that is cut short is refused", () => {
  const colour = { type: "colour", cells: [2], colour: 1 };
  expect(read(puzzleLink(after(), false).slice(0, -1))).toBeNull();
  for (const gesture of [put("centre", 1, 2), colour])
    expect(read(puzzleLink(after(gesture), true).slice(0, -1))).toBeNull();
});

test("a link carries an expert's marks, and one that is off the board is refused", () => {
  fc.assert(
    fc.property(fc.array(anyMarking), (gestures) => {
      const position = after(...gestures);
      expect(read(puzzleLink(position, true)).board.markup).toEqual(position.markup);
    }),
  );
  for (const marks of ["n81-1-1", "n2-0-1", "t2-0-7", "s2-1-3", "x2-1-1", "n2-1-1_"])
    expect(read(`?puzzle=${PUZZLE}&marks=${marks}`)).toBeNull();
});
