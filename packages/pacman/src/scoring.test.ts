import { expect, test } from "vitest";
import { createGame, DOT, MAZE_WIDTH, PELLET, replay, stageLabel, step } from "./index.ts";
import { playBot } from "./testing/bot.ts";
import { advance } from "./replay.ts";
import { addGhost, emptyStage, put, wait } from "./testing/position.ts";

function eat(game, food) {
  put(game.pacman, 1, 1, "up");
  game.dots[MAZE_WIDTH + 1] = food;
  return step(game);
}

function die(game) {
  put(game.pacman, 1, 1, "up");
  addGhost(game, 1.5, 1, "left");
  wait(game, 1 + 90 + 120);
  return [game.lives, game.reserve];
}

test("a dot is worth 10 and a pellet 50, once", () => {
  const game = emptyStage();
  eat(game, DOT);
  eat(game, PELLET);
  wait(game, 5);
  expect(game.score).toBe(60);
});

test.each([
  [1, 8],
  [11, 6],
  [91, 3],
])("on level %i a pellet lasts %i seconds, and flashes for two", (startLevel, seconds) => {
  const game = emptyStage({ startLevel });
  const ghost = addGhost(game, 17, 21, "up");
  eat(game, PELLET);
  const looks = [];
  for (; ghost.mode === "weak"; step(game)) {
    put(ghost, 17, 21, "up");
    looks.push(ghost.flashing);
  }
  expect(looks).toHaveLength(seconds * 60);
  expect(looks.indexOf(true)).toBe((seconds - 2) * 60);
  expect(ghost.flashing).toBe(false);
});

test("each ghost on one pellet is worth twice the last", () => {
  const game = emptyStage();
  const feast = (count) => {
    eat(game, PELLET);
    for (let i = 0; i < count; i++) addGhost(game, 1.5, 1, "left");
    return step(game).map((event) => event.points);
  };
  expect(feast(5)).toEqual([200, 400, 800, 1600, 3200]);
  expect(feast(1)).toEqual([200]);
});

test("three touches end the game, and eaten dots stay eaten", () => {
  const game = emptyStage();
  expect([die(game)[0], die(game)[0], die(game)[0]]).toEqual([2, 1, 0]);
  expect(game.phase).toBe("over");
  expect(game.dots).not.toContain(DOT);
});

test("10,000 points give one life, which waits in reserve while the bar is full", () => {
  const game = emptyStage();
  for (const score of [9990, 19_990]) {
    game.score = score;
    eat(game, DOT);
    expect([game.lives, game.reserve]).toEqual([3, 1]);
  }
  expect(die(game)).toEqual([3, 0]);
  expect(die(game)).toEqual([2, 0]);
});

test("an extra life fills a gap in the bar", () => {
  const game = Object.assign(emptyStage(), { score: 9990, lives: 1 });
  eat(game, DOT);
  expect([game.lives, game.reserve]).toEqual([2, 0]);
});

test("earned reserve lives are spent before lent ones, and never replace them", () => {
  const game = Object.assign(emptyStage({ reserve: 2 }), { reserve: 3 });
  die(game);
  expect(game.lentReserve).toBe(2);
  die(game);
  game.score = 9990;
  eat(game, DOT);
  expect([game.reserve, game.lentReserve]).toEqual([2, 1]);
});

test.each([
  [{ hasFollowers: true, highestPassed: 0 }, 1],
  [{ hasFollowers: true, highestPassed: 1 }, 0],
  [{ hasFollowers: false, highestPassed: 0 }, 0],
])("passing level 1 with %o gives %i lives", (setup, reserve) => {
  const game = Object.assign(emptyStage(setup), { dotsLeft: 1 });
  eat(game, DOT);
  expect(game).toMatchObject({ phase: "clear", passedLevel: 1, reserve });
  wait(game, 120);
  expect(game).toMatchObject({ phase: "ready", level: 2 });
});

test.each([
  [1, 100],
  [2, 300],
  [13, 5000],
])("on level %i a fruit worth %i appears twice, for nine seconds", (startLevel, points) => {
  const setup = { seed: 2, startLevel };
  const run = playBot(setup, { levels: 1 });
  const game = createGame(setup);
  const fruits = [];
  advance(game, run.inputs, run.ticks, (event) => {
    if (event.type === "fruit-shown") fruits.push({ ...game.fruit });
  });
  expect(fruits).toMatchObject(Array(2).fill({ points, ticksLeft: 540 }));
  expect(replay({ setup, ...run }).score).toBe(game.score);
});

test("a fruit is eaten on touch, or goes in time", () => {
  const game = emptyStage();
  const fruit = { x: game.pacman.x, y: game.pacman.y, kind: 0, points: 100, ticksLeft: 2 };
  game.fruit = { ...fruit };
  expect(step(game)).toMatchObject([{ type: "fruit", points: 100 }]);
  put(game.pacman, 1, 1, "up");
  game.fruit = { ...fruit };
  expect(wait(game, 2)).toMatchObject([{ type: "fruit-gone" }]);
  expect(game).toMatchObject({ score: 100, fruit: null });
});

test("levels are labelled by world and stage", () => {
  expect([1, 10, 11, 100].map(stageLabel)).toEqual(["1-1", "1-10", "2-1", "10-10"]);
});
