import fc from "fast-check";
import { checkMaze, generateMaze } from "ninedots-pacman";
import { expect, test } from "vitest";
import { mazeOfTrack, trackOfMaze } from "./link.ts";

const mazes = fc.record({
  name: fc.oneof(fc.string({ unit: "grapheme", maxLength: 8 }), fc.constant("a~1b~1")),
  rows: fc.nat(20).map((seed) => generateMaze(seed).rows),
});

test("a maze and its name come back from their link", () => {
  fc.assert(
    fc.property(mazes, (maze) => void expect(mazeOfTrack(trackOfMaze(maze))).toEqual(maze)),
  );
});

test("a link that is cut short or mistyped gives no maze, or one that can be played", () => {
  fc.assert(
    fc.property(mazes, fc.nat(218), fc.constantFrom(..."0az~%"), (maze, at, symbol) => {
      const track = trackOfMaze({ ...maze, name: "" });
      expect(mazeOfTrack(track.slice(0, at + 2))).toBeUndefined();
      const changed = mazeOfTrack(track.slice(0, at + 2) + symbol + track.slice(at + 3));
      if (changed) expect(checkMaze(changed.rows)).toEqual([]);
    }),
  );
});

test("a link of version 1 keeps its maze", () => {
  const link =
    "Starry~10000000000keec0eeei2002020020c00c0c00c2eegegeee0c00c0c00c2eee02eee00c0c0c0c00202020200eeeeeeeec2202020220ceec0eecc2202020221ec0ewc0ed0202020200eeqc0eqec2022022020c0cc0cc0c22e2022e20cccc0cccc2222022220keeeeeeei0000000000";
  expect(mazeOfTrack(link)).toEqual({ name: "Starry", rows: generateMaze(0).rows });
});
