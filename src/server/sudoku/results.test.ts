import { randomUUID } from "node:crypto";
import { solve } from "ninedots-sudoku";
import { expect, test } from "vitest";
import { onBothDatabases } from "../testing/arcade.ts";
import { putGame, savedGame, sudokuResult } from "../testing/games.ts";

const submit = (client, result) => client.post("/api/sudoku/results", result);
const again = (result, changes = {}) => ({ ...result, id: randomUUID(), ...changes });
const unranked = (reason) => ({ ranked: false, reason });

onBothDatabases("Sudoku results", (open) => {
  test("a result of each level is ranked once, however often it is sent", async () => {
    const arcade = await open();
    const ann = await arcade.account("ann");
    for (const level of ["beginner", "easy", "medium", "hard", "maniac"]) {
      const result = sudokuResult(1, {}, level);
      const replies = await Promise.all([1, 2, 3].map(() => submit(ann, result)));
      expect(replies).toEqual(Array(3).fill({ ranked: true }));
    }
    await arcade.restart();
    expect((await ann.board("sudoku-hard")).entries).toEqual([
      { rank: 1, userId: 1, name: "ann", trust: "checked", ms: 60_000, at: arcade.clock.now() },
    ]);
    expect((await ann.get("/api/account/export")).rankedResults).toHaveLength(5);
  });

  test("each rule gives its reason", async () => {
    const ann = await (await open()).account("ann");
    const otherGrid = sudokuResult(99).grid;
    const clashing = (result) => ({ ...result, grid: result.puzzle.replaceAll(".", "1") });
    const cases = [
      [sudokuResult(1, { grid: otherGrid }), "wrong-grid"],
      [sudokuResult(1, { grid: sudokuResult(1).puzzle }), "wrong-grid"],
      [clashing(sudokuResult(1)), "wrong-grid"],
      [sudokuResult(2, { assisted: true }), "assisted"],
      [sudokuResult(3, { level: "maniac" }), "wrong-level"],
      [sudokuResult(4, { level: null }), "wrong-level"],
      [
        sudokuResult(
          5,
          { puzzle: ".".repeat(54) + otherGrid.slice(54), grid: otherGrid },
          "maniac",
        ),
        "wrong-level",
      ],
      [sudokuResult(6, { ms: 33 * 300 - 1 }), "too-fast"],
    ];
    for (const [result, reason] of cases)
      expect(await submit(ann, result)).toEqual(unranked(reason));
    expect((await ann.board("sudoku-beginner")).total).toBe(0);
    expect(await submit(ann, sudokuResult(1, { ms: 33 * 300 }))).toEqual({ ranked: true });
  });

  test("only a player's first result for a puzzle counts, however its blanks are spelt", async () => {
    const [ann, bob] = await (await open()).accounts("ann", "bob");
    const first = sudokuResult(1, { assisted: true });
    await submit(ann, first);
    const second = again(first, { assisted: false, puzzle: first.puzzle.replaceAll(".", "0") });
    expect(await submit(ann, second)).toEqual(unranked("already-played"));
    expect(await bob.refusal("POST", "/api/sudoku/results", second)).toBe("id-taken");
    expect(await submit(bob, again(second))).toEqual({ ranked: true });
  });

  test("a daily puzzle is not ranked on a level's board", async () => {
    const ann = await (await open()).account("ann");
    const { puzzle, level } = await ann.post("/api/daily/sudoku/start");
    const result = sudokuResult(1, { puzzle, level, grid: solve(puzzle) });
    expect(await submit(ann, result)).toEqual(unranked("daily-puzzle"));
  });

  test("a puzzle that was given up on stays unranked in a new game", async () => {
    const ann = await (await open()).account("ann");
    await putGame(ann, savedGame(1, { aids: ["give-up"], status: "gave-up" }));
    expect(await submit(ann, sudokuResult(1))).toEqual(unranked("assisted"));
  });

  test("a guest's result reaches the board when they sign up", async () => {
    const guest = await (await open()).guest();
    expect(await submit(guest, sudokuResult(1))).toEqual({ ranked: true });
    expect((await guest.board("sudoku-beginner")).entries).toEqual([]);
    await guest.signUp("ann");
    expect((await guest.board("sudoku-beginner")).me).toMatchObject({ rank: 1, name: "ann" });
  });

  test("practising under one name and racing under another gains nothing", async () => {
    const arcade = await open();
    const [ann, bob] = await arcade.accounts("ann", "bob");
    const [annsGuest, bobsGuest] = [await arcade.guest(), await arcade.guest()];
    await submit(ann, sudokuResult(1, { ms: 90_000 }));
    await submit(bobsGuest, sudokuResult(1, { assisted: true }));
    arcade.clock.advance(1000);
    await submit(annsGuest, sudokuResult(1, { ms: 20_000 }));
    await submit(bob, sudokuResult(1, { ms: 20_000 }));

    await annsGuest.signIn("ann");
    await bobsGuest.signIn("bob");
    expect((await ann.board("sudoku-beginner")).entries).toMatchObject([
      { name: "ann", ms: 90_000 },
    ]);
  });
});
