import fc from "fast-check";
import { expect, test } from "vitest";
import { KIND, KINDS } from "../puzzle/kinds.ts";
import { nextPuzzle, PATH, placeOnPath } from "./path.ts";

test("playing what comes next leads from a picture 4 × 4 to a first 9 × 9", () => {
  const played = [];
  while (placeOnPath(played).step < PATH.length) played.push(nextPuzzle(played));
  expect(played.map(({ kind, level, pictures }) => `${kind} ${level}${pictures ? "!" : ""}`)).toEqual([
    "4x4 easy!", "4x4 easy!", "4x4 medium!", "4x4 medium!", "4x4 hard",
    "6x6 easy", "6x6 easy", "6x6 medium", "6x6 medium",
    "classic beginner",
  ]); // prettier-ignore
});

test("whoever has solved a large puzzle gets one like it, and no small one", () => {
  const small = { kind: "4x4", level: "easy" };
  const [hard, killer] = [{ kind: "classic", level: "hard" }, { kind: "killer", level: "easy" }]; // prettier-ignore
  expect(nextPuzzle([hard, small])).toMatchObject(hard);
  expect(nextPuzzle([hard, killer, { kind: "classic", level: null }])).toMatchObject(killer);
  expect(nextPuzzle([{ kind: "classic", level: null }, small])).toMatchObject({
    level: "beginner",
  });
});

test("a win further on skips the steps before it", () => {
  expect(placeOnPath([{ kind: "6x6", level: null }])).toEqual({ step: 3, won: 1 });
  expect(placeOnPath([{ kind: "6x6", level: "hard" }])).toEqual({ step: 4, won: 1 });
  expect(placeOnPath([{ kind: null, level: null }])).toEqual({ step: 0, won: 0 });
});

test("no win leads back, and their order makes no difference to the place", () => {
  const anyWin = fc.constantFrom(
    ...KINDS.flatMap((kind) => [null, ...KIND[kind].levels].map((level) => ({ kind, level }))),
  );
  const smallWins = fc.array(anyWin.filter(({ kind }) => KIND[kind].size < 9));
  fc.assert(
    fc.property(smallWins, anyWin, (wins, another) => {
      const [before, after] = [placeOnPath(wins), placeOnPath([...wins, another])];
      expect(after.step * 10 + after.won).toBeGreaterThanOrEqual(before.step * 10 + before.won);
      expect(placeOnPath([another, ...wins.toReversed()])).toEqual(after);
    }),
  );
});
