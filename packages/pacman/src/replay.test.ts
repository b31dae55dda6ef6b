import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import frozen from "./fixtures/rules-1.json";
import * as pacman from "./index.ts";
import { playBot } from "./testing/bot.ts";

const { advance, createGame, replay, step, MAX_INPUTS, MAX_TICKS } = pacman;

// If one of these fails, the rules have changed: keep the old ones and add a version.
test.each(frozen)("the frozen run from $setup still gives its result", ({ result, ...run }) => {
  expect(replay(run)).toEqual(result);
});

test("whatever is pressed, the recorded turns replay to the same game, inside the maze", () => {
  const key = fc.constantFrom("up", "down", "left", "right");
  const presses = fc.array(fc.tuple(key, fc.integer({ min: 1, max: 30 }), fc.boolean()), {
    minLength: 100,
  });
  const setups = fc.record({
    seed: fc.maxSafeInteger(),
    startLevel: fc.integer({ min: 1, max: 60 }),
  });
  fc.assert(
    fc.property(setups, presses, (setup, keys) => {
      const live = createGame(setup);
      const inputs = [];
      for (const [direction, ticks, held] of keys) {
        for (let i = 0; i < ticks; i++) {
          pacman.stepAndRecord(live, inputs, held || i === 0 ? direction : undefined);
        }
        const { rows } = pacman.mazeFor(live.level);
        for (const { x, y } of [live.pacman, ...live.ghosts.filter((g) => g.mode !== "waiting")]) {
          expect(rows[Math.floor(y / pacman.TILE)][Math.floor(x / pacman.TILE)]).not.toBe("#");
        }
      }
      const again = createGame(setup);
      advance(again, inputs, live.tick);
      expect(again).toEqual({ ...live, pacman: { ...live.pacman, wanted: null, wantedTicks: 0 } });
    }),
    { numRuns: 40 },
  );
});

test("a copy of the state plays on like the original", () => {
  const [{ setup, inputs, ticks, result }] = frozen;
  const game = createGame(setup);
  advance(game, inputs, 2000);
  for (const copy of [structuredClone(game), JSON.parse(JSON.stringify(game))]) {
    advance(copy, inputs, ticks);
    expect(copy.score).toBe(result.score);
  }
});

test("ticks claimed after game over are not counted", () => {
  const setup = { seed: 4 };
  const run = playBot(setup, { levels: 1, thenLose: true });
  expect(replay({ setup, ...run, ticks: MAX_TICKS })).toMatchObject({
    over: true,
    lives: 0,
    level: 2,
    passedLevel: 1,
    ticks: run.ticks,
  });
});

test("a game ends at the tick limit", () => {
  const game = Object.assign(createGame({ seed: 1 }), { tick: MAX_TICKS - 1 });
  expect(step(game)).toEqual([{ type: "over" }]);
  expect(step(game)).toEqual([]);
  expect(game.tick).toBe(MAX_TICKS);
});

test("the longest list of inputs fits in a megabyte", () => {
  expect(JSON.stringify(Array(MAX_INPUTS).fill([MAX_TICKS - 1, "right"])).length).toBeLessThan(1e6);
});

// prettier-ignore
test.each([
  ["unordered", [[5, "up"], [4, "left"]], 10],
  ["out-of-range", [[10, "up"]], 10],
  ["out-of-range", [[-1, "up"]], 10],
  ["oversized", [], MAX_TICKS + 1],
  ["oversized", Array(MAX_INPUTS + 1).fill([0, "up"]), 10],
  ["malformed", [[1, "north"]], 10],
  ["malformed", [[1.5, "up"]], 10],
  ["malformed", [null], 10],
  ["malformed", "up", 10],
  ["malformed", [], NaN],
])("inputs that are %s are refused", (reason, inputs, ticks) => {
  expect(() => replay({ setup: { seed: 1 }, inputs, ticks })).toThrow(
    expect.objectContaining({ name: "InvalidInputsError", reason }),
  );
});

test.each([
  null,
  {},
  { seed: 0.5 },
  { seed: 2 ** 53 },
  { seed: 1, rules: 99 },
  { seed: 1, startLevel: 0 },
  { seed: 1, reserve: -1 },
  { seed: 1, hasFollowers: "yes" },
])("the setup %o is refused", (setup) => {
  expect(() => createGame(setup)).toThrow(pacman.InvalidSetupError);
});

test("every bit of a seed counts", () => {
  const seeds = [0, -1, ...Array.from({ length: 53 }, (_, bit) => 2 ** bit)];
  expect(new Set(seeds.map((seed) => createGame({ seed }).random[0])).size).toBe(seeds.length);
});

test("an offline seed is the start of a SHA-256", () => {
  fc.assert(
    fc.property(fc.nat(), fc.string({ unit: "binary", size: "medium" }), (player, run) => {
      const text = Buffer.from(`${player}:${run}`, "utf16le").swap16();
      const digest = createHash("sha256").update(text).digest();
      expect(pacman.offlineSeed(player, run)).toBe(Number(digest.readBigUInt64BE() >> 11n));
    }),
  );
});
