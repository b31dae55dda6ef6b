import { expect, onTestFinished, test } from "vitest";
import frozen from "./fixtures/rules-1.json";
import { createGame, InvalidSetupError, knowsRules, replay, step } from "./index.ts";
import { VERSIONS } from "./versions.ts";

/** Version 1, but with a point for every tick. */
function addVersion(number) {
  const first = VERSIONS.get(1);
  VERSIONS.set(number, {
    createGame: first.createGame,
    step(game, direction) {
      game.score++;
      return first.step(game, direction);
    },
  });
  onTestFinished(() => VERSIONS.delete(number));
}

test("each run is played by its own version, and a new one leaves version 1 as it was", () => {
  addVersion(99);
  const run = { inputs: [], ticks: 100 };
  expect(replay({ ...run, setup: { seed: 1, rules: 99 } }).score).toBe(100);
  expect(replay({ ...run, setup: { seed: 1 } }).score).toBe(0);
  for (const { result, ...old } of frozen) expect(replay(old)).toEqual(result);
});

test("a saved game of an unknown version is not played by other rules", () => {
  const game = { ...createGame({ seed: 1 }), setup: { seed: 1, rules: 99 } };
  expect(() => step(game)).toThrow(InvalidSetupError);
  expect([knowsRules(1), knowsRules(99)]).toEqual([true, false]);
});
