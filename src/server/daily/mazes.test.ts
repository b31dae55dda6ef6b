import { randomUUID } from "node:crypto";
import { checkMaze, replay } from "ninedots-pacman";
import { expect, test } from "vitest";
import { playBot } from "../../../packages/pacman/src/testing/bot.ts";
import { DAY, HOUR } from "../calendar.ts";
import { onBothDatabases } from "../testing/arcade.ts";
import { follow } from "../testing/games.ts";

const RUNS = "/api/pacman/runs";
const RELEASED = { mode: "daily" };
const onNewDevice = () => ({ mode: "daily", rules: 2, device: randomUUID() });

onBothDatabases("the daily Pacman", (open) => {
  test("is on new mazes each day, the same for all, and earns no team reward", async () => {
    const arcade = await open();
    const [ann, bob] = await arcade.accounts("ann", "bob");
    await follow(bob, ann);
    const { id, setup, day } = await ann.post(RUNS, onNewDevice());
    expect(new Set(setup.mazes.map(String)).size).toBe(10);
    expect(setup.mazes.flatMap(checkMaze)).toEqual([]);
    expect((await bob.post(RUNS, onNewDevice())).setup).toEqual(setup);

    const recording = playBot(setup, { levels: 1 });
    arcade.clock.advance(HOUR);
    const { score } = await ann.post(`${RUNS}/${id}/finish`, recording);
    const { me } = await ann.board("pacman-daily");
    expect([me.score, me.classicMazes]).toEqual([score, undefined]);
    expect((await bob.get("/api/profile")).reserve).toBe(0);
    expect((await ann.get("/api/profile")).highestPassed).toBe(0);

    arcade.clock.advance(2 * DAY);
    expect(replay(await bob.get(`/api/pacman/replays/${id}`)).score).toBe(score);
    expect((await ann.get(`/api/daily/archive/${day}?rules=2`)).pacman.setup).toEqual(setup);
    expect((await ann.post(RUNS, onNewDevice())).setup.mazes[0]).not.toEqual(setup.mazes[0]);
  });

  test("that was begun on one device is begun on no other", async () => {
    const arcade = await open();
    const [ann, bob] = await arcade.accounts("ann", "bob");
    const phone = onNewDevice();
    const run = await ann.post(RUNS, phone);
    expect(await ann.post(RUNS, phone)).toEqual(run);
    await bob.post(RUNS, RELEASED);
    for (const [player, body] of [
      [ann, onNewDevice()],
      [ann, RELEASED],
      [bob, onNewDevice()],
    ]) {
      expect(await player.refusal("POST", RUNS, body)).toBe("daily-already-played");
    }
  });

  test("is handed to a client that names no rules in version 1, as is the archive, and its score is marked", async () => {
    const arcade = await open();
    const ann = await arcade.account("ann");
    const run = await ann.post(RUNS, RELEASED);
    expect(run.setup).toEqual({ seed: expect.any(Number), rules: 1 });
    expect(await ann.post(RUNS, RELEASED)).toEqual(run);
    arcade.clock.advance(HOUR);
    await ann.post(`${RUNS}/${run.id}/finish`, playBot(run.setup, { levels: 1 }));
    const marked = { classicMazes: true };
    expect(await ann.board("pacman-daily")).toMatchObject({ entries: [marked], me: marked });
    arcade.clock.advance(DAY);
    expect((await ann.get(`/api/daily/archive/${run.day}`)).pacman.setup).toEqual(run.setup);
  });

  test("stays on the ten mazes on a day that was chosen before there were others", async () => {
    const arcade = await open();
    const ann = await arcade.account("ann");
    await ann.post("/api/daily/sudoku/start");
    const pacman_setup = '{"seed":5,"rules":1}';
    await arcade.app.services.db.write((tx) =>
      tx.updateTable("daily_challenges").set({ pacman_setup }).execute(),
    );
    expect((await ann.post(RUNS, onNewDevice())).setup).toEqual({ seed: 5, rules: 1 });
  });
});
