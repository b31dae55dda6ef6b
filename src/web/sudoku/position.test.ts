import fc from "fast-check";
import { solve } from "ninedots-sudoku";
import { describe, expect, test } from "vitest";
import { savedGame } from "../../contract/sudoku-game.ts";
import { candidatesAt, CELLS, digitsIn } from "./cells.ts";
import { puzzleLink, readPuzzleLink } from "./links.ts";
import { addsTo, mergeGames } from "./merge.ts";
import { movesTo } from "./position.ts";
import { positionOf, stepsSinceMistake, timelineOf } from "./timeline.ts";

// Its first row is 8 5 _ _ _ 2 4 _ _, and is solved by 8 5 9 6 1 2 4 3 7.
const puzzle = "85...24..72......9..4.........1.7..23.5...9...4...........8..7..17..........36.4.";

const put = (type, digit, ...cells) => ({ type, digit, cells });
const erase = (...cells) => ({ type: "erase", cells });
const undo = (count = 1) => ({ type: "undo", count });
const after = (...moves) => positionOf({ puzzle, moves });

const anyCells = fc.uniqueArray(fc.nat(80), { maxLength: 3 });
const anyDigit = fc.integer({ min: 1, max: 9 });
const anyEntry = fc.record({ type: fc.constant("digit"), cells: anyCells, digit: anyDigit });
const anyMove = fc.oneof(
  anyEntry,
  fc.record({ type: fc.constantFrom("corner", "centre"), cells: anyCells, digit: anyDigit }),
  fc.record({
    type: fc.constant("colour"),
    cells: anyCells,
    colour: fc.integer({ min: 1, max: 6 }),
  }),
  anyCells.map((cells) => erase(...cells)),
  fc.constantFrom({ type: "candidates" }, { type: "redo" }, undo(), undo(3)),
);
const anyMoves = fc.array(anyMove, { maxLength: 40, size: "max" });

describe("moves", () => {
  test("a digit goes in, clears its peers' notes, and comes off when repeated", () => {
    const notes = [put("centre", 9, 3, 80), put("corner", 9, 4)];
    const { digits, centre, corner } = after(...notes, put("digit", 9, 2));
    expect([digits[2], centre[3], corner[4], digitsIn(centre[80])]).toEqual([9, 0, 0, [9]]);
    expect(after(put("digit", 9, 2), put("digit", 9, 2)).digits[2]).toBe(0);
  });

  test("a note goes into all the cells unless all have it", () => {
    expect(after(put("centre", 1, 2), put("centre", 1, 2, 3)).centre.slice(2, 4)).toEqual([1, 1]);
    expect(after(put("centre", 1, 2, 3), put("centre", 1, 2, 3)).centre.slice(2, 4)).toEqual([
      0, 0,
    ]);
  });

  test("erasing takes the digit, then the notes, then the colour", () => {
    const layers = [
      { type: "colour", colour: 2, cells: [2] },
      put("centre", 1, 2),
      put("digit", 9, 2),
    ];
    const left = (times) => {
      const { digits, centre, colours } = after(...layers, ...Array(times).fill(erase(2)));
      return [digits[2], centre[2], colours[2]];
    };
    expect([1, 2, 3].map(left)).toEqual([
      [0, 1, 2],
      [0, 0, 2],
      [0, 0, 0],
    ]);
  });

  test("a step that strikes from a cell without notes leaves its other candidates", () => {
    expect(digitsIn(after({ type: "step", place: [], strike: [[2, 1]] }).centre[2])).toEqual([
      3, 6, 9,
    ]);
  });

  test("a new move after an undo drops the redo, and clearing the board can be undone", () => {
    const { digits } = after(
      put("digit", 9, 2),
      undo(),
      put("digit", 6, 3),
      { type: "redo" },
      { type: "restart" },
      undo(),
    );
    expect(digits.slice(2, 4)).toEqual([0, 6]);
  });

  test("automatic candidates set the player's notes aside, and give them back", () => {
    const moves = [put("centre", 9, 2), { type: "candidates" }];
    expect(digitsIn(after(...moves).centre[2])).toEqual([1, 3, 6, 9]);
    expect(after(...moves, { type: "candidates" }).centre.flatMap(digitsIn)).toEqual([9]);
  });

  test("no move changes a given", () => {
    fc.assert(
      fc.property(anyMoves, (moves) => {
        const { givens, digits } = after(...moves);
        expect(digits.filter((_, cell) => givens[cell])).toEqual(givens.filter(Boolean));
      }),
    );
  });

  test("automatic candidates follow any digits going in and coming off", () => {
    const entries = fc.array(
      fc.oneof(
        anyEntry,
        anyCells.map((cells) => erase(...cells)),
      ),
      { maxLength: 60, size: "max" },
    );
    fc.assert(
      fc.property(entries, (moves) => {
        const { digits, centre } = after({ type: "candidates" }, ...moves);
        for (const cell of CELLS)
          if (!digits[cell]) expect(centre[cell]).toBe(candidatesAt(digits, cell));
      }),
    );
  });
});

test("rewinding goes to before the first mistake that still stands", () => {
  const steps = (...moves) => stepsSinceMistake(timelineOf({ puzzle, moves }), solve(puzzle));
  expect(steps(put("digit", 9, 2))).toBe(0);
  expect(steps(put("digit", 9, 2), put("digit", 3, 3), put("digit", 1, 4))).toBe(2);
  expect(steps(put("digit", 1, 2), put("digit", 9, 2), put("digit", 3, 3))).toBe(1);
});

describe("links", () => {
  const read = (link) => readPuzzleLink(new URL(link, "http://localhost").searchParams);
  const visible = ({ digits, centre, corner }) =>
    digits.map((digit, cell) => digit || [centre[cell], corner[cell]]);

  test("carry the digits and notes, or the puzzle alone", () => {
    fc.assert(
      fc.property(anyMoves, (moves) => {
        const position = after(...moves);
        expect(visible(positionOf(read(puzzleLink(position, true))))).toEqual(visible(position));
        expect(read(puzzleLink(position, false))).toEqual({ puzzle, moves: [] });
        expect(after(...movesTo(position)).colours).toEqual(position.colours);
      }),
    );
  });

  test("that are cut short are refused", () => {
    expect(read(puzzleLink(after(), false).slice(0, -1))).toBeNull();
    expect(read(puzzleLink(after(put("centre", 1, 2)), true).slice(0, -1))).toBeNull();
  });
});

describe("merging two copies", () => {
  const id = "3b241101-e2bb-4255-8caf-4136c566a962";
  const game = (moves, more = {}) =>
    savedGame.parse({
      version: 1,
      id,
      puzzle,
      level: null,
      moves,
      ms: 0,
      aids: [],
      status: "playing",
      createdAt: 0,
      updatedAt: 0,
      ...more,
    });

  test("takes the moves of the one ahead, and the aids and time of both", () => {
    fc.assert(
      fc.property(anyMoves, anyMoves, (shared, further) => {
        const [behind, ahead] = [
          game(shared, { aids: ["hint"], ms: 9 }),
          game([...shared, ...further]),
        ];
        const merged = mergeGames(behind, ahead);
        expect(merged).toEqual({ ...ahead, aids: ["hint"], ms: 9 });
        expect(mergeGames(ahead, behind)).toEqual(merged);
        expect([addsTo(merged, ahead), addsTo(merged, merged)]).toEqual([true, false]);
      }),
    );
  });

  test("ignores the order of a move's keys, and keeps an ending", () => {
    const local = { ...game([]), moves: [put("digit", 9, 2)] };
    expect(mergeGames(local, game(local.moves, { status: "gave-up" })).status).toBe("gave-up");
  });

  test("is refused when each has a move of its own", () => {
    expect(mergeGames(game([put("digit", 9, 2)]), game([put("digit", 6, 3), undo()]))).toBeNull();
  });
});
