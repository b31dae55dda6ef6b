import { randomUUID } from "node:crypto";
import { variantOf } from "ninedots-sudoku/game";
import { solve } from "ninedots-sudoku/variants";
import { expect, test } from "vitest";
import killerGame from "../../../packages/sudoku/src/game/fixtures/version-3.json";
import pictureGame from "../../../packages/sudoku/src/game/fixtures/version-4-pictures.json";
import seeds from "../../../packages/sudoku/src/generator/fixtures/variant-seeds.json";
import { onBothDatabases } from "../testing/arcade.ts";

function resultOf(name, changes = {}) {
  const puzzle = seeds[name];
  const level = name.split(" ")[1];
  return {
    id: randomUUID(),
    level,
    puzzle,
    grid: solve(variantOf(puzzle)),
    ms: 90_000,
    ...changes,
  };
}

onBothDatabases("other kinds of Sudoku", (open) => {
  test("a result is checked by its own rules, and ranked on its kind's board", async () => {
    const ann = await (await open()).account("ann");
    const submit = (result) => ann.post("/api/sudoku/results", result);
    const { grid } = resultOf("killer hard");
    const reasons = [
      await submit(resultOf("killer medium", { grid })),
      await submit(resultOf("4x4 easy", { grid })),
      await submit(resultOf("killer easy", { level: "hard" })),
      await submit(resultOf("6x6 easy", { level: "beginner" })),
      await submit(resultOf("16x16 easy", { ms: 20_000 })),
    ].map(({ reason }) => reason);
    expect(reasons).toEqual(["wrong-grid", "wrong-grid", "wrong-level", "wrong-level", "too-fast"]);

    const withZeros = seeds["killer hard"].replaceAll(".", "0");
    expect(await submit(resultOf("killer hard", { puzzle: withZeros }))).toEqual({ ranked: true });
    expect((await submit(resultOf("killer hard"))).reason).toBe("already-played");
    expect((await ann.board("sudoku-killer-hard")).entries).toMatchObject([{ name: "ann" }]);
    expect((await ann.board("sudoku-hard")).entries).toEqual([]);

    const { results } = await ann.get("/api/account/results");
    expect(results.map(({ board }) => board)).toContain("sudoku-killer-hard");
  });

  test("a frozen game with pictures comes back with them", async () => {
    const ann = await (await open()).account("ann");
    const body = { baseRevision: 0, game: pictureGame };
    await ann.ok("PATCH", `/api/sudoku/logs/${pictureGame.id}`, body);
    expect((await ann.get("/api/sudoku/logs")).changes).toMatchObject([{ game: pictureGame }]);
  });

  test("a saved game syncs, and is kept from the published routes", async () => {
    const ann = await (await open()).account("ann");
    const path = `/api/sudoku/logs/${killerGame.id}`;
    const { number } = await ann.ok("PATCH", path, { baseRevision: 0, game: killerGame });
    expect((await ann.get("/api/sudoku/logs")).changes).toMatchObject([{ game: killerGame }]);
    expect((await ann.get("/menu")).questions).toEqual([]);
    expect(await ann.refusal("POST", `/play/surrender/${number}`, {})).toBe("game-not-found");
    expect((await ann.get("/api/account/export")).sudokuGames).toMatchObject([killerGame]);

    const offTheGrid = { ...killerGame.log[0], move: { type: "digit", cells: [16], digit: 1 } };
    const damaged = `${killerGame.puzzle}zz`;
    for (const changes of [{ version: 2 }, { log: [offTheGrid] }, { puzzle: damaged }]) {
      const body = { baseRevision: 0, game: { ...killerGame, ...changes } };
      expect(await ann.refusal("PATCH", path, body)).toBe("invalid-request");
    }
  });
});
