import { expect, test } from "vitest";
import { leaderOf, overallOf, passedBy, standingsOf, withClimbs, withOwn } from "./standings.ts";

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
    member(5, { filled: 10, easier: 1 }),
    member(7, { easier: 2 }),
    member(6, { role: "watcher" }),
  ];
  const rows = standingsOf({ members, state: "playing", blanks: 40, round: { mode: "race" } });
  expect(ranks(rows)).toEqual([
    [3, 1],
    [1, 2],
    [4, 3],
    [5, 3],
    [2, null],
    [7, null],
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

test("a racer passes someone by getting further, and leads only alone", () => {
  const race = (...counts) => {
    const members = counts.map((filled, index) => member(index + 1, { filled }));
    return standingsOf({ members, state: "playing", blanks: 40, round: { mode: "race" } });
  };
  expect(passedBy(3, race(9, 5, 4), race(9, 5, 5))).toBeUndefined();
  expect(passedBy(3, race(9, 5, 5), race(9, 5, 6)).id).toBe(2);
  expect(passedBy(3, race(9, 5, 6), race(9, 5, 7))).toBeUndefined();
  expect(passedBy(3, race(9, 5, 5), race(9, 4, 5))).toBeUndefined();
  expect(passedBy(3, race(0, 0, 0), race(0, 0, 1))).toBeUndefined();
  const leaders = [race(0, 0), race(2, 2), race(2, 3)].map((rows) => leaderOf(rows)?.id);
  expect(leaders).toEqual([undefined, undefined, 2]);
  const climbers = withClimbs(race(9, 5, 4), race(9, 5, 6)).filter(({ climbed }) => climbed);
  expect(ranks(climbers)).toEqual([[3, 2]]);
});

test("the overall leaders are those with the most points", () => {
  const members = [8, 0, 18, 8, 3].map((points, index) => member(index + 1, { points }));
  expect(ranks(overallOf(members, 3))).toEqual([
    [3, 1],
    [1, 2],
    [4, 2],
  ]);
  expect(overallOf(members, 2)).toHaveLength(3);
  expect(overallOf(members, 5)).toHaveLength(4);
});
