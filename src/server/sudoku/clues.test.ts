import { randomBytes, randomUUID } from "node:crypto";
import { textOf, variantOf } from "ninedots-sudoku/game";
import { solve } from "ninedots-sudoku/variants";
import { expect, test } from "vitest";
import frozen from "../../../packages/sudoku/src/game/fixtures/version-5.json";
import seeds from "../../../packages/sudoku/src/generator/fixtures/variant-seeds.json";
import { onBothDatabases } from "../testing/arcade.ts";
import { newClub } from "../testing/groups.ts";
import { assign } from "../testing/together.ts";

const SOLUTION = "1234341221434321";

/** Far longer than PostgreSQL indexes, even once it has compressed it. */
function drawnOnly(solution?) {
  const shapes = Array.from({ length: 100 }, () => ({
    kind: "words",
    ...{ x: 1, y: 1, size: 0.1, colour: "#000000", text: randomBytes(60).toString("hex") },
  }));
  return textOf({ size: 4, givens: `.${SOLUTION.slice(1)}`, drawn: { shapes, solution } });
}

onBothDatabases("setters' puzzles", (open) => {
  test("frozen games of version 5 sync and are exported, and no earlier version holds them", async () => {
    const ann = await (await open()).account("ann");
    for (const game of frozen) {
      const path = `/api/sudoku/logs/${game.id}`;
      const older = { baseRevision: 0, game: { ...game, version: 4 } };
      expect(await ann.refusal("PATCH", path, older)).toBe("invalid-request");
      await ann.ok("PATCH", path, { baseRevision: 0, game });
    }
    expect((await ann.get("/api/account/export")).sudokuGames).toMatchObject(frozen);
  });

  test("another title makes no new result, and hides no aid", async () => {
    const ann = await (await open()).account("ann");
    const titled = (name, title) => textOf({ ...variantOf(seeds[name]), title });
    async function reasonFor(name, title) {
      const grid = solve(variantOf(seeds[name]));
      const result = { id: randomUUID(), level: "easy", puzzle: titled(name, title), grid };
      return (await ann.post("/api/sudoku/results", { ...result, ms: 90_000 })).reason;
    }
    await ann.post("/api/sudoku/aids", { puzzle: titled("6x6 easy", "One"), aid: "hint" });
    expect([
      await reasonFor("4x4 easy", "One"),
      await reasonFor("4x4 easy", "Two"),
      await reasonFor("6x6 easy", "Two"),
    ]).toEqual([undefined, "already-played", "assisted"]);
  });

  test("a long drawn-only puzzle is saved, judged and made a challenge, and is on no board", async () => {
    const ann = await (await open()).account("ann");
    const puzzle = drawnOnly();
    const game = { ...frozen[1], puzzle, status: "solved", aids: [] };
    game.log = [{ ...game.log[0], move: { type: "finish", grid: SOLUTION } }];
    await ann.ok("PATCH", `/api/sudoku/logs/${game.id}`, { baseRevision: 0, game });
    await ann.post("/api/sudoku/aids", { puzzle, aid: "check" });
    const result = { id: randomUUID(), level: "easy", puzzle, grid: SOLUTION, ms: 90_000 };
    expect((await ann.post("/api/sudoku/results", result)).ranked).toBe(false);
    expect((await ann.get("/api/account/results")).results).toMatchObject([{ board: null }]);
    expect(await ann.post("/api/challenges", { gameId: game.id })).toHaveProperty("code");
  });

  test("a drawn-only puzzle is handed out only with its solution", async () => {
    const ann = await (await open()).account("ann");
    const { id: club } = await newClub(ann);
    const path = `/api/groups/${club}/assignments`;
    const reply = await ann.send("POST", path, { title: "A", puzzles: [drawnOnly()] });
    expect(JSON.stringify(reply.body)).toContain("came without its solution");
    const tooMany = { title: "A", puzzles: Array(9).fill(drawnOnly(SOLUTION)) };
    expect(await ann.refusal("POST", path, tooMany)).toBe("invalid-request");

    const puzzle = drawnOnly(SOLUTION);
    const id = await assign(ann, club, { puzzles: [puzzle], disguised: true });
    expect((await ann.get(`/api/assignments/${id}`)).task.puzzles).toMatchObject([{ puzzle }]);
    await ann.post(`/api/assignments/${id}/finish`, { index: 0, grid: SOLUTION });
  });
});
