import { medalTimes, offlineSeed, replayWithFeats } from "ninedots-pacman";
import { LESSONS } from "ninedots-sudoku/game";
import { expect, test } from "vitest";
import { ALL_BADGES } from "../../contract/badge-list.ts";
import { DAY } from "../calendar.ts";
import { onBothDatabases } from "../testing/arcade.ts";
import { PASSWORD } from "../testing/client.ts";
import { offlineRun, report, solveDaily, sudokuResult } from "../testing/games.ts";
import { newClass, pupilOf } from "../testing/groups.ts";
import { RING, shareMaze, trialRun } from "../testing/mazes.ts";
import { assign, openAssigned, puzzleOf } from "../testing/together.ts";
import { badgesFor } from "../../contract/badge-rules.ts";

const earnedOf = (badges) => badges.filter(({ have, need }) => have === need).map(({ id }) => id);
const earnedBy = async (player) => earnedOf((await player.get("/api/badges")).badges);

const NOTHING = {
  wins: 0,
  solved: [],
  lessons: {},
  streak: 0,
  furthestLevel: 0,
  feats: [],
  trials: [],
  mazes: [],
  wasVisited: false,
};
const LEARNED = { example: 1, found: 3, puzzle: 1, missedAt: 0, recalledAt: 0 };
const solved = (levels, ms = 1e6) => ({
  solved: levels.split(" ").map((level) => ({ kind: "classic", level, ms })),
});
const kinds = (names) => ({ solved: names.split(" ").map((kind) => ({ kind, level: "easy" })) });
const learned = (count) => ({
  lessons: Object.fromEntries(LESSONS.slice(0, count).map(({ id }) => [id, LEARNED])),
});
const recalled = (days) => ({
  lessons: { rules: { ...LEARNED, missedAt: 1, recalledAt: 1 + days * DAY } },
});
const timed = (count, medal, late = 0) => ({
  trials: Array.from({ length: count }, (_, n) => ({
    track: `${n + 1}`,
    ms: medalTimes(n + 1)[medal] + late,
  })),
});
const visit = { trials: [{ track: "0123456789", ms: 1 }] };

/** A record that just earns each badge, and one that just does not. */
const CASES = {
  first: [{ wins: 1 }, {}],
  keen: [{ wins: 10 }, { wins: 9 }],
  solver: [solved("easy"), {}],
  maniac: [solved("maniac"), solved("hard")],
  ladder: [solved("beginner easy medium hard maniac"), solved("easy medium hard maniac")],
  swift: [solved("medium", 479_999), solved("medium", 480_000)],
  explorer: [kinds("classic killer 4x4 jigsaw"), kinds("classic killer 4x4 4x4")],
  student: [learned(1), { lessons: { rules: { ...LEARNED, found: 2 } } }],
  graduate: [learned(3), learned(2)],
  memory: [recalled(7), recalled(6)],
  regular: [{ streak: 7 }, { streak: 6 }],
  ...Object.fromEntries(
    ["feast", "harvest", "gentle", "flawless", "comeback"].map((feat) => [
      feat,
      [{ feats: [feat] }, {}],
    ]),
  ),
  tour: [{ furthestLevel: 11 }, { furthestLevel: 10 }],
  medallist: [timed(1, "bronze"), timed(1, "bronze", 1)],
  collector: [timed(10, "bronze"), timed(9, "gold")],
  gold: [timed(1, "gold"), timed(1, "gold", 1)],
  maker: [{ mazes: [{ cleared: true }] }, { mazes: [{ cleared: false }] }],
  architect: [{ wasVisited: true }, {}],
  visitor: [visit, { ...visit, mazes: [{ code: "0123456789" }] }],
};

test.each(ALL_BADGES)("%s is earned at its goal, and not before", (badge) => {
  const earns = (record) => earnedOf(badgesFor({ ...NOTHING, ...record })).includes(badge);
  expect(CASES[badge].map(earns)).toEqual([true, false]);
});

onBothDatabases("badges", (open) => {
  test("follow from what was played, a guest's too, but not from a reported score", async () => {
    const arcade = await open();
    const [ann, bob] = await arcade.accounts("ann", "bob");
    await report(ann, 99_999, 50);
    expect(await earnedBy(ann)).toEqual([]);

    await bob.post("/api/sudoku/results", sudokuResult(1));
    await bob.ok("PATCH", "/api/course/rules", LEARNED);
    await solveDaily(bob, arcade.clock);
    const code = await shareMaze(ann);
    for (const one of [ann, bob]) await one.post(`/api/trials/${code}`, trialRun(RING));
    expect(await earnedBy(ann)).toEqual(["maker", "architect"]);
    expect(await earnedBy(bob)).toEqual(["first", "solver", "student", "visitor"]);
    expect((await bob.get("/api/badges")).badges).toContainEqual({
      id: "regular",
      have: 1,
      need: 7,
    });

    const guest = await arcade.guest();
    const run = offlineRun(guest.id, { levels: 3 });
    await guest.post("/api/pacman/offline-runs", run);
    await guest.signIn("ann");
    const { feats } = replayWithFeats({
      ...run,
      setup: { seed: offlineSeed(run.playerId, run.id) },
    });
    expect(feats).toContain("flawless");
    expect((await earnedBy(ann)).sort()).toEqual([...feats, "architect", "maker"].sort());
  });
});

onBothDatabases("a win with help", (open) => {
  test("counts once towards a badge, in an assignment too", async () => {
    const arcade = await open();
    const teacher = await arcade.account("teacher");
    const { id } = await newClass(teacher);
    const mia = await pupilOf(arcade, teacher, id, "Mia");
    const wins = async () =>
      (await mia.get("/api/badges")).badges.find(({ id }) => id === "keen").have;

    const game = await openAssigned(mia, await assign(teacher, id, { puzzles: [puzzleOf(2)] }));
    await game.hint().save();
    expect(await wins()).toBe(0);
    await game.solve().save();
    expect(await earnedBy(mia)).toEqual(["first"]);
    const helped = () => mia.post("/api/sudoku/results", { ...sudokuResult(1), assisted: true });
    await helped();
    await helped();
    expect([await wins(), await earnedBy(mia)]).toEqual([2, ["first"]]);
  });
});

onBothDatabases("news of a badge", (open) => {
  test("comes once, whoever asks at the same time, and not again after signing in", async () => {
    const arcade = await open();
    const [guest, ada] = [await arcade.guest(), await arcade.account("ada")];
    const news = async (who) => (await who.post("/api/badges/news")).badges;
    expect(await news(guest)).toEqual([]);
    await guest.post("/api/sudoku/results", sudokuResult(1));
    expect((await Promise.all([news(guest), news(guest)])).flat().sort()).toEqual([
      "first",
      "solver",
    ]);
    await guest.post("/user/login", { email: "ada", password: PASSWORD });
    expect([await earnedBy(ada), await news(ada)]).toEqual([["first", "solver"], []]);
  });
});
