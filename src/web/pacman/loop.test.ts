import { advance, createGame, replay, TILE } from "ninedots-pacman";
import { expect, test } from "vitest";
import { playBot } from "../../../packages/pacman/src/testing/bot.ts";
import { Scene } from "./draw/scene.ts";
import { LiveGame } from "./play/live-game.ts";
import { Steering } from "./play/steering.ts";
import { Playback } from "./replay/playback.ts";
import { TickClock } from "./tick-clock.ts";

const setup = { seed: 9 };
const run = { setup, ...playBot(setup, { levels: 3 }) };

function stateAt(tick) {
  const game = createGame(setup);
  advance(game, run.inputs, tick);
  return game;
}

test.each([30, 60, 120, 144])(
  "a minute of the same presses at %i Hz gives the same game",
  (hertz) => {
    const live = new LiveGame({ setup, inputs: [], ticks: 0 });
    for (const [tick, direction] of run.inputs)
      live.steering.add("tap", direction, ((tick + 0.5) * 1000) / 60);
    for (let frame = 0; frame <= 60 * hertz; frame++) live.frame((frame * 1000) / hertz);

    expect(live.game).toEqual(stateAt(3600));
    expect(live.game.score).toBeGreaterThan(1000);
    expect(replay({ setup, inputs: live.inputs, ticks: 3600 }).score).toBe(live.game.score);
  },
);

test("a stall or a pause does not run the game on unseen", () => {
  const clock = new TickClock();
  clock.due(0);
  expect(clock.due(5000)).toHaveLength(12);
  clock.stop();
  expect(clock.due(9000)).toHaveLength(0);
});

test("two quick taps reach two ticks, and only the newest held key lasts", () => {
  const steering = new Steering();
  steering.add("tap", "up", 1);
  steering.add("tap", "left", 2);
  expect([10, 20, 30].map((moment) => steering.take(moment))).toEqual(["up", "left", undefined]);

  steering.add("hold", "up", 31);
  steering.add("hold", "right", 41);
  steering.add("release", "up", 51);
  steering.add("release", "right", 61);
  expect([40, 50, 60, 70].map((moment) => steering.take(moment))).toEqual([
    "up",
    "right",
    "right",
    undefined,
  ]);
});

test("a pause drops the taps that wait, and keeps a direction that is held", () => {
  const steering = new Steering();
  steering.add("tap", "up", 1);
  steering.add("hold", "left", 2);
  steering.settle();
  expect(steering.take(10)).toBe("left");
  steering.add("release", "left", 11);
  steering.settle();
  expect(steering.take(20)).toBeUndefined();
});

test("between ticks an actor moves through a tunnel, not back across the maze", () => {
  const scene = new Scene(createGame(setup));
  const { pacman } = scene.game;
  pacman.x = 0;
  scene.tick(() => ((pacman.x = 19 * TILE - TILE / 8), []));
  expect(scene.placeOf(pacman, 0.5).x).toBe(19 - 1 / 16);
});

test("a replay seeks forward and back, and stops at its end", () => {
  const playback = new Playback(run);
  for (const tick of [run.ticks - 100, 50, 3601, run.ticks - 5]) {
    playback.seek(tick);
    expect(playback.scene.game).toEqual(stateAt(tick));
  }
  for (const now of [0, 100]) playback.frame(now, 8);
  expect([playback.atEnd, playback.scene.game.tick]).toEqual([true, run.ticks]);
});
