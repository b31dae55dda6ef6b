import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { nextId } from "../db/ids.ts";
import { onBothDatabases } from "../testing/arcade.ts";
import { gamesOf, putGame, savedGame, sudokuResult, withMoves } from "../testing/games.ts";

const HANDOVER = "/api/sudoku/handover";
const bring = async (to, from) => to.post(HANDOVER, { code: (await from.me()).handoverCode });

/** Straight into the table, as ten thousand requests would take too long. */
function fill(arcade, player, count, game = savedGame()) {
  return arcade.app.services.db.write(async (tx) => {
    const first = await nextId(tx, "games", count);
    const rows = Array.from({ length: count }, (_, index) => {
      const id = randomUUID();
      const text = JSON.stringify({ ...game, id });
      const place = { number: first + index, player_id: player.id, id, revision: index + 1 };
      return { ...place, puzzle: game.puzzle, bytes: text.length, game: text };
    });
    while (rows.length > 0)
      await tx.insertInto("sudoku_games").values(rows.splice(0, 500)).execute();
  });
}

onBothDatabases("saved games", (open) => {
  test("a deletion reaches other devices, and a device that played on can undo it", async () => {
    const ann = await (await open()).guest();
    const game = savedGame();
    const current = await putGame(ann, game);
    const { cursor } = await ann.get("/api/sudoku/logs");
    await ann.ok("DELETE", `/api/sudoku/games/${game.id}`);

    const { changes } = await ann.get(`/api/sudoku/logs?since=${cursor}`);
    expect(changes).toMatchObject([{ id: game.id, number: current.number, game: null }]);
    expect((await putGame(ann, withMoves(game, 1), current.revision)).game).toBeNull();
    const [entry] = withMoves(game, 1).log;
    const playedOn = { ...game, log: [{ ...entry, at: 9e12 }] };
    expect((await putGame(ann, playedOn, changes[0].revision)).game).toEqual(playedOn);
  });

  test.each([
    ["count", 250, savedGame(), [100, 100, 50]],
    ["size", 5, withMoves(savedGame(), ...Array(5000).fill(1)), [3, 2]],
  ])("changes come in pages, by %s", async (_, count, game, expected) => {
    const arcade = await open();
    const ann = await arcade.guest();
    await fill(arcade, ann, count, game);
    const sizes = [];
    for (let page = { cursor: 0, more: true }; page.more; sizes.push(page.changes.length)) {
      page = await ann.get(`/api/sudoku/logs?since=${page.cursor}`);
    }
    expect(sizes).toEqual(expected);
  });

  test("the 10,000th game is saved and the next is refused, by any way in", async () => {
    const arcade = await open();
    const [ann, bob] = [await arcade.guest(), await arcade.guest()];
    await fill(arcade, ann, 9999);
    const [last, extra] = [savedGame(), savedGame()];
    const current = await putGame(ann, last);
    await putGame(bob, extra);
    const code = (await bob.me()).handoverCode;

    const body = { baseRevision: 0, game: extra };
    const refused = await ann.send("PATCH", `/api/sudoku/logs/${extra.id}`, body);
    expect([refused.code, refused.body.message]).toEqual([
      "too-many-games",
      expect.stringContaining("10,000"),
    ]);
    expect(await ann.refusal("POST", "/menu/question", { cell_count: 5 })).toBe("too-many-games");
    expect(await ann.refusal("POST", HANDOVER, { code })).toBe("too-many-games");
    await putGame(ann, withMoves(last, 1), current.revision);
    await ann.ok("DELETE", `/api/sudoku/games/${last.id}`);
    expect((await ann.post(HANDOVER, { code })).copied).toBe(1);
  });

  test("a code copies games and their aids, once, and brings nothing else", async () => {
    const arcade = await open();
    const [ann, other] = [await arcade.account("ann"), await arcade.guest()];
    const games = [withMoves(savedGame(1), 4), savedGame(2, { aids: ["hint"] })];
    for (const game of [...games, savedGame(3, { daily: "2027-03-10" })]) await putGame(ann, game);
    const code = (await ann.me()).handoverCode;

    const sloppy = ` ${code.toLowerCase().replaceAll("-", " ").replaceAll("0", "o")} `;
    const { copied, player } = await other.post(HANDOVER, { code: sloppy });
    expect([copied, player.id, player.guest]).toEqual([2, other.id, true]);
    expect(await gamesOf(other)).toEqual(games);
    expect(await gamesOf(ann)).toHaveLength(3);
    expect((await other.post("/api/sudoku/results", sudokuResult(2))).reason).toBe("assisted");
    expect(await other.refusal("POST", HANDOVER, { code })).toBe("handover-code-unknown");
    const own = { code: player.handoverCode };
    expect(await other.refusal("POST", HANDOVER, own)).toBe("handover-code-own");
    expect((await other.me()).handoverCode).toBe(own.code);
  });

  test("handing back keeps the copy that is further on, and joins two that parted", async () => {
    const arcade = await open();
    const [phone, laptop] = [await arcade.guest(), await arcade.guest()];
    const [ahead, behind, parted] = [savedGame(1), savedGame(2), savedGame(3)];
    for (const game of [withMoves(ahead, 1, 2), withMoves(behind, 1), withMoves(parted, 1)]) {
      await putGame(phone, game);
    }
    for (const game of [withMoves(ahead, 1), withMoves(behind, 1, 2), withMoves(parted, 2)]) {
      await putGame(laptop, game);
    }
    await bring(laptop, phone);
    const games = await gamesOf(laptop);
    expect(games).toHaveLength(3);
    expect(games).toEqual(
      expect.arrayContaining([
        withMoves(ahead, 1, 2),
        withMoves(behind, 1, 2),
        { ...parted, log: [...withMoves(parted, 1).log, ...withMoves(parted, 2).log] },
      ]),
    );
  });

  test("guessing codes stops at ten", async () => {
    const guesser = await (await open()).guest();
    const codes = [];
    for (let n = 0; n < 11; n++)
      codes.push(await guesser.refusal("POST", HANDOVER, { code: `${n}` }));
    expect(codes.slice(9)).toEqual(["handover-code-unknown", "rate-limited"]);
  });

  test("signing in brings the guest's games, with their numbers, to the account's devices", async () => {
    const arcade = await open();
    const [laptop, phone] = [await arcade.account("ann"), await arcade.guest()];
    const current = await putGame(phone, savedGame(1));
    for (const seed of [2, 3]) await putGame(laptop, savedGame(seed));
    const { cursor } = await laptop.get("/api/sudoku/logs");
    await phone.signIn("ann");

    const { changes } = await laptop.get(`/api/sudoku/logs?since=${cursor}`);
    expect(changes).toEqual([{ ...current, revision: 3 }]);
  });
});
