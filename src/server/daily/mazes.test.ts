import { randomUUID } from "node:crypto";
import { checkMaze, replay } from "ninedots-pacman";
import { expect, test } from "vitest";
import { playBot } from "../../../packages/pacman/src/testing/bot.ts";
import { DAY, HOUR } from "../calendar.ts";
import { onBothDatabases } from "../testing/arcade.ts";
import { follow } from "../testing/games.ts";

const RUNS = "/api/pacman/runs";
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
    expect(me.score).toBe(score);
    expect((await bob.get("/api/profile")).reserve).toBe(0);
    expect((await ann.get("/api/profile")).highestPassed).toBe(0);

    arcade.clock.advance(2 * DAY);
    expect(replay(await bob.get(`/api/pacman/replays/${id}`)).score).toBe(score);
    expect((await ann.get(`/api/daily/archive/${day}`)).pacman.setup).toEqual(setup);
    expect((await ann.post(RUNS, onNewDevice())).setup.mazes[0]).not.toEqual(setup.mazes[0]);
  });

  test("that was begun on one device is begun on no other", async () => {
    const arcade = await open();
    const ann = await arcade.account("ann");
    const phone = onNewDevice();
    const run = await ann.post(RUNS, phone);
    expect(await ann.post(RUNS, phone)).toEqual(run);
    expect(await ann.refusal("POST", RUNS, onNewDevice())).toBe("daily-already-played");
  });

  test("tells an app that cannot play the day's mazes to update, and keeps its attempt", async () => {
    const ann = await (await open()).account("ann");
    for (const lacking of [{ rules: undefined }, { rules: 1 }, { device: undefined }]) {
      const body = { ...onNewDevice(), ...lacking };
      expect(await ann.refusal("POST", RUNS, body)).toBe("update-required");
    }
    expect((await ann.post(RUNS, onNewDevice())).setup.rules).toBe(2);
  });

  test("stays on the ten mazes on a day that was chosen before there were others", async () => {
    const arcade = await open();
    const ann = await arcade.account("ann");
    await ann.post("/api/daily/sudoku/start");
    const pacman_setup = '{"seed":5,"rules":1}';
    await arcade.app.services.db.write((tx) =>
      tx.updateTable("dailies").set({ pacman_setup }).execute(),
    );
    expect((await ann.post(RUNS, onNewDevice())).setup).toEqual({ seed: 5, rules: 1 });
  });
});
