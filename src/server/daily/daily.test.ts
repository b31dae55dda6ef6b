import { fitsLevel, solve } from "ninedots-sudoku";
import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../calendar.ts";
import { onBothDatabases } from "../testing/arcade.ts";
import { BRIEFLY, DAILY, finishRun, follow, playRun, solveDaily } from "../testing/games.ts";

const START = "/api/daily/sudoku/start";
const FINISH = "/api/daily/sudoku/finish";
const RUNS = "/api/pacman/runs";
const overview = (client) => client.get("/api/daily");

onBothDatabases("dailies", (open) => {
  test("everyone gets one puzzle, and a time from the server's clock", async () => {
    const arcade = await open();
    const [ann, bob] = await arcade.accounts("ann", "bob");
    const started = await ann.post(START);
    const grid = solve(started.puzzle);
    const { day } = started;
    await arcade.restart(() => arcade.clock.advance(MINUTE));

    const laptop = await arcade.visitor().signIn("ann");
    expect(await laptop.post(START)).toEqual({ ...started, elapsedMs: MINUTE });
    expect((await bob.post(START)).puzzle).toBe(started.puzzle);
    expect(await ann.refusal("POST", FINISH, { day, grid: "1".repeat(81) })).toBe(
      "daily-wrong-grid",
    );
    for (const path of [
      "/api/daily",
      "/api/daily/calendar",
      "/api/account/export",
      `/api/daily/archive/${day}`,
    ]) {
      const { text } = await ann.send("GET", path);
      expect([text.includes(grid), text.includes(started.puzzle)]).toEqual([false, false]);
    }

    arcade.clock.advance(MINUTE);
    expect(await ann.post(FINISH, { day, grid, ms: 1 })).toEqual({ ms: 2 * MINUTE });
    await bob.post(FINISH, { day, grid });
    arcade.clock.advance(MINUTE);
    expect(await laptop.post(FINISH, { day, grid })).toEqual({ ms: 2 * MINUTE });
    expect((await ann.board("sudoku-daily?verified=true")).entries).toMatchObject([
      { name: "bob", ms: MINUTE, trust: "verified" },
      { name: "ann", ms: 2 * MINUTE },
    ]);
  });

  test("there is no second attempt, after finishing or giving up", async () => {
    const arcade = await open();
    const [ann, bob] = await arcade.accounts("ann", "bob");
    expect(await bob.refusal("POST", FINISH, { day: "2027-03-10", grid: "1".repeat(81) })).toBe(
      "daily-not-started",
    );
    expect(await bob.refusal("POST", START, { day: "2027-03-11" })).toBe("daily-not-started");
    await solveDaily(ann, arcade.clock);
    await finishRun(ann, arcade.clock, BRIEFLY, "daily");
    const { day, puzzle } = await bob.post(START);
    await bob.post("/api/daily/sudoku/give-up", { day });
    await bob.post(`${RUNS}/${(await bob.post(RUNS, DAILY)).id}/abandon`);

    for (const player of [ann, bob]) {
      expect(await player.refusal("POST", START, {})).toBe("daily-already-played");
      expect(await player.refusal("POST", RUNS, DAILY)).toBe("daily-already-played");
    }
    expect(await bob.refusal("POST", FINISH, { day, grid: solve(puzzle) })).toBe(
      "daily-already-played",
    );
    expect(await overview(bob)).toMatchObject({
      sudoku: { state: "closed", players: 1 },
      pacman: { state: "closed" },
    });
    expect((await ann.board("pacman")).total).toBe(0);
  });

  test("twenty starts at once, on two instances, make one daily and one attempt each", async () => {
    const arcade = await open();
    const instances = [arcade, await arcade.twin()];
    const players = await arcade.accounts("ann", "bob");
    const devices = Array.from({ length: 20 }, (_, n) =>
      Object.assign(instances[n % 2].visitor(), { cookie: players[Math.floor(n / 10)].cookie }),
    );
    const [sudokus, runs] = await Promise.all([
      Promise.all(devices.map((device) => device.post(START))),
      Promise.all(devices.map((device) => device.post(RUNS, DAILY))),
    ]);
    const distinct = (replies, pick) => new Set(replies.map(pick)).size;
    expect([distinct(sudokus, (s) => s.puzzle), distinct(sudokus, (s) => s.gameId)]).toEqual([
      1, 2,
    ]);
    expect([distinct(runs, (r) => r.setup.seed), distinct(runs, (r) => r.id)]).toEqual([1, 2]);
  });

  test.each([
    ["an ordinary day", "2027-03-10", "2027-03-09T22:00Z", 24],
    ["the day when clocks go forward", "2027-03-28", "2027-03-27T22:00Z", 23],
    ["the day when clocks go back", "2027-10-31", "2027-10-30T21:00Z", 25],
  ])("midnight empties the boards and renews the attempts, on %s", async (_, day, start, hours) => {
    const arcade = await open({ settings: { timezone: "Europe/Riga" } });
    const ann = await arcade.account("ann");
    const midnight = Date.parse(start) + hours * HOUR;
    arcade.clock.set(start);
    await solveDaily(ann, arcade.clock);
    await finishRun(ann, arcade.clock, BRIEFLY, "daily");
    const totals = async () => [
      (await ann.board("sudoku-daily")).total,
      (await ann.board("pacman-daily")).total,
    ];

    arcade.clock.set(midnight - 1);
    expect(await overview(ann)).toMatchObject({
      day,
      nextAt: midnight,
      sudoku: { state: "finished", rank: 1 },
    });
    expect(await totals()).toEqual([1, 1]);
    arcade.clock.set(midnight);
    expect(await totals()).toEqual([0, 0]);
    expect(await overview(ann)).toMatchObject({
      sudoku: { state: "new" },
      pacman: { state: "new" },
    });
    expect((await ann.post(START)).day).not.toBe(day);
    expect((await ann.board(`sudoku-daily?day=${day}`)).total).toBe(1);
  });

  test("a server that was down over midnight starts the new day, in the zone that it kept", async () => {
    const arcade = await open({ settings: { timezone: "Asia/Tokyo" } });
    const ann = await arcade.account("ann");
    const before = await ann.post(START);
    await arcade.restart(() => {
      arcade.settings.timezone = undefined;
      arcade.clock.set("2027-03-10T15:30Z");
    });
    const after = await ann.post(START);
    expect([before.day, after.day]).toEqual(["2027-03-10", "2027-03-11"]);
    expect(after.puzzle).not.toBe(before.puzzle);
  });

  test("an attempt that spans midnight counts for its own day, until the next day ends", async () => {
    const arcade = await open();
    const [ann, late] = await arcade.accounts("ann", "late");
    arcade.clock.set("2027-03-10T23:59Z");
    const { day, puzzle } = await ann.post(START);
    const finish = { day, grid: solve(puzzle) };
    await late.post(START);
    const [run, lateRun] = [
      await playRun(ann, arcade.clock, BRIEFLY, "daily"),
      await playRun(late, arcade.clock, BRIEFLY, "daily"),
    ];
    const replay = () => ann.refusal("GET", `/api/pacman/replays/${run.id}`);
    const replayId = async () => (await ann.board(`pacman-daily?day=${day}`)).entries[0].replayId;

    arcade.clock.set("2027-03-11T23:59Z");
    expect((await overview(ann)).unfinishedDay).toBe(day);
    expect((await ann.post(START, { day })).puzzle).toBe(puzzle);
    expect(await ann.post(FINISH, finish)).toEqual({ ms: DAY });
    await run.finish();
    expect((await ann.board("sudoku-daily")).total).toBe(0);
    expect((await ann.board(`sudoku-daily?day=${day}`)).me.ms).toBe(DAY);
    expect([await replay(), await replayId()]).toEqual(["replay-hidden", null]);

    arcade.clock.advance(MINUTE);
    expect(await late.refusal("POST", FINISH, finish)).toBe("daily-closed");
    await expect(lateRun.finish()).rejects.toThrow("run-closed");
    expect([await replay(), await replayId()]).toEqual([undefined, run.id]);
  });

  test("the week gets harder, and past days stay for streaks, the calendar and the archive", async () => {
    const arcade = await open();
    const [ann, bob] = await arcade.accounts("ann", "bob");
    await follow(bob, ann);
    for (const date of [15, 16, 17, 19, 20]) {
      arcade.clock.set(`2027-03-${date}T08:00Z`);
      if (date === 16) await finishRun(ann, arcade.clock, BRIEFLY, "daily");
      else await solveDaily(ann, arcade.clock);
    }
    expect((await overview(bob)).team).toEqual([
      { userId: ann.id, name: "ann", sudokuMs: MINUTE, pacmanScore: null },
    ]);
    arcade.clock.set("2027-03-21T08:00Z");
    expect((await overview(ann)).streak).toEqual({ current: 2, longest: 3 });
    arcade.clock.advance(DAY);
    expect((await overview(ann)).streak).toEqual({ current: 0, longest: 3 });

    const { days } = await ann.get("/api/daily/calendar?month=2027-03");
    expect([days[0].day, days.at(-1).day]).toEqual(["2027-03-10", "2027-03-22"]);
    const week = days.slice(5, 12);
    expect(week.map(({ level }) => level).join()).toBe("easy,easy,medium,medium,hard,hard,maniac");
    expect(week.map(({ sudokuMs }) => sudokuMs)).toEqual([
      MINUTE,
      null,
      MINUTE,
      null,
      MINUTE,
      MINUTE,
      null,
    ]);
    for (const { day, level } of week) {
      const { sudoku } = await arcade.visitor().get(`/api/daily/archive/${day}`);
      expect(fitsLevel(sudoku.puzzle, level)).toBe(true);
    }
    for (const day of ["2027-03-09", "2027-03-22", "2027-03-23"]) {
      expect(await ann.refusal("GET", `/api/daily/archive/${day}`)).toBe("day-not-found");
    }
  });
});
