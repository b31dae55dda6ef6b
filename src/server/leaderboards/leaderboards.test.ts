import fc from "fast-check";
import { expect, test } from "vitest";
import { createGuest } from "../players/players.ts";
import { onBothDatabases } from "../testing/arcade.ts";
import { BRIEFLY, finishRun, follow, offlineRun, report, sudokuResult } from "../testing/games.ts";
import { MAX_BLOCK } from "./blocks.ts";
import { timeKey } from "./keys.ts";
import { placeOn } from "./pages.ts";
import { placePlayer } from "./standings.ts";

const names = (page) => page.entries.map(({ name }) => name);

/** Puts a player on the easy board, or with no time takes them off it. Returns their key. */
async function put(tx, userId, ms, name = `p${userId}`) {
  const key = ms && timeKey(ms, userId);
  const standing = key && { key, score: ms, entry: { userId, name, trust: "checked", at: 0, ms } };
  await placePlayer(tx, userId, new Map([["sudoku-easy", standing]]));
  return key;
}

onBothDatabases("leaderboards", (open) => {
  test("a player's best is shown once, and a tie goes to the earlier result", async () => {
    const [ann, bob, cy] = await (await open()).accounts("ann", "bob", "cy");
    const plays = [
      [ann, 70],
      [bob, 50],
      [cy, 80],
      [ann, 50],
      [bob, 50],
      [bob, 90],
    ];
    for (const [seed, [player, seconds]] of plays.entries()) {
      await player.post("/api/sudoku/results", sudokuResult(seed, { ms: seconds * 1000 }));
    }
    const page = await cy.board("sudoku-beginner");
    expect(names(page)).toEqual(["bob", "ann", "cy"]);
    expect(page).toMatchObject({ me: { rank: 3, ms: 80_000 }, total: 3, next: null });
    expect(JSON.stringify(page)).not.toContain("example.org");
    expect((await cy.board("sudoku-beginner?verified=true")).entries).toEqual([]);

    await follow(cy, ann);
    const team = await cy.board("sudoku-beginner?team=true");
    expect(names(team)).toEqual(["ann", "cy"]);
    expect(team).toMatchObject({ me: { rank: 2 }, total: 2, following: ann.id });
  });

  test("pages and ranks match a plain sort as blocks split and merge", async () => {
    const arcade = await open();
    const { db } = arcade.app.services;
    const view = "sudoku-easy";
    const count = 1200;
    const keys = new Map();

    async function place(tx, userId, ms) {
      const key = await put(tx, userId, ms);
      if (key) keys.set(userId, key);
      else keys.delete(userId);
    }

    async function compare() {
      const sorted = [...keys].sort(([, a], [, b]) => (a < b ? -1 : 1)).map(([id]) => id);
      const seen = [];
      for (let query = "", page; query !== null; query = page.next && `?cursor=${page.next}`) {
        page = await arcade.visitor().board(view + query);
        expect(page.entries.length).toBe(Math.min(50, sorted.length - seen.length));
        seen.push(...page.entries.map(({ rank, userId }) => [rank, userId]));
      }
      expect(seen).toEqual(sorted.map((id, index) => [index + 1, id]));
      const last = await placeOn(db.read, view, sorted.at(-1));
      expect([last.me.rank, last.total]).toEqual([sorted.length, sorted.length]);
      const sizes = (await db.read.selectFrom("standing_blocks").selectAll().execute()).map(
        ({ size }) => size,
      );
      expect(Math.max(...sizes)).toBeLessThanOrEqual(MAX_BLOCK);
      return sizes.length;
    }

    // Three distinct times make for long ties.
    const times = fc.sample(fc.integer({ min: 1, max: 3 }), count);
    await db.write(async (tx) => {
      for (const ms of times) await place(tx, await createGuest(tx, 0), ms);
    });
    const blocks = await compare();
    expect(blocks).toBeGreaterThan(2);

    await db.write(async (tx) => {
      for (let id = 1; id <= count; id++) await place(tx, id, id % 12 === 0 ? 1 : undefined);
    });
    expect(await compare()).toBeLessThan(blocks);
  });

  test("every instance's first page shows each change at once", async () => {
    const arcade = await open();
    const viewer = (await arcade.twin()).visitor();
    const { write } = arcade.app.services.db;
    const top = async () => names(await viewer.board("sudoku-easy")).slice(0, 2);
    await write(async (tx) => {
      for (let ms = 10; ms < 70; ms++) await put(tx, await createGuest(tx, 0), ms);
    });
    expect([await top(), await top()]).toEqual([
      ["p1", "p2"],
      ["p1", "p2"],
    ]);

    await write((tx) => put(tx, 60, 1));
    expect(await top()).toEqual(["p60", "p1"]);
    await write((tx) => put(tx, 60, 1, "renamed"));
    expect(await top()).toEqual(["renamed", "p1"]);
    await write((tx) => put(tx, 1, undefined));
    expect(await top()).toEqual(["renamed", "p2"]);
  });

  test("a result shows only in the views that trust it, in team scores too", async () => {
    const arcade = await open();
    const [ann, bob] = await arcade.accounts("ann", "bob");
    const verified = (await finishRun(ann, arcade.clock, { maxTicks: 300 })).score;
    const checked = (await ann.post("/api/pacman/offline-runs", offlineRun(ann.id, { levels: 1 })))
      .score;
    await report(ann, 900_000);
    await report(bob, 70_000);
    await follow(bob, ann);
    const view = async (query) =>
      (await ann.board(`pacman${query}`)).entries.map((e) => [e.trust, e.score, e.teamScore]);

    expect(await view("?verified=true&reported=true")).toEqual([["verified", verified, verified]]);
    expect(await view("")).toEqual([["checked", checked, checked]]);
    expect(await view("?reported=true")).toEqual([
      ["reported", 900_000, 970_000],
      ["reported", 70_000, 70_000],
    ]);
  });

  test("turning reported scores off closes the route and hides them, without losing them", async () => {
    const arcade = await open();
    const ann = await arcade.account("ann");
    const { score } = await finishRun(ann, arcade.clock, BRIEFLY);
    await report(ann, 900_000);
    await arcade.restart(() => (arcade.settings.reportedScores = false));

    expect(await ann.refusal("PUT", "/user/score", { level: 1, score: 1 })).toBe(
      "reported-scores-off",
    );
    expect(await ann.board("pacman?reported=true")).toMatchObject({
      me: { score },
      reportedScores: false,
    });
    expect((await ann.get("/rank/get")).rank).toMatchObject([{ score, team_score: score }]);
    expect((await ann.get("/api/profile?reported=true")).score).toBe(score);
    await arcade.restart(() => (arcade.settings.reportedScores = true));
    expect((await ann.board("pacman?reported=true")).me.score).toBe(900_000);
  });

  test("Pacman ranks by team score, then level, then time, or by own score", async () => {
    const [ann, bob, cy, di] = await (await open()).accounts("ann", "bob", "cy", "di");
    await report(ann, 1000, 1);
    await report(bob, 1000, 2);
    await report(cy, 1000, 1);
    await report(di, 10, 1);
    await follow(ann, di);
    expect(names(await di.board("pacman?reported=1"))).toEqual(["di", "bob", "ann", "cy"]);
    expect(names(await di.board("pacman?reported=1&sort=score"))).toEqual([
      "bob",
      "ann",
      "cy",
      "di",
    ]);
  });
});
