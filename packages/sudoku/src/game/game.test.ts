import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { solve } from "../solver/solve.ts";
import frozen from "./fixtures/version-4.json";
import { addsTo, finishIfSolved, isDeleted, MAX_MOVES, mergeGames } from "./index.ts";
import { lineOf, play, positionOf, withAid, withMoves } from "./index.ts";
import { anyPlay, player, put, PUZZLE, START, visible } from "./testing/players.ts";

const firstRow = (game) => lineOf(positionOf(game).digits.slice(0, 9));
const SOLUTION = solve(PUZZLE);
const rightDigits = [...PUZZLE].flatMap((given, cell) =>
  given === "." ? put("digit", Number(SOLUTION[cell]), cell) : [],
);

describe("merging", () => {
  test("gives one game in any order, however often a copy arrives", () => {
    const anyCopy = fc.tuple(anyPlay, fc.nat(50), fc.nat(9000), fc.subarray(["hint", "check"]));
    fc.assert(
      fc.property(anyPlay, anyCopy, anyCopy, anyCopy, (opening, ...copies) => {
        const shared = player("z").play(START, ...opening);
        const [a, b, c] = copies.map(([gestures, clock, ms, aids], index) => {
          const game = player("abc"[index], 1000 + clock).play({ ...shared, ms }, ...gestures);
          return aids.reduce(withAid, { ...game, ms: ms + clock });
        });
        const all = mergeGames(mergeGames(a, b), c);
        expect(mergeGames(a, mergeGames(c, b))).toEqual(all);
        expect([c, b, a, b, c].reduce(mergeGames)).toEqual(all);
        expect(all.log).toEqual(expect.arrayContaining([...a.log, ...b.log, ...c.log]));
        expect([a, b, c].map((copy) => addsTo(copy, all))).toEqual([false, false, false]);
      }),
      { numRuns: 50 },
    );
  });

  test("where two changed one cell the later stands, and the same digit twice stays", () => {
    const early = player("a", 1000).play(START, put("digit", 1, 2), put("digit", 6, 3));
    const late = player("b", 2000).play(START, put("digit", 9, 2), put("digit", 6, 3));
    expect(firstRow(mergeGames(early, late))).toBe("8596.24..");
  });

  test("a move comes after all that its player had seen, whatever their clock says", () => {
    const ahead = player("a", 9e12).play(START, put("digit", 1, 2));
    expect(firstRow(player("b", 5).play(ahead, put("digit", 9, 2)))).toBe("859..24..");
  });

  test("undo and redo touch one's own move only", () => {
    const [ann, bob] = [player("a"), player("b")];
    const game = bob.play(ann.play(START, put("digit", 9, 2)), put("digit", 6, 3));
    expect(firstRow(ann.play(game, "undo", "undo"))).toBe("85.6.24..");
    expect(firstRow(bob.play(ann.play(game, "undo"), "redo"))).toBe("85.6.24..");
    const later = bob.play(ann.play(game, "undo"), put("digit", 1, 4));
    expect(firstRow(ann.play(later, "redo"))).toBe("8596124..");
  });

  test("time that ran where the game was only left open does not count", () => {
    const phone = { ...player("a").play({ ...START, ms: 6000 }, put("digit", 9, 2)), ms: 8000 };
    expect(mergeGames({ ...START, ms: 68_000 }, phone).ms).toBe(8000);
    expect(mergeGames({ ...phone, ms: 7000 }, phone).ms).toBe(8000);
  });

  test("a deletion holds against earlier moves, and not against a later one", () => {
    const deleted = withMoves(START, [{ type: "delete" }], player("a", 2000));
    const movedAt = (time) => player("b", time).play(START, put("digit", 9, 2));
    expect([1999, 2001].map((time) => isDeleted(mergeGames(deleted, movedAt(time))))).toEqual([
      true,
      false,
    ]);
  });
});

describe("time", () => {
  /** Opens `game` at a time, and makes each move after so many more seconds. */
  function sitting(name, game, from, ...steps) {
    const author = player(name, from * 1000);
    for (const [seconds, move] of steps) {
      author.time += seconds * 1000;
      game = play({ ...game, ms: game.ms + seconds * 1000 }, move, author);
    }
    return game;
  }
  const PAUSE = { type: "pause" };
  const secondsOf = (a, b) => [mergeGames(a, b).ms / 1000, mergeGames(b, a).ms / 1000];
  const first = sitting("a", START, 100, [20, put("digit", 9, 2)], [7, PAUSE]);

  test("that was played apart adds up, also in a finished game", () => {
    const second = sitting("b", START, 200, [23, put("digit", 6, 3)]);
    expect(secondsOf(first, second)).toEqual([50, 50]);
    const finished = sitting("c", second, 223, ...rightDigits.map((move) => [0, move]));
    expect([finished.status, ...secondsOf(first, finished)]).toEqual(["solved", 50, 50]);
  });

  test("that ran on two devices at once counts once", () => {
    expect(secondsOf(first, sitting("b", START, 100, [50, put("digit", 6, 3)]))).toEqual([50, 50]);
  });

  test("does not count where the game was left alone, though that page is closed later", () => {
    const paused = sitting("a", START, 100, [5, PAUSE]);
    expect(secondsOf(paused, sitting("b", START, 100, [78, PAUSE]))).toEqual([5, 5]);
  });

  test("goes on adding up on a device whose clock is far behind", () => {
    const later = sitting("b", first, 0, [10, put("digit", 6, 3)], [3, PAUSE]);
    expect(mergeGames(first, { ...later, ms: 0 }).ms).toBe(40_000);
  });

  test("a pause does not bring a deleted game back", () => {
    const deleted = withMoves(START, [{ type: "delete" }], player("b", 1000));
    expect(isDeleted(mergeGames(deleted, sitting("a", START, 100, [5, PAUSE])))).toBe(true);
  });
});

describe("endings", () => {
  test("the first finish stands, with its time and its grid", () => {
    const first = player("a", 1000).play({ ...START, ms: 50 }, ...rightDigits);
    const second = player("b", 2000).play({ ...START, ms: 90 }, ...rightDigits);
    const slip = player("c", 3000).play(START, put("digit", 1, 2));
    const gaveUp = withMoves(START, [{ type: "give-up" }], player("d", 1));
    const merged = [gaveUp, second, slip, first].reduce(mergeGames);
    expect([merged.status, merged.ms, firstRow(merged)]).toEqual(["solved", 50, "859612437"]);
    expect(mergeGames(gaveUp, slip).status).toBe("gave-up");
  });

  test("two halves make a solved board", () => {
    const [a, b] = [rightDigits.slice(0, 30), rightDigits.slice(30)];
    const merged = mergeGames(player("a").play(START, ...a), player("b").play(START, ...b));
    expect(finishIfSolved(merged, player("c")).status).toBe("solved");
  });
});

test("a full log is cut, keeps its board, and does not grow back from an older copy", () => {
  const ann = player("a");
  const filler = Array.from({ length: MAX_MOVES - 3 }, (_, n) => put("digit", 1 + (n % 9), 3));
  const full = ann.play(withMoves(START, filler, ann), put("centre", 3, 7), put("digit", 6, 3));
  const cut = ann.play(full, put("digit", 9, 2));
  expect(mergeGames(full, cut).log.length).toBeLessThan(10);
  const short = player("b").play(
    START,
    put("centre", 3, 7),
    put("digit", 6, 3),
    put("digit", 9, 2),
  );
  expect(visible(positionOf(cut))).toEqual(visible(positionOf(short)));
});

test("moves that another device made before a cut, and sends after it, keep their places", () => {
  const [ann, bob] = [player("a", 1000), player("b", 2000)];
  const opening = ann.play(START, put("digit", 1, 2), put("centre", 3, 7), put("digit", 7, 8));
  const late = bob.play(
    opening,
    put("digit", 9, 2),
    put("centre", 3, 7),
    put("digit", 7, 8),
    put("digit", 5, 4),
    put("corner", 6, 3),
  );
  ann.time = 3000;
  const filler = Array.from({ length: MAX_MOVES - 4 }, (_, n) => put("digit", 1 + (n % 9), 80));
  const full = withMoves(opening, filler, ann);
  const uncut = withMoves(full, [put("digit", 1, 4)], ann);
  const merged = mergeGames(late, ann.play(full, put("digit", 1, 4)));
  expect([merged.log.length < 20, firstRow(merged)]).toEqual([true, "859.124.."]);
  expect(visible(positionOf(merged))).toEqual(visible(positionOf(mergeGames(late, uncut))));
});

test("a frozen game of version 4 opens with its cut, its pause and two devices' time", () => {
  const game = mergeGames(frozen, { ...frozen, log: [] });
  expect([firstRow(game), mergeGames(START, { ...frozen, ms: 0 }).ms]).toEqual([
    "8596.24..",
    19_000,
  ]);
});
