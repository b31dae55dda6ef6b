import { checkMaze } from "ninedots-pacman";
import { expect, test } from "vitest";
import { paint, STARTER, strokeBetween } from "./drawing.ts";

const draw = (rows, places, tool, mirror = true) =>
  places.reduce((drawn, place) => paint(drawn, place, tool, mirror), rows);
const faults = (rows) => checkMaze(rows).map(({ code }) => code);

test("half a street is a dead end, and a whole one in the mirror", () => {
  const half = strokeBetween([1, 5], [9, 5]);
  expect(faults(STARTER)).toEqual([]);
  expect(faults(draw(STARTER, half, "path", false))).toEqual(["dead-end"]);
  expect(draw(STARTER, [[1, 5], ...half], "path")[5]).toBe("#G...............G#");
});

test("an opening in the border gets its other end, mirror or not", () => {
  const rows = draw(
    STARTER,
    [
      [0, 9],
      [4, 22],
    ],
    "path",
    false,
  );
  expect([rows[9], rows[0], faults(rows)]).toEqual([
    " .###############. ",
    "#### ##############",
    [],
  ]);
});

test("the start moves, a grave is lifted by a second tap, and the corners stay", () => {
  expect(
    draw(STARTER, [[3, 1]], "start")
      .join("")
      .match(/P/g),
  ).toHaveLength(1);
  expect(
    draw(STARTER, [[1, 5]], "grave")
      .join("")
      .match(/G/g),
  ).toHaveLength(2);
  for (const tool of ["wall", "path"])
    expect(
      draw(
        STARTER,
        [
          [1, 1],
          [0, 0],
        ],
        tool,
      ),
    ).toEqual(STARTER);
});

test("the start and a grave never wipe each other out", () => {
  const swapped = draw(STARTER, [[1, 5]], "start");
  expect([swapped[5][1], swapped[21][9], faults(swapped)]).toEqual(["P", "G", []]);
  expect(draw(STARTER, [[9, 21]], "grave")).toEqual(STARTER);
  expect(draw(swapped, [[17, 5]], "grave")[5][1]).toBe("P");
});
