import { expect, test, vi } from "vitest";
import { onBothDatabases } from "../testing/arcade.ts";
import { Browser } from "../testing/client.ts";
import { listenTo } from "../testing/events.ts";
import { BRIEFLY, finishRun, solveDaily, sudokuResult } from "../testing/games.ts";
import { newClass, pupilOf } from "../testing/groups.ts";
import { newHost } from "../testing/hosts.ts";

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

  test("the app's sign-in ends once the page has removed the cookie that is paired with it", async () => {
    const arcade = await open();
    const app = () =>
      Object.assign(new Browser(arcade.url), { headers: { "x-ninedots-app": "1" } });
    const [fresh, fromBefore] = [await app().signUp("ann"), app()];
    fromBefore.keepCookies([(await arcade.account("bob")).cookie]);
    await fromBefore.get("/api/groups");
    for (const device of [fresh, fromBefore]) {
      expect(await device.me()).not.toBeNull();
      device.keepCookies(["ninedots-present="]);
      expect(await device.me()).toBeNull();
    }
  });

  test("an open page is told when its player is removed, deleted or suspended", async () => {
    const arcade = await open();
    const [host, ann] = [await newHost(arcade), await arcade.account("ann")];
    const { id, code } = await newClass(host);
    const mia = await pupilOf(arcade, host, id, "Mia");
    await ann.post("/api/groups/join", { code });
    for (const [player, ...request] of [
      [ann, "DELETE", `/api/groups/${id}/members`, { playerId: ann.id }],
      [ann, "PATCH", `/api/host/players/${ann.id}`, { suspended: true }],
      [mia, "DELETE", `/api/pupils/${mia.id}`],
    ]) {
      const own = `signed-out:${player.id}`;
      const { events, close } = await listenTo(
        player,
        `/api/topics?watch=${own},signed-out:${host.id}`,
      );
      await host.ok(...request);
      await vi.waitUntil(() => events.length === 2);
      close();
      expect(events.map(({ data }) => data)).toEqual([[own], [own]]);
    }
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
