import { offlineSeed, replay } from "ninedots-pacman";
import { expect, test } from "vitest";
import { playBot } from "../../../packages/pacman/src/testing/bot.ts";
import { LIMITS } from "../../contract/constants.ts";
import { DAY, HOUR } from "../calendar.ts";
import { onBothDatabases } from "../testing/arcade.ts";
import { BRIEFLY, finishRun, offlineRun, playRun } from "../testing/games.ts";

const OFFLINE = "/api/pacman/offline-runs";
const issue = (client) => client.post("/api/pacman/runs", { mode: "classic" });

onBothDatabases("Pacman runs", (open) => {
  test("the score is the server's own, and the replay gives it again", async () => {
    const arcade = await open();
    const ann = await arcade.account("ann");
    const { id, setup, recording, path } = await playRun(ann, arcade.clock, {
      levels: 1,
      thenLose: true,
    });
    const { score, level } = replay({ setup, ...recording });

    const claimed = { ...recording, score: 999_999, level: 99, setup: { ...setup, reserve: 9 } };
    expect(await ann.post(path, claimed)).toEqual({ score, level, trust: "verified" });
    await arcade.restart();
    expect((await ann.board("pacman")).me).toMatchObject({ score, level, replayId: id });
    const shared = await arcade.visitor().get(`/api/pacman/replays/${id}`);
    expect(shared).toMatchObject({ setup, ...recording, name: "ann", score, level });
  });

  test("a repeat changes nothing, and a different finish is refused", async () => {
    const arcade = await open();
    const ann = await arcade.account("ann");
    const run = await playRun(ann, arcade.clock, BRIEFLY);
    const [first, ...others] = await Promise.all([run.finish(), run.finish(), run.finish()]);
    arcade.clock.advance(30 * DAY);
    expect([...others, await run.finish()]).toEqual([first, first, first]);
    expect(await ann.refusal("POST", run.path, { inputs: [], ticks: 5 })).toBe(
      "run-already-finished",
    );
    expect((await ann.get("/api/account/export")).rankedResults).toHaveLength(1);
  });

  test("a run is taken once it can have been played, and not a millisecond sooner", async () => {
    const arcade = await open();
    const ann = await arcade.account("ann");
    const { id, setup } = await issue(ann);
    const finish = () => ann.send("POST", `/api/pacman/runs/${id}/finish`, playBot(setup, BRIEFLY));
    arcade.clock.advance(9999);
    const early = await finish();
    expect([early.code, early.headers.get("retry-after")]).toEqual(["run-too-early", "1"]);
    arcade.clock.advance(1);
    expect((await finish()).status).toBe(200);
  });

  test("a stranger's finish and bad inputs are refused, and leave the run open", async () => {
    const arcade = await open();
    const [ann, bob] = await arcade.accounts("ann", "bob");
    const { path, recording } = await playRun(ann, arcade.clock, BRIEFLY);
    arcade.clock.advance(5 * HOUR);
    const refusal = (inputs, ticks) => ann.refusal("POST", path, { inputs, ticks });

    expect(await bob.refusal("POST", path, recording)).toBe("run-not-found");
    expect(
      await refusal(
        [
          [9, "up"],
          [8, "left"],
        ],
        60,
      ),
    ).toBe("invalid-inputs");
    expect(await refusal([[60, "up"]], 60)).toBe("invalid-inputs");
    expect(await refusal([[1, "sideways"]], 60)).toBe("invalid-request");
    const turns = (count) => Array(count).fill([1, "up"]);
    expect(await refusal(turns(55_001), 60)).toBe("run-too-long");
    expect(await refusal([], LIMITS.replayTicks + 1)).toBe("run-too-long");
    expect(await refusal(turns(55_000), LIMITS.replayTicks)).toBeUndefined();
  });

  test("a run stays open for a week, unless it is abandoned", async () => {
    const arcade = await open();
    const ann = await arcade.account("ann");
    const [inTime, late, abandoned] = [await issue(ann), await issue(ann), await issue(ann)];
    const finish = ({ id }) =>
      ann.refusal("POST", `/api/pacman/runs/${id}/finish`, { inputs: [], ticks: 1 });
    await ann.post(`/api/pacman/runs/${abandoned.id}/abandon`);
    arcade.clock.advance(7 * DAY - 1);
    expect([await finish(inTime), await finish(abandoned)]).toEqual([undefined, "run-closed"]);
    arcade.clock.advance(1);
    expect(await finish(late)).toBe("run-closed");
    expect(await ann.refusal("GET", `/api/pacman/replays/${late.id}`)).toBe("replay-not-found");
  });

  test("a player has at most 100 open runs", async () => {
    const arcade = await open();
    const ann = await arcade.account("ann");
    for (let run = 0; run < LIMITS.openRuns; run++) await issue(ann);
    await expect(issue(ann)).rejects.toThrow("too-many-runs");
    arcade.clock.advance(7 * DAY);
    await issue(ann);
  });

  test("a guest's offline runs are checked, and follow them into an account", async () => {
    const arcade = await open();
    await arcade.account("ann");
    const device = await arcade.guest();
    const [sent, waiting] = [offlineRun(device.id), offlineRun(device.id, { levels: 1 })];
    const { score } = replay({ ...sent, setup: { seed: offlineSeed(device.id, sent.id) } });
    expect(await device.post(OFFLINE, sent)).toEqual({ score, level: 1, trust: "checked" });
    expect((await device.board("pacman")).total).toBe(0);

    await device.signIn("ann");
    expect((await device.board("pacman")).me).toMatchObject({ score, replayId: sent.id });
    expect((await device.post(OFFLINE, sent)).score).toBe(score);
    await device.post(OFFLINE, waiting);
    expect((await device.board("pacman")).me.replayId).toBe(waiting.id);
    expect((await device.get("/api/account/export")).pacmanRuns).toHaveLength(2);
  });

  test("another player's replay cannot be handed in as an offline run", async () => {
    const arcade = await open();
    const [ann, bob] = await arcade.accounts("ann", "bob");
    const run = offlineRun(ann.id, { levels: 3 });
    const { score } = await ann.post(OFFLINE, run);
    const issued = await finishRun(bob, arcade.clock, BRIEFLY);

    expect(await bob.refusal("POST", OFFLINE, run)).toBe("seed-refused");
    expect(await bob.refusal("POST", OFFLINE, { ...run, playerId: bob.id })).toBe("id-taken");
    expect(await bob.refusal("POST", OFFLINE, offlineRun(bob.id, BRIEFLY, issued.id))).toBe(
      "id-taken",
    );
    const underOwnSeed = { ...run, playerId: bob.id, id: crypto.randomUUID() };
    expect((await bob.post(OFFLINE, underOwnSeed)).score).toBeLessThan(score);
    expect(await bob.refusal("POST", OFFLINE, { ...offlineRun(bob.id), rules: 99 })).toBe(
      "unknown-rules",
    );
  });

  test("a seed that another run has used is refused", async () => {
    const arcade = await open();
    const ann = await arcade.account("ann");
    const run = offlineRun(ann.id);
    await issue(ann);
    const seed = offlineSeed(ann.id, run.id);
    await arcade.app.services.db.write((tx) =>
      tx.updateTable("pacman_runs").set({ seed }).execute(),
    );
    expect(await ann.refusal("POST", OFFLINE, run)).toBe("seed-refused");
  });
});
