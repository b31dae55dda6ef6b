// Each threshold, from just below it and from on it.
import { expect, test } from "vitest";
import { Calendar, DAY, MINUTE } from "../calendar.ts";
import { concernsOf, lessonsOf, levelsOf, stuckOnOf, techniquesOf, weeksOf } from "./judging.ts";

const times = (count, one) => Array.from({ length: count }, () => one);
const puzzle = (more = {}) => ({
  ...{ level: "4x4-easy", hints: 0, slips: 0, ms: MINUTE, finished_at: 1, review: "[]" },
  ...more,
});
const reviewed = (found, missed, lesson = "sees") =>
  puzzle({ review: JSON.stringify([{ lesson, found, missed }]) });
const techniques = (...groups) => techniquesOf({ puzzles: groups.flat() });
const hardIn = (...groups) => techniques(...groups).hard?.map(({ lesson }) => lesson);

test("four puzzles say nothing, however they went, and those without a game do not count", () => {
  const early = techniques(times(4, reviewed(0, 9)), times(9, puzzle()));
  expect(early).toEqual({ reviewed: 4, hard: null, sure: [] });
  expect(techniques(times(5, reviewed(1, 2))).hard).toEqual([
    { lesson: "sees", needed: 15, missed: 10 },
  ]);
});

test("a technique is hard if it was missed in three puzzles, in half of them, and one time in ten", () => {
  const others = times(3, reviewed(5, 0, "rules"));
  expect(hardIn(times(2, reviewed(0, 9)), others)).toEqual([]);
  expect(hardIn(times(3, reviewed(0, 9)), others)).toEqual(["sees"]);
  expect(hardIn(times(3, reviewed(0, 9)), times(4, reviewed(1, 0)))).toEqual([]);
  expect(hardIn(times(3, reviewed(0, 9)), times(3, reviewed(1, 0)))).toEqual(["sees"]);
  expect(hardIn(times(5, reviewed(10, 1)))).toEqual([]);
  expect(hardIn(times(5, reviewed(9, 1)))).toEqual(["sees"]);
});

test("what was hard more than twenty puzzles ago is forgotten, and sure takes three puzzles", () => {
  const old = times(9, reviewed(0, 9));
  expect(hardIn(times(17, reviewed(1, 0, "rules")), old)).toEqual(["sees"]);
  const later = techniques(times(18, reviewed(1, 0, "rules")), old);
  expect(later).toEqual({ reviewed: 20, hard: [], sure: ["rules"] });
  const sure = techniques(times(2, reviewed(9, 0)), times(3, reviewed(9, 0, "rules"))).sure;
  expect(sure).toEqual(["rules"]);
});

test("a child is behind with three of the last five ended assignments unfinished", () => {
  const concerns = (text, first = 0) => {
    const marks = [...text].map((sign, id) => ({ id, state: sign === "+" ? "finished" : "begun" }));
    return concernsOf({ marks, puzzles: [] }, new Set(marks.slice(first).map(({ id }) => id)));
  };
  expect([concerns("--"), concerns("--+++---"), concerns("---", 1)]).toEqual([[], [], []]);
  expect(concerns("-+-+-+")).toEqual([{ reason: "behind", count: 3, of: 5 }]);
});

test("a child struggles once half of five to ten puzzles were hard", () => {
  const concerns = (...groups) => concernsOf({ marks: [], puzzles: groups.flat() }, new Set());
  const [hard, underWay] = [puzzle({ hints: 4 }), puzzle({ finished_at: null })];
  expect(concerns(times(4, hard), underWay, puzzle({ ms: 0 }))).toEqual([]);
  expect(concerns(times(6, puzzle()), times(9, hard))).toEqual([]);
  const abandoned = { ...underWay, ms: 20 * MINUTE };
  expect(concerns(times(2, hard), abandoned, times(3, puzzle()))).toEqual([
    { reason: "struggling", count: 3, of: 6 },
  ]);
});

test("a class is stuck on what three, and a quarter, find hard", () => {
  const of = (finding, fine, unknown = 0) =>
    stuckOnOf(
      [...times(finding, [{ lesson: "sees" }]), ...times(fine, []), ...times(unknown, null)].map(
        (hard, id) => ({ id, hard }),
      ),
    );
  expect(of(2, 0, 20)).toBeNull();
  expect([of(2, 1).lesson, of(3, 10).lesson]).toEqual([null, null]);
  expect(of(3, 9, 20)).toEqual({ lesson: "sees", members: [0, 1, 2], judged: 12 });
});

test("a trend takes ten timed puzzles of one level, and a quarter's difference", () => {
  const trend = (seconds, level = "4x4-easy") => {
    const puzzles = seconds.map((one, at) => puzzle({ level, ms: one * 1000, finished_at: at }));
    return levelsOf({ puzzles: puzzles.reverse() })[0].trend?.way;
  };
  const from = (first, latest) => [...times(5, first), ...times(5, latest)];
  expect([trend(from(99, 9).with(0, 0)), trend(from(99, 9), null)]).toEqual([undefined, undefined]);
  const ways = [from(100, 80), from(100, 81), from(100, 124), from(100, 125)].map((one) =>
    trend(one),
  );
  expect(ways).toEqual(["faster", "steady", "steady", "slower"]);
  // One long lunch is no trend.
  expect(trend(from(100, 100).with(9, 5000))).toBe("steady");
});

test("weeks are the arcade's, with the empty ones, and a lesson is learnt by three clean finds", () => {
  const sundayNight = Date.parse("2027-03-14T22:30Z");
  const puzzles = [{ slips: 3 }, { slips: 4 }, { ms: 0 }, { finished_at: sundayNight - DAY }].map(
    (more) => puzzle({ finished_at: sundayNight, ...more }),
  );
  const weeks = (until?) => weeksOf({ puzzles }, new Calendar("Europe/Riga", Date.now), until);
  expect(weeks("2027-03-24")).toEqual([
    { monday: "2027-03-08", solved: 1, well: 1 },
    { monday: "2027-03-15", solved: 3, well: 1 },
    { monday: "2027-03-22", solved: 0, well: 0 },
  ]);
  expect(weeks()).toHaveLength(2);
  // After a year without a puzzle, there is nothing to draw.
  expect(weeks("2029-01-01")).toEqual([]);

  const found = (lesson, more?) => ({ ...puzzle(more), lesson });
  const positions = [
    ...times(3, found("sees")),
    ...[found("rules"), found("rules"), found("rules", { slips: 1 })],
    found("x-wing", { finished_at: null }),
  ];
  expect(lessonsOf({ positions })).toEqual([
    { lesson: "rules", learnt: false },
    { lesson: "sees", learnt: true },
  ]);
});
