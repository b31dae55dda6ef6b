import fc from "fast-check";
import { expect, test } from "vitest";
import frozen from "./fixtures/marks.json";
import { mergeGames } from "./game.ts";
import { gesturesBetween } from "./gestures.ts";
import { movesFor, positionOf } from "./play.ts";
import { applyMove, looksSame, startOf } from "./position.ts";
import { anyMarking, AUTO, erase, player, put, PUZZLE, START, visible } from "./testing/players.ts";

const mark = (...marks) => ({ type: "mark", marks });
const tint = (cell, colour) => ({ kind: "tint", cell, colour });
const note = (cell, digit, colour) => ({ kind: "note", at: [cell, digit], colour });
const link = (kind, from, to) => ({ kind, from: [from, 3], to: [to, 3] });
const markupAfter = (...gestures) => positionOf(player("a").play(START, ...gestures)).markup;

test("a cell takes several colours, a candidate one, and two candidates one link", () => {
  expect(markupAfter(mark(tint(2, 1)), mark(tint(2, 4)))).toEqual([tint(2, 1), tint(2, 4)]);
  expect(markupAfter(mark(note(2, 3, 1)), mark(note(2, 3, 4)))).toEqual([note(2, 3, 4)]);
  expect(markupAfter(mark(link("weak", 2, 3)), mark(link("strong", 3, 2)))).toEqual([
    link("strong", 3, 2),
  ]);
});

test("the same mark again, the eraser and a restart take it off, and undo brings it back", () => {
  const drawn = [mark(link("weak", 2, 3)), mark(tint(4, 1))];
  expect(markupAfter(...drawn, mark(link("weak", 3, 2)))).toEqual([tint(4, 1)]);
  expect(markupAfter(...drawn, erase(3))).toEqual([tint(4, 1)]);
  expect(markupAfter(...drawn, { type: "restart" })).toEqual([]);
  expect(markupAfter(...drawn, erase(3, 4), "undo")).toEqual(markupAfter(...drawn));
});

test("while drawing or colouring, the eraser takes that tool's work and nothing else", () => {
  const boardAfter = (...gestures) => visible(positionOf(player("a").play(START, ...gestures)));
  const played = [AUTO, put("digit", 9, 2), put("centre", 6, 3)];
  const [drawn, painted] = [mark(link("weak", 2, 3)), { type: "colour", cells: [2, 3], colour: 1 }];
  const erased = (only) =>
    boardAfter(...played, drawn, painted, ...Array(2).fill({ ...erase(2, 3), only }));
  expect(erased("drawing")).toEqual(boardAfter(...played, painted));
  expect(erased("colours")).toEqual(boardAfter(...played, drawn));
});

test("two devices' marks merge, and any drawing can be rebuilt on a clean board", () => {
  fc.assert(
    fc.property(fc.array(anyMarking), fc.array(anyMarking), (first, second) => {
      const [a, b] = [player("a").play(START, ...first), player("b").play(START, ...second)];
      const merged = positionOf(mergeGames(a, b));
      expect(positionOf(mergeGames(b, a)).markup).toEqual(merged.markup);
      const start = startOf(PUZZLE);
      const rebuilt = movesFor(start, gesturesBetween(start, merged)).reduce(applyMove, start);
      expect(looksSame(rebuilt, merged)).toBe(true);
    }),
  );
});

test("a frozen game with every kind of mark opens", () => {
  expect(positionOf(frozen).markup).toEqual([
    tint(2, 4),
    note(2, 3, 1),
    link("strong", 2, 3),
    link("weak", 3, 7),
  ]);
});

test("a move costs its own marks, however many are on the board", () => {
  let looks = 0;
  const watched = (cell, digit) => ({
    ...note(cell, digit, 1),
    get kind() {
      return (looks++, "note");
    },
  });
  const marks = Array.from({ length: 700 }, (_, n) => watched(n % 81, 1 + Math.floor(n / 81)));
  const moves = [marks, ...Array(200).fill([]), ...Array(200).fill([tint(2, 1)])];
  const log = moves.map((marks, at) => ({
    id: `${at}`,
    at,
    move: { ...mark(...marks), on: true },
  }));
  expect(positionOf({ ...START, log }).markup).toHaveLength(701);
  expect(looks).toBeLessThan(10 * marks.length);
});
