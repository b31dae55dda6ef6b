import { expect, test } from "vitest";
import first from "./fixtures/rules-1.json";
import frozen from "./fixtures/rules-2.json";
import * as pacman from "./index.ts";
import { playBot } from "./testing/bot.ts";
import { RING } from "./testing/mazes.ts";

const { advance, createGame, mazeFor, medalFor, medalTimes, replay, trialMs, trialSetup } = pacman;

// If one of these fails, the rules have changed: keep the old ones and add a version.
test.each(frozen)("the frozen run $name still gives its result", ({ result, ...run }) => {
  expect(replay(run)).toEqual(result);
});

test("with the ten mazes, given or not, it is the classic game", () => {
  const mazes = Array.from({ length: 10 }, (_, index) => mazeFor(index + 1).rows);
  for (const { setup, result, ...run } of first) {
    expect(replay({ ...run, setup: { ...setup, rules: 2 } })).toEqual(result);
    expect(replay({ ...run, setup: { ...setup, rules: 2, mazes } })).toEqual(result);
  }
});

test("a setup's mazes repeat, and a copy of the game carries them", () => {
  const [{ setup, inputs, ticks, result }] = frozen;
  const game = createGame(setup);
  advance(game, inputs, 3000);
  const copy = JSON.parse(JSON.stringify(game));
  advance(copy, inputs, ticks);
  expect(copy.score).toBe(result.score);
  expect(result.level).toBeGreaterThan(setup.mazes.length);
  expect(pacman.rowsFor(setup, setup.mazes.length + 2)).toEqual(setup.mazes[1]);
});

test("mazes or a trial mean version 2 unless a version is named", () => {
  const rulesOf = (setup) => createGame({ seed: 1, ...setup }).setup.rules;
  expect([{}, { mazes: [RING] }, { trial: true }].map(rulesOf)).toEqual([1, 2, 2]);
});

test.each([
  { rules: 1, mazes: [RING] },
  { rules: 1, trial: true },
  { mazes: [] },
  { mazes: null },
  { mazes: RING },
  { mazes: Array(101).fill(RING) },
  { trial: "yes" },
])("bad setup %# is refused", (setup) => {
  expect(() => createGame({ seed: 1, ...setup })).toThrow(pacman.InvalidSetupError);
});

test("a trial keeps its seed, and ends on the tick of its last dot", () => {
  expect([trialSetup(4), trialSetup(RING)]).toEqual(frozen.slice(1, 3).map(({ setup }) => setup));
  const { setup, inputs, result } = frozen[1];
  const game = createGame(setup);
  advance(game, inputs, result.ticks - 1);
  expect(game.dotsLeft).toBe(1);
  expect(replay({ setup, inputs, ticks: 99_999 })).toMatchObject({
    ...result,
    over: true,
    level: 4,
  });
  expect([0, 120, 180].map(trialMs)).toEqual([0, 0, 1000]);
});

test("a trial is over after ten minutes, and no other game is", () => {
  const phases = [trialSetup(1), { rules: 2, seed: 1 }].map((setup) => {
    const game = Object.assign(createGame(setup), { tick: pacman.MAX_TRIAL_TICKS - 2 });
    return [1, 2].map(() => (pacman.step(game), game.phase)).join();
  });
  expect(phases).toEqual(["ready,over", "ready,ready"]);
  expect(trialMs(pacman.MAX_TRIAL_TICKS)).toBe(600_000);
});

test("only the numbers 1 to 10, plainly written, are tracks of the ten mazes", () => {
  const tracks = ["1", "10", "0", "11", "01", "1e0", "", "2222222222"];
  expect(tracks.flatMap((track) => pacman.numberOfTrack(track) ?? [])).toEqual([1, 10]);
});

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])("the gold of maze %i can be won", (maze) => {
  const setup = trialSetup(maze);
  const wins = (_, attempt) => {
    const { passedLevel, ticks } = replay({ setup, ...playBot(setup, { attempt }) });
    return passedLevel > 0 && medalFor(maze, trialMs(ticks)) === "gold";
  };
  expect(Array(10).fill().some(wins)).toBe(true);
  const { gold, silver, bronze } = medalTimes(maze);
  const medals = [gold + 1, silver + 1, bronze, bronze + 1].map((ms) => medalFor(maze, ms));
  expect(medals).toEqual(["silver", "bronze", "bronze", undefined]);
});

test("a ghost sees along corridors and through tunnels, up to a wall", () => {
  const sight = pacman.tilesInSight(createGame({ seed: 1 }), { x: 0, y: 11 * pacman.TILE });
  const inRow = (...columns) => columns.map((column) => 11 * 19 + column);
  expect(sight).toEqual({
    up: [],
    down: [],
    right: inRow(1, 2, 3, 4, 5),
    left: inRow(18, 17, 16, 15, 14, 13),
  });
});

test("feats are those that the events of a run show", () => {
  const seen = new Set();
  for (const run of [...first, ...frozen]) {
    const game = createGame(run.setup);
    let story = "";
    const LETTERS = { pellet: "p", ghost: "g", fruit: "f", death: "d" };
    advance(game, run.inputs, run.ticks, ({ type }) => {
      story += type === "clear" ? `${game.lives}|` : (LETTERS[type] ?? "");
    });
    const patterns = {
      feast: /g[^p]*g[^p]*g/,
      harvest: /f[^|]*f/,
      flawless: /(^|\|)([^d|]*\|){3}/,
      gentle: /(^|\|)[^dg|]*\|/,
      comeback: /1\|/,
    };
    const expected = pacman.FEATS.filter((feat) => patterns[feat].test(story));
    const { feats, ...result } = pacman.replayWithFeats(run);
    expect([result, feats.sort()]).toEqual([run.result, expected.sort()]);
    for (const feat of feats) seen.add(feat);
  }
  expect([...seen].sort()).toEqual([...pacman.FEATS].sort());
});
