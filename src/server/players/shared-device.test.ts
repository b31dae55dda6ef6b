import { expect, test } from "vitest";
import { onBothDatabases } from "../testing/arcade.ts";
import { BRIEFLY, finishRun, solveDaily, sudokuResult } from "../testing/games.ts";

const cookiesOf = ({ headers }) => headers.getSetCookie().map((cookie) => cookie.split(";")[0]);

onBothDatabases("a shared device", (open) => {
  test("any request that says that the account has left ends its sign-in, and no one else's", async () => {
    const [ann, bob] = await (await open()).accounts("ann", "bob");
    const leaving = ({ cookie }) => ({ cookie: `${cookie}; ninedots-signed-out=${ann.id}` });
    const reply = await ann.send(
      "POST",
      "/api/sudoku/results",
      sudokuResult(1),
      leaving({ ...ann }),
    );
    expect([reply.code, cookiesOf(reply)]).toEqual([
      "sign-in-required",
      expect.arrayContaining(["ninedots-signed-out="]),
    ]);
    expect((await bob.ok("GET", "/api/me", undefined, leaving(bob))).player.name).toBe("bob");
  });

  test("a guest who is set aside is not merged, and returns", async () => {
    const arcade = await open();
    const [, guest] = [await arcade.account("ann"), await arcade.guest()];
    const { id } = guest;
    const [cleared, aside] = cookiesOf(await guest.send("POST", "/api/guest/set-aside"));
    expect(cleared).toBe("ninedots=");
    expect((await (await guest.signIn("ann")).me()).formerIds).toEqual([]);
    await guest.post("/api/signout");
    expect((await guest.ok("POST", "/api/guest", {}, { cookie: aside })).player.id).toBe(id);
    expect((await guest.me()).id).toBe(id);
  });
});

onBothDatabases("an account's results", (open) => {
  test("come from every game, after a cursor, and from the start again after a merge", async () => {
    const arcade = await open();
    const { clock } = arcade;
    const [ann, guest] = [await arcade.account("ann"), await arcade.guest()];
    const after = (cursor = "") => ann.get(`/api/account/results?cursor=${cursor}`);
    await guest.post("/api/sudoku/results", sudokuResult(2, { assisted: true }));
    const run = await finishRun(ann, clock, BRIEFLY);
    await solveDaily(ann, clock);

    const first = await after();
    expect(first.results).toMatchObject([
      { id: run.id, board: "pacman", score: run.score, trust: "verified" },
      { board: "sudoku-daily", day: "2027-03-10", ms: 60_000 },
    ]);
    expect(await after(first.cursor)).toEqual({ ...first, results: [] });
    clock.advance(1000);
    const gameId = crypto.randomUUID();
    await ann.post("/api/sudoku/results", sudokuResult(1, { gameId }));
    const second = await after(first.cursor);
    expect(second.results).toMatchObject([{ id: gameId, board: "sudoku-beginner" }]);

    await guest.signIn("ann");
    const { results } = await after(second.cursor);
    expect([results.length, results[0].reason]).toEqual([4, "assisted"]);
  });
});
