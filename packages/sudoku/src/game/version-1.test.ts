import { expect, test } from "vitest";
import released from "./fixtures/version-1.json" with { type: "json" };
import current from "./fixtures/version-2.json" with { type: "json" };
import { lineOf, mergeGames, positionOf, upgradeGame } from "./index.ts";
import { put, START } from "./testing/players.ts";

const { log: _, ...header } = START;
const old = (moves, more = {}) => ({ ...header, version: 1, moves, ...more });

/** As the fixtures write a board: each cell's digit, or its notes, and its colour. */
function summaryOf(game) {
  const { digits, centre, corner, colours } = positionOf(upgradeGame(game));
  const notes = (mask) => [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((n) => mask & (1 << n)).join("");
  const cell = (digit, at) =>
    `${digit || `${notes(centre[at])}/${notes(corner[at])}`}:${colours[at]}`;
  return digits.map(cell).join(" ");
}

test("frozen games show the boards that their own version showed", () => {
  for (const { moves, board } of released) expect(summaryOf(old(moves))).toBe(board);
  for (const { game, board } of current) expect(summaryOf(game)).toBe(board);
});

test("the ids of upgraded moves never change", () => {
  const { log } = upgradeGame(old([put("digit", 9, 2), { type: "undo", count: 1 }]));
  expect(log.map(({ id }) => id)).toMatchInlineSnapshot(`
    [
      "1n0st9z-vwpyu6",
      "1pvr6tt-nsdlh1",
    ]
  `);
});

test("copies that were upgraded apart share their common moves, and keep the others", () => {
  const shared = [put("digit", 9, 2)];
  const reordered = [{ cells: [2], digit: 9, type: "digit" }];
  const copies = [old([...shared, put("digit", 6, 3)]), old([...reordered, put("digit", 1, 4)])];
  const merged = copies.map(upgradeGame).reduce(mergeGames);
  expect([merged.log.length, lineOf(positionOf(merged).digits).slice(0, 5)]).toEqual([3, "85961"]);
});

test("an ended game keeps its ending and its time", () => {
  for (const status of ["solved", "gave-up"]) {
    const game = upgradeGame(old([], { status, ms: 42 }));
    expect(mergeGames(game, START)).toMatchObject({ status, ms: 42 });
  }
});
