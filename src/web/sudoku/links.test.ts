import fc from "fast-check";
import { digitsIn, positionOf, startOf } from "ninedots-sudoku/game";
import { expect, test } from "vitest";
import {
  anyPlay,
  player,
  put,
  PUZZLE,
  START,
  visible,
} from "../../../packages/sudoku/src/game/testing/players.ts";
import { puzzleLink, readPuzzleLink } from "./links.ts";

const after = (...gestures) => positionOf(player("a").play(START, ...gestures));
const read = (link) => readPuzzleLink(new URL(link, "http://localhost").searchParams);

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
