import { expect, test } from "vitest";
import { standingsOf, withOwn } from "./standings.ts";

const member = (id, more) => ({
  id,
  role: "player",
  filled: 0,
  easier: 0,
  place: null,
  score: null,
  ...more,
});
const ranks = (rows) => rows.map(({ member, rank }) => [member.id, rank]);

test("finishers lead a race, equals share a rank, and an easier start counts", () => {
  const members = [
    member(1, { filled: 40 }),
    member(2),
    member(3, { filled: 40, place: 1 }),
    member(4, { filled: 20 }),
    member(5, { easier: 2 }),
    member(6, { role: "watcher" }),
  ];
  const rows = standingsOf({ members, state: "playing", blanks: 40, round: { mode: "race" } });
  expect(ranks(rows)).toEqual([
    [3, 1],
    [1, 2],
    [4, 3],
    [5, 3],
    [2, null],
  ]);
  expect(ranks(withOwn(rows, 5, 2))).toEqual([
    [3, 1],
    [5, 3],
  ]);
});

test("live Pacman scores rank a race only until it is over", () => {
  const [round, live] = [{ mode: "pacman" }, new Map([[2, 999_999]])];
  const playing = { members: [member(1), member(2)], state: "playing", round };
  expect(ranks(standingsOf(playing, live))).toEqual([
    [2, 1],
    [1, null],
  ]);
  const members = [member(1, { place: 1, score: 50 }), member(2, { place: 2, score: 10 })];
  expect(standingsOf({ members, state: "over", round }, live).map(({ count }) => count)).toEqual([
    50, 10,
  ]);
});
