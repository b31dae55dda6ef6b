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
  test("a stale save changes nothing and gets the server's copy; a repeat is harmless", async () => {
    const ann = await (await open()).guest();
    const game = savedGame();
    const { revision } = (await putGame(ann, game)).current;
    const fromPhone = await putGame(ann, withMoves(game, 1), revision);
    expect(fromPhone.saved).toBe(true);
    expect(await putGame(ann, withMoves(game, 1), revision)).toEqual(fromPhone);
    expect(await putGame(ann, withMoves(game, 2), revision)).toEqual({
      ...fromPhone,
      saved: false,
    });
    expect(await gamesOf(ann)).toEqual([withMoves(game, 1)]);
  });

  test("of nine saves on one base, one wins", async () => {
    const ann = await (await open()).guest();
    const game = savedGame();
    const { revision } = (await putGame(ann, game)).current;
    const digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
    const replies = await Promise.all(
      digits.map((d) => putGame(ann, withMoves(game, d), revision)),
    );
    expect(replies.filter(({ saved }) => saved)).toHaveLength(1);
  });

  test("a deletion reaches other devices, and a device that played on can undo it", async () => {
    const ann = await (await open()).guest();
    const game = savedGame();
    const { current } = await putGame(ann, game);
    const { cursor } = await ann.get("/api/sudoku/games");
    await ann.ok("DELETE", `/api/sudoku/games/${game.id}`);

    const { changes } = await ann.get(`/api/sudoku/games?since=${cursor}`);
    expect(changes).toMatchObject([{ id: game.id, number: current.number, game: null }]);
    expect((await putGame(ann, withMoves(game, 1), current.revision)).saved).toBe(false);
    expect((await putGame(ann, withMoves(game, 1), changes[0].revision)).saved).toBe(true);
  });

  test.each([
    ["count", 250, savedGame(), [100, 100, 50]],
    ["size", 5, withMoves(savedGame(), ...Array(10_000).fill(1)), [3, 2]],
  ])("changes come in pages, by %s", async (_, count, game, expected) => {
    const arcade = await open();
    const ann = await arcade.guest();
    await fill(arcade, ann, count, game);
    const sizes = [];
    for (let page = { cursor: 0, more: true }; page.more; sizes.push(page.changes.length)) {
      page = await ann.get(`/api/sudoku/games?since=${page.cursor}`);
    }
    expect(sizes).toEqual(expected);
  });

  test("the 10,000th game is saved and the next is refused, by any way in", async () => {
    const arcade = await open();
    const [ann, bob] = [await arcade.guest(), await arcade.guest()];
    await fill(arcade, ann, 9999);
    const [last, extra] = [savedGame(), savedGame()];
    const { current } = await putGame(ann, last);
    await putGame(bob, extra);
    const code = (await bob.me()).handoverCode;

    const body = { baseRevision: 0, game: extra };
    const refused = await ann.send("PUT", `/api/sudoku/games/${extra.id}`, body);
    expect([refused.code, refused.body.message]).toEqual([
      "too-many-games",
      expect.stringContaining("10,000"),
    ]);
    expect(await ann.refusal("POST", "/menu/question", { cell_count: 5 })).toBe("too-many-games");
    expect(await ann.refusal("POST", HANDOVER, { code })).toBe("too-many-games");
    expect((await putGame(ann, withMoves(last, 1), current.revision)).saved).toBe(true);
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
    const note = (digit) => ({ type: "centre", cells: [parted.puzzle.indexOf(".")], digit });
    for (const game of [
      withMoves(ahead, 1, 2),
      withMoves(behind, 1),
      { ...parted, moves: [note(1)] },
    ]) {
      await putGame(phone, game);
    }
    for (const game of [
      withMoves(ahead, 1),
      withMoves(behind, 1, 2),
      { ...parted, moves: [note(2)] },
    ]) {
      await putGame(laptop, game);
    }
    await bring(laptop, phone);
    const games = await gamesOf(laptop);
    expect(games).toHaveLength(3);
    expect(games).toEqual(
      expect.arrayContaining([
        withMoves(ahead, 1, 2),
        withMoves(behind, 1, 2),
        { ...parted, moves: [note(2), note(1)] },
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
    const { current } = await putGame(phone, savedGame(1));
    for (const seed of [2, 3]) await putGame(laptop, savedGame(seed));
    const { cursor } = await laptop.get("/api/sudoku/games");
    await phone.signIn("ann");

    const { changes } = await laptop.get(`/api/sudoku/games?since=${cursor}`);
    expect(changes).toEqual([{ ...current, revision: 3 }]);
  });
});
