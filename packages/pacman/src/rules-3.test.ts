import { expect, test } from "vitest";
import first from "./fixtures/rules-1.json";
import second from "./fixtures/rules-2.json";
import frozen from "./fixtures/rules-3.json";
import { createGame, InvalidSetupError, replay, RULES_VERSION, step } from "./index.ts";

// If one of these fails, the rules have changed: keep the old ones and add a version.
test.each(frozen)("the frozen run $name still gives its result", ({ result, ...run }) => {
  expect(replay(run)).toEqual(result);
});

test("the newest rules have frozen runs", () => {
  expect(frozen.map((run) => run.setup.rules)).toContain(RULES_VERSION);
});

test("unless it is gentle, it plays as the versions before", () => {
  for (const { setup, result, ...run } of [...first, ...second])
    expect(replay({ ...run, setup: { ...setup, rules: 3 } })).toEqual(result);
});

test("a gentle game outlasts any number of touches", () => {
  const game = createGame({ seed: 5, gentle: true });
  const events = Array.from({ length: 60_000 }, () => step(game)).flat();
  expect(events.filter(({ type }) => type === "death").length).toBeGreaterThan(5);
  expect(game).toMatchObject({ lives: 3, tick: 60_000 });
});

test("gentle ghosts are slower than the slowest classic ones, on every level", () => {
  function strideIn(setup) {
    const game = createGame({ seed: 5, ...setup });
    while (game.ghosts[0].mode !== "hunting") step(game);
    const { x, y } = game.ghosts[0];
    step(game);
    return Math.abs(game.ghosts[0].x - x) + Math.abs(game.ghosts[0].y - y);
  }
  const strides = [{}, { gentle: true }, { gentle: true, startLevel: 40 }].map(strideIn);
  expect(strides).toEqual([450, 270, 270]);
});

test.each([{ gentle: 1 }, { gentle: true, rules: 1 }, { gentle: true, rules: 2 }])(
  "%j is refused",
  (setup) => expect(() => createGame({ seed: 1, ...setup })).toThrow(InvalidSetupError),
);
