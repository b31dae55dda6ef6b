import fc from "fast-check";
import { expect, test } from "vitest";
import { undoFor } from "../game/log.ts";
import { anyPlay, player, START } from "../game/testing/players.ts";
import { upgradeGame } from "../game/version-1.ts";
import { membersOf } from "../geometry/bits.ts";
import { digitsOf, lineOf } from "../geometry/digits.ts";
import { CLASSIC } from "../geometry/shape.ts";
import { candidatesAt } from "../puzzle/conflicts.ts";
import { shapeOf } from "../puzzle/sudoku.ts";
import { PUZZLES } from "./puzzles.ts";
import { review } from "./review.ts";
import { strengthsIn } from "./strengths.ts";
import { script } from "./testing/scripts.ts";

const [X_WING] = PUZZLES["x-wing"];
const blanksOf = (puzzle) => [...puzzle].flatMap((digit, cell) => (digit === "." ? cell : []));

test("a steady game has nothing to point out, and leads on to the next lesson", () => {
  const { game } = script(X_WING).playUntil();
  const { moments, finds, hardest, next } = review(game);
  expect(moments).toEqual([]);
  expect(finds.map(({ spent }) => spent)).toEqual(blanksOf(X_WING).map(() => 5000));
  expect(finds.map(({ lesson }) => lesson)).toContain("x-wing");
  expect([hardest, next]).toEqual(["x-wing", { lesson: "skyscraper", reason: "onward" }]);
});

test.each(["x-wing", "naked-pair", "w-wing", "single-leftover"])(
  "a pause before %s is found, with the easiest step there and the missed technique",
  (technique) => {
    const played = script(PUZZLES[technique][0]).playUntil(technique);
    const { ms, log } = played.game;
    const { moments, next } = review(played.wait(200).playUntil().game);
    expect(moments).toMatchObject([{ kind: "pause", ms, entries: log.length, length: 205_000 }]);
    const { easiest, lesson } = moments[0].opening;
    const isTrue = (mark) => played.right[played.cellOf(mark)] === mark.digit;
    expect(easiest.placements.every(isTrue) && !easiest.eliminations.some(isTrue)).toBe(true);
    expect([lesson, next]).toEqual([technique, { lesson: technique, reason: "pause" }]);
  },
);

test("a pause's step is the easiest beside the player's own notes", () => {
  const played = script(X_WING).move({ type: "automatic", on: true });
  while (played.steps[0].technique !== "x-wing") {
    const { placements, eliminations } = played.steps.shift();
    for (const placed of placements) played.write(played.cellOf(placed));
    for (const { digit, ...place } of eliminations)
      played.move({ type: "centre", cells: [played.cellOf(place)], digit, on: false });
  }
  const [missed] = played.steps;
  const pauses = review(played.wait(300).playUntil().game).moments;
  expect(pauses.at(-1).opening.easiest).toEqual(missed);
});

test("each slip is named, with its kind and how long it stood", () => {
  const played = script(X_WING).move({ type: "automatic", on: true });
  const [first, second, third] = blanksOf(X_WING).filter(
    (cell) => membersOf(candidatesAt(digitsOf(X_WING), cell, CLASSIC)).length > 1,
  );
  const candidates = membersOf(candidatesAt(digitsOf(X_WING), first, CLASSIC));
  const wrong = candidates.find((digit) => digit !== played.right[first]);
  const seen = CLASSIC.peers[second].map((peer) => digitsOf(X_WING)[peer]).find(Boolean);
  played.write(first, wrong).wait(10).write(first, 0).write(second, seen);
  played.move(undoFor(played.game.log));
  played.move({ type: "centre", cells: [third], digit: played.right[third], on: false });
  const slips = review(played.move({ type: "give-up" }).game).moments.filter(
    ({ kind }) => kind === "slip",
  );
  expect(slips).toMatchObject([
    { cell: first, digit: wrong, fault: "wrong", ms: 10_000, stood: 15_000 },
    { cell: second, digit: seen, fault: "clash", stood: 5000 },
    { cell: third, digit: played.right[third], fault: "note" },
  ]);
  expect(slips[2].stood).toBeUndefined();
});

test("a digit that only a chain gives is a leap, and the digits before it are not", () => {
  const played = script(PUZZLES["xy-chain"][0]).playUntil("xy-chain");
  const cell = played.cellOf(played.steps.find(({ placements }) => placements[0]).placements[0]);
  const { moments, next } = review(played.playUntil().game);
  expect(moments[0]).toMatchObject({ kind: "leap", cell, digit: played.right[cell] });
  expect(next).toEqual({ lesson: "xy-chain", reason: "leap" });
});

test("in a killer, the last cell of any cage is credited as that", () => {
  const [puzzle] = PUZZLES["cage-combinations"];
  const blanks = blanksOf(lineOf(digitsOf(puzzle)));
  const last = shapeOf(puzzle)
    .cages.map(({ cells }) => cells.find((cell) => blanks.includes(cell)))
    .filter((cell) => cell !== undefined);
  for (const cell of last.slice(-5)) {
    const played = script(puzzle).inherit(blanks.filter((blank) => !last.includes(blank)));
    expect(["last-value", "cage-remainder"]).toContain(
      review(played.write(cell).game).finds[0].lesson,
    );
  }
});

test("a hint marks the technique as missed, and strengths count it against the finds", () => {
  const helped = script(X_WING).playUntil("x-wing").move({ type: "aid", aid: "hint" }).playUntil();
  const reviews = [helped, script(X_WING).playUntil()].map(({ game }) => review(game));
  expect(reviews[0].next).toEqual({ lesson: "x-wing", reason: "hint" });
  const strengths = strengthsIn(reviews);
  expect(strengths.at(-1)).toEqual({ lesson: "x-wing", found: 1, missed: 1, usualMs: 5000 });
  expect(strengths.filter(({ missed }) => missed > 0)).toHaveLength(1);
});

test("a hint about a slip is no missed technique, and asking again about one board is one hint", () => {
  const played = script(X_WING).playUntil("x-wing");
  const [struck] = played.steps[0].eliminations;
  const hint = { type: "aid", aid: "hint" };
  played.write(played.cellOf(struck), struck.digit).move(hint).move(hint);
  const reviewed = review(played.write(played.cellOf(struck), 0).playUntil().game);
  expect(reviewed.moments).toMatchObject([{ kind: "slip" }, { kind: "hint", withSlip: true }]);
  expect(reviewed.next.reason).toBe("slip");
  expect(strengthsIn([reviewed]).at(-1)).toMatchObject({ lesson: "x-wing", found: 1, missed: 0 });
});

test.each([
  ["x-wing", 0, "onward"],
  ["x-wing", 20, "onward"],
  ["hidden-single-box", 0, "onward"],
  ["hidden-single-box", 20, "slip"],
])(
  "in a puzzle for %s, a clash that is mended %d s late gives the reason %s",
  (id, seconds, reason) => {
    const [puzzle] = PUZZLES[id];
    const [cell] = blanksOf(puzzle);
    const seen = CLASSIC.peers[cell].map((peer) => digitsOf(puzzle)[peer]).find(Boolean);
    const { game } = script(puzzle).write(cell, seen).wait(seconds).write(cell, 0).playUntil();
    expect(review(game).next.reason).toBe(reason);
  },
);

test("giving up ends a pause, which blames a wrong digit if one was on the board", () => {
  const played = script(X_WING).playUntil("x-wing");
  const cell = played.cellOf(played.steps[0].eliminations[0]);
  played.write(cell, played.steps[0].eliminations[0].digit).wait(60).move({ type: "give-up" });
  expect(review(played.game).moments).toMatchObject([
    { kind: "slip" },
    { kind: "pause", withSlip: true },
  ]);
});

test("a game that was given up at once leads to the lesson that it stopped at", () => {
  const { game } = script(X_WING).playUntil("x-wing").move({ type: "give-up" });
  expect(review(game)).toMatchObject({ moments: [], next: { lesson: "x-wing", reason: "stop" } });
});

test("someone else's digits are not reviewed, and a version 1 game has no pauses", () => {
  const [puzzle] = PUZZLES["xy-chain"];
  const blanks = blanksOf(puzzle);
  const shared = review(script(puzzle).inherit(blanks.slice(1)).write(blanks[0]).game);
  expect([shared.moments, shared.finds.length]).toEqual([[], 1]);
  const { game } = script(X_WING).wait(500).playUntil();
  const moves = game.log.flatMap(({ move }) => (move.type === "finish" ? [] : move));
  const old = upgradeGame({ ...game, version: 1, moves });
  expect(review(old).moments.map(({ kind }) => kind)).not.toContain("pause");
});

test("any play can be reviewed, and its moments stand in order within the log", () => {
  fc.assert(
    fc.property(anyPlay, (gestures) => {
      const game = player("a").play({ ...START, puzzle: X_WING }, ...gestures);
      const places = review(game).moments.map(({ entries }) => entries);
      expect(places).toEqual([...places].sort((a, b) => a - b));
      expect(Math.max(0, ...places)).toBeLessThanOrEqual(game.log.length);
    }),
    { numRuns: 15 },
  );
});
