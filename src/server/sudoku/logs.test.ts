import { randomUUID } from "node:crypto";
import { lineOf, positionOf, upgradeGame, withMoves } from "ninedots-sudoku/game";
import { expect, test } from "vitest";
import { player, put, START } from "../../../packages/sudoku/src/game/testing/players.ts";
import { DAY } from "../calendar.ts";
import { onBothDatabases } from "../testing/arcade.ts";
import { gamesOf, putGame, savedGame, sudokuResult } from "../testing/games.ts";

const patch = (client, game, baseRevision = 0) =>
  client.ok("PATCH", `/api/sudoku/logs/${game.id}`, { baseRevision, game });
const logsOf = async (client) => (await client.get("/api/sudoku/logs")).changes;
const firstRow = (game) => lineOf(positionOf(upgradeGame(game)).digits.slice(0, 9));
const bring = async (to, from) =>
  to.post("/api/sudoku/handover", { code: (await from.me()).handoverCode });

onBothDatabases("game logs", (open) => {
  test("nine devices that save at once all get their move in", async () => {
    const ann = await (await open()).guest();
    const cells = [2, 3, 4, 7, 8, 11, 12, 13, 14];
    await Promise.all(
      cells.map((cell) => patch(ann, player(`d${cell}-`).play(START, put("digit", 1, cell)))),
    );
    const [{ game }, ...others] = await logsOf(ann);
    expect([game.log.length, others]).toEqual([9, []]);
  });

  test("the reply holds the game only if the device lacks some of it", async () => {
    const ann = await (await open()).guest();
    const phone = player("a");
    const { revision } = await patch(ann, START);
    const moved = phone.play(START, put("digit", 9, 2));
    expect(await patch(ann, moved, revision)).not.toHaveProperty("game");
    expect(await patch(ann, moved, revision)).toMatchObject({
      revision: revision + 1,
      game: moved,
    });
    const other = { baseRevision: 0, game: { ...START, puzzle: savedGame().puzzle } };
    expect(await ann.refusal("PATCH", `/api/sudoku/logs/${START.id}`, other)).toBe("id-taken");
  });

  test("a version 1 client sees the board in its own terms, and plays on", async () => {
    const ann = await (await open()).guest();
    const first = savedGame(1, { puzzle: START.puzzle, moves: [put("digit", 9, 2)] });
    await putGame(ann, first);
    await patch(ann, player("a").play(upgradeGame(first), put("digit", 6, 3)));

    const { changes } = await ann.get("/api/sudoku/games");
    const [{ game, revision }] = changes;
    expect(game.moves).toEqual([put("digit", 9, 2), put("digit", 6, 3)]);
    const moves = [...game.moves, { type: "undo", count: 1 }, put("digit", 1, 4)];
    const next = { ...game, moves, ms: 5000, updatedAt: 9e12 };
    const saved = await putGame(ann, next, revision);
    expect(saved).toMatchObject({ saved: true, current: { game: next } });
    expect(await putGame(ann, next, revision)).toEqual(saved);

    await patch(ann, player("b").play(upgradeGame(first), put("digit", 7, 8)));
    expect(firstRow((await logsOf(ann))[0].game)).toBe("859.124.7");
    expect((await gamesOf(ann))[0].moves).toEqual([...moves, put("digit", 7, 8)]);
    const [exported] = (await ann.get("/api/account/export")).sudokuGames;
    expect(exported).toEqual({
      ...(await logsOf(ann))[0].game,
      moves: [...moves, put("digit", 7, 8)],
    });
  });

  test("a game of a later version is kept from version 1 clients, and from being changed", async () => {
    const arcade = await open();
    const ann = await arcade.guest();
    const old = savedGame(1, { id: START.id });
    const { revision } = (await putGame(ann, old)).current;
    const later = { version: 3, id: START.id, kind: "killer" };
    await arcade.app.services.db.writeFor(ann.id, (tx) =>
      tx
        .updateTable("sudoku_games")
        .set({ game: JSON.stringify(later) })
        .execute(),
    );
    expect((await ann.get("/api/sudoku/games")).changes).toEqual([]);
    const refusals = [
      await ann.refusal("PUT", `/api/sudoku/games/${old.id}`, {
        baseRevision: revision,
        game: old,
      }),
      await ann.refusal("PATCH", `/api/sudoku/logs/${old.id}`, {
        baseRevision: revision,
        game: START,
      }),
    ];
    expect(refusals).toEqual(["update-required", "update-required"]);
    expect((await logsOf(ann))[0].game).toEqual({ version: 3 });
    expect((await ann.get("/api/sudoku/logs?reads=3")).changes[0].game).toEqual(later);
  });

  test("a game that is deleted stays so for a device that only had it open", async () => {
    const arcade = await open();
    const ann = await arcade.guest();
    const phone = player("a", arcade.clock.now());
    const game = phone.play(START, put("digit", 9, 2));
    await patch(ann, game);
    await ann.ok("DELETE", `/api/sudoku/games/${game.id}`);
    expect((await patch(ann, { ...game, ms: 60_000 })).game).toBeNull();
    expect(firstRow((await patch(ann, phone.play(game, put("digit", 6, 3)))).game)).toBe(
      "8596.24..",
    );
  });

  test("a daily that a clock far ahead has deleted can be opened again", async () => {
    const arcade = await open();
    const ann = await arcade.account("ann");
    const start = () => ann.post("/api/daily/sudoku/start", {});
    const { gameId: id, puzzle, day: daily } = await start();
    const game = { ...START, id, puzzle, daily };
    const now = arcade.clock.now();
    await patch(ann, withMoves(game, [{ type: "delete" }], player("a", now + DAY)));

    await start();
    const reopened = withMoves(game, [{ type: "reopen" }], player("b", now));
    expect((await patch(ann, reopened)).game).toMatchObject({ log: reopened.log });
  });

  test("handing over again after both copies were played makes no new copy", async () => {
    const arcade = await open();
    const [phone, laptop] = [await arcade.guest(), await arcade.guest()];
    await patch(phone, START);
    await bring(laptop, phone);
    await patch(phone, player("a").play(START, put("digit", 9, 2)));
    await patch(laptop, player("b").play(START, put("digit", 6, 3)));
    await bring(laptop, phone);
    const once = await logsOf(laptop);
    await bring(laptop, phone);
    expect(await logsOf(laptop)).toEqual(once);
    expect(once.map(({ game }) => firstRow(game))).toEqual(["8596.24.."]);
  });

  test("a game that is finished on two devices earns one result, which both are told", async () => {
    const ann = await (await open()).account("ann");
    const gameId = randomUUID();
    const finish = (ms) => ann.post("/api/sudoku/results", sudokuResult(1, { gameId, ms }));
    expect([await finish(70_000), await finish(50_000)]).toEqual(
      Array(2).fill({ ranked: true, ms: 70_000 }),
    );
    expect((await ann.get("/api/account/export")).sudokuResults).toHaveLength(1);
  });

  test("an aid on one device unranks the running game of another", async () => {
    const ann = await (await open()).account("ann");
    const game = upgradeGame(savedGame(1));
    await patch(ann, game);
    await ann.post("/api/sudoku/aids", { puzzle: game.puzzle.replaceAll(".", "0"), aid: "solver" });
    expect((await logsOf(ann))[0].game.aids).toEqual(["solver"]);
    expect((await ann.post("/api/sudoku/results", sudokuResult(1))).reason).toBe("assisted");
  });
});
