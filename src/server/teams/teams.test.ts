import { replay } from "ninedots-pacman";
import { expect, test } from "vitest";
import { DAY } from "../calendar.ts";
import { onBothDatabases } from "../testing/arcade.ts";
import { BRIEFLY, finishRun, follow, offlineRun, playRun, report } from "../testing/games.ts";
import { newHost } from "../testing/hosts.ts";

const profile = (client) => client.get("/api/profile?reported=true");
const reserveOf = async (client) => (await profile(client)).reserve;
const newsOf = async (client) => (await client.get("/api/team/news")).news;
const issue = (client) => client.post("/api/pacman/runs", { mode: "classic" });

onBothDatabases("teams", (open) => {
  async function team() {
    const arcade = await open();
    const [captain, ann, bob] = await arcade.accounts("captain", "ann", "bob");
    await follow(ann, captain);
    await follow(bob, captain);
    return { arcade, clock: arcade.clock, captain, ann, bob };
  }

  test("a captain's new level gives them a life at once, and each follower one, once", async () => {
    const { clock, captain, ann, bob } = await team();
    const run = await playRun(captain, clock, { levels: 1, thenLose: true });
    expect(run.setup).toMatchObject({ hasFollowers: true, highestPassed: 0 });
    const alone = replay({ ...run.recording, setup: { ...run.setup, hasFollowers: false } });
    expect(alone.ticks).toBeLessThan(run.recording.ticks);
    expect(await reserveOf(ann)).toBe(0);

    await run.finish();
    await run.finish();
    const second = await finishRun(captain, clock, { levels: 1 });
    expect(second.setup.highestPassed).toBe(1);
    expect([await reserveOf(ann), await reserveOf(bob), await reserveOf(captain)]).toEqual([
      1, 1, 0,
    ]);
    expect(await newsOf(ann)).toMatchObject([
      { kind: "life", amount: 1, level: 1, from: { name: "captain" }, read: false },
    ]);

    await finishRun(captain, clock, { levels: 5 });
    expect(await reserveOf(ann)).toBe(3);
  });

  test("a follower's new level gives the captain 500 once, and nothing goes further up", async () => {
    const { arcade, clock, captain, ann } = await team();
    const admiral = await arcade.account("admiral");
    await follow(captain, admiral);
    const scores = [];
    for (const levels of [2, 1, 3]) scores.push((await finishRun(ann, clock, { levels })).score);

    expect(await profile(captain)).toMatchObject({
      teamScore: Math.max(...scores) + 1500,
      following: { name: "admiral" },
      followers: [
        { name: "ann", bonus: 1500, score: Math.max(...scores) },
        { name: "bob", bonus: 0 },
      ],
    });
    expect((await profile(admiral)).teamScore).toBe(0);

    const news = await newsOf(captain);
    expect(news.map(({ amount }) => amount)).toEqual([500, 1000]);
    await captain.post("/api/team/news/read", { upTo: news[1].id });
    expect((await newsOf(captain)).map(({ read }) => read)).toEqual([false, true]);
  });

  test("finishes at the same moment on two instances reward each level once", async () => {
    const { arcade, clock, captain, ann, bob } = await team();
    const twin = await arcade.twin();
    const finishes = [];
    for (const player of [captain, captain, ann, ann, bob]) {
      const { path, recording } = await playRun(player, clock, { levels: 1 });
      const elsewhere = Object.assign(twin.visitor(), { cookie: player.cookie });
      finishes.push(
        () => player.post(path, recording),
        () => elsewhere.post(path, recording),
      );
    }
    await Promise.all(finishes.map((finish) => finish()));

    const { score, teamScore, followers } = await profile(captain);
    expect(followers.map(({ bonus }) => bonus)).toEqual([500, 500]);
    expect(teamScore).toBe(score + followers[0].score + followers[1].score + 1000);
    expect([await reserveOf(ann), await reserveOf(bob)]).toEqual([1, 1]);
  });

  test.each([
    ["leaves", ({ ann, captain }) => ann.ok("DELETE", `/api/team/following/${captain.id}`)],
    ["is removed", ({ ann, captain }) => captain.ok("DELETE", `/api/team/followers/${ann.id}`)],
    ["follows another", ({ ann, bob }) => follow(ann, bob)],
  ])("when a follower %s, their score goes and their bonuses go for good", async (_, leave) => {
    const players = await team();
    const { clock, captain, ann } = players;
    const { score } = await finishRun(ann, clock, { levels: 1 });
    await follow(ann, captain);
    expect((await profile(captain)).teamScore).toBe(score + 500);
    await leave(players);
    expect((await profile(captain)).teamScore).toBe(0);
    await follow(ann, captain);
    await finishRun(ann, clock, { levels: 1, maxTicks: 300 });
    expect((await profile(captain)).teamScore).toBe(score);
  });

  test("of runs that are open together, one grants the captain's lives", async () => {
    const { captain } = await team();
    const runs = await Promise.all([issue(captain), issue(captain), issue(captain)]);
    const granting = runs.filter(({ setup }) => setup.hasFollowers);
    expect(granting).toHaveLength(1);
    await captain.post(`/api/pacman/runs/${granting[0].id}/abandon`);
    expect((await issue(captain)).setup.hasFollowers).toBe(true);
  });

  test("a removed result takes back the lives and bonuses that only it earned", async () => {
    const { arcade, clock, captain, ann, bob } = await team();
    const host = await newHost(arcade);
    async function removeLatest({ id }) {
      const [latest] = (await host.get(`/api/host/players/${id}/results`)).results;
      await host.ok("DELETE", `/api/host/results/${latest.id}`);
    }
    const { score } = await finishRun(ann, clock, { levels: 1 });
    await finishRun(ann, clock, { levels: 3 });
    await removeLatest(ann);
    expect((await profile(captain)).teamScore).toBe(score + 500);
    expect([(await profile(ann)).highestPassed, await newsOf(captain)]).toMatchObject([
      1,
      [{ amount: 500 }],
    ]);

    await finishRun(captain, clock, { levels: 1 });
    await finishRun(captain, clock, { levels: 2 });
    const lent = await issue(bob);
    await removeLatest(captain);
    expect([await reserveOf(ann), await reserveOf(bob)]).toEqual([1, 0]);
    await bob.post(`/api/pacman/runs/${lent.id}/abandon`);
    expect(await reserveOf(bob)).toBe(1);
  });

  test("only verified runs earn anything", async () => {
    const { captain, ann } = await team();
    for (const player of [captain, ann]) {
      await player.post("/api/pacman/offline-runs", offlineRun(player.id, { levels: 1 }));
      await report(player, 5000, 9);
    }
    expect(await profile(ann)).toMatchObject({ reserve: 0, highestPassed: 0 });
    expect(await newsOf(captain)).toEqual([]);
  });

  test("reserve lives are lent to one run, and the unused ones come back", async () => {
    const { arcade, clock, captain, ann } = await team();
    await finishRun(captain, clock, { levels: 2 });
    const runs = await Promise.all([issue(ann), issue(ann), issue(ann)]);
    expect(runs.map(({ setup }) => setup.reserve).sort()).toEqual([0, 0, 2]);

    const lent = runs.find(({ setup }) => setup.reserve === 2);
    for (let repeat = 0; repeat < 2; repeat++)
      await ann.post(`/api/pacman/runs/${lent.id}/abandon`);
    expect(await reserveOf(ann)).toBe(2);

    await issue(ann);
    clock.advance(7 * DAY);
    await arcade.runJobs();
    expect(await reserveOf(ann)).toBe(2);

    const daily = await finishRun(ann, clock, BRIEFLY, "daily");
    expect(Object.keys(daily.setup)).toEqual(["seed", "rules", "mazes"]);
    await finishRun(ann, clock, { maxTicks: 60 });
    expect(await reserveOf(ann)).toBe(2);
    await finishRun(ann, clock, { levels: 0, thenLose: true });
    expect(await reserveOf(ann)).toBe(0);
  });

  test("oneself, a guest, no one and a team of 50 cannot be followed", async () => {
    const arcade = await open();
    const captain = await arcade.account("captain");
    const refusal = (client, id) => client.refusal("PUT", `/api/team/following/${id}`);
    expect(await refusal(captain, captain.id)).toBe("follow-self");
    expect(await refusal(captain, (await arcade.guest()).id)).toBe("player-not-found");
    expect(await refusal(captain, 999)).toBe("player-not-found");

    const crowd = await Promise.all(Array.from({ length: 52 }, (_, n) => arcade.account(`p${n}`)));
    const codes = await Promise.all(crowd.map((player) => refusal(player, captain.id)));
    expect(codes.filter(Boolean)).toEqual(["team-full", "team-full"]);
    expect((await profile(captain)).followers).toHaveLength(50);
  });
});
