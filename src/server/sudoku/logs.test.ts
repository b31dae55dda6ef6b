import { randomUUID } from "node:crypto";
import { lineOf, positionOf, withMoves } from "ninedots-sudoku/game";
import { expect, test } from "vitest";
import { player, put, START } from "../../../packages/sudoku/src/game/testing/players.ts";
import { DAY } from "../calendar.ts";
import { onBothDatabases } from "../testing/arcade.ts";
import { savedGame, sudokuResult } from "../testing/games.ts";

const patch = (client, game, baseRevision = 0) =>
  client.ok("PATCH", `/api/sudoku/logs/${game.id}`, { baseRevision, game });
const logsOf = async (client) => (await client.get("/api/sudoku/logs")).changes;
const firstRow = (game) => lineOf(positionOf(game).digits.slice(0, 9));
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
    const other = { baseRevision: 0, game: { ...moved, puzzle: savedGame().puzzle } };
    expect(await ann.refusal("PATCH", `/api/sudoku/logs/${START.id}`, other)).toBe("id-taken");
  });

  test("an app that is too old for a game, or for logs, is told to update", async () => {
    const arcade = await open();
    const ann = await arcade.guest();
    await patch(ann, START);
    const later = JSON.stringify({ ...START, version: 99 });
    await arcade.app.services.db.writeFor(ann.id, (tx) =>
      tx.updateTable("sudoku_games").set({ game: later }).execute(),
    );
    const body = { baseRevision: 1, game: START };
    const refusals = [
      await ann.refusal("GET", "/api/sudoku/games?since=0"),
      await ann.refusal("PUT", `/api/sudoku/games/${START.id}`, body),
      await ann.refusal("PATCH", `/api/sudoku/logs/${START.id}`, body),
    ];
    expect(refusals).toEqual(Array(3).fill("update-required"));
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

  test("time that another device played is added to the result, whichever arrives first", async () => {
    const ann = await (await open()).account("ann");
    for (const seed of [1, 2]) {
      const result = sudokuResult(seed, { gameId: randomUUID(), ms: 23_000 });
      const start = savedGame(seed, { id: result.gameId });
      const after = (ms, move, author) => withMoves({ ...start, ms }, [move], author);
      const begun = () => patch(ann, after(27_000, put("digit", 1, 0), player("a", 100_000)));
      if (seed === 1) await begun();
      await patch(ann, after(23_000, { type: "finish", grid: result.grid }, player("b", 200_000)));
      await ann.post("/api/sudoku/results", result);
      await begun();
    }
    const { rankedResults, sudokuResults } = await ann.get("/api/account/export");
    expect(rankedResults.map(({ score }) => score)).toEqual([50_000, 50_000]);
    expect(sudokuResults.map(({ ms }) => ms)).toEqual([50_000, 50_000]);
    expect((await ann.board("sudoku-beginner")).me.ms).toBe(50_000);
  });

  test("a log that is saved move by move comes back whole, also after a handover", async () => {
    const arcade = await open();
    const [ann, bob] = [await arcade.guest(), await arcade.guest()];
    const phone = player("a");
    let [game, revision] = [START, 0];
    for (let save = 0; save < 12; save++) {
      game = withMoves({ ...game, ms: save }, Array(20).fill(put("digit", 1, 2)), phone);
      ({ revision } = await patch(ann, { ...game, log: game.log.slice(-20) }, revision));
    }
    // What a save reads and writes again does not grow with the log.
    const rows = arcade.app.services.db.read.selectFrom("sudoku_games").select("game");
    expect((await rows.executeTakeFirst()).game.length).toBeLessThan(5000);
    await bring(bob, ann);
    await ann.ok("DELETE", `/api/sudoku/games/${game.id}`);
    expect((await logsOf(bob))[0].game).toEqual(game);
    const fresh = withMoves(START, [{ type: "reopen" }], player("b", 9e12));
    await patch(ann, fresh);
    expect((await logsOf(ann))[0].game).toEqual(fresh);
  });

  test("an aid on one device unranks the running game of another", async () => {
    const ann = await (await open()).account("ann");
    const game = savedGame(1);
    await patch(ann, game);
    await ann.post("/api/sudoku/aids", { puzzle: game.puzzle.replaceAll(".", "0"), aid: "solver" });
    expect((await logsOf(ann))[0].game.aids).toEqual(["solver"]);
    expect((await ann.post("/api/sudoku/results", sudokuResult(1))).reason).toBe("assisted");
  });
});
