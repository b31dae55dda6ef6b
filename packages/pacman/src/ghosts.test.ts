import { describe, expect, test } from "vitest";
import { createGame, ghostCount, ghostSpeed, step, TILE } from "./index.ts";
import { addGhost, emptyStage, put, wait } from "./testing/position.ts";

// In the first maze, column 5 of row 1 is a junction with ways left, right and down.
function waysTaken(pacman, { powerTicks = 0, junction = [5, 1] } = {}) {
  const ways = new Set();
  for (let seed = 0; seed < 40; seed++) {
    const game = emptyStage({ seed });
    game.powerTicks = powerTicks;
    put(game.pacman, ...pacman);
    const ghost = addGhost(game, junction[0] - 0.01, junction[1], "right");
    step(game);
    ways.add(ghost.direction);
  }
  return [...ways].sort();
}

describe("at an intersection", () => {
  test("a hunter goes where it sees Pacman, even back", () => {
    expect(waysTaken([17, 1, "up"])).toEqual(["right"]);
    expect(waysTaken([5, 5, "down"])).toEqual(["down"]);
    expect(waysTaken([1, 1, "up"])).toEqual(["left"]);
  });

  test("a wall blocks its sight, and it takes any way but back", () => {
    expect(waysTaken([5, 8, "up"])).toEqual(["down", "right"]);
  });

  test("it sees through a tunnel", () => {
    expect(waysTaken([15, 11, "up"], { junction: [3, 11] })).toEqual(["left"]);
  });

  test("a weak ghost takes any way but the one to Pacman", () => {
    expect(waysTaken([17, 1, "up"], { powerTicks: 400 })).toEqual(["down", "left"]);
  });
});

test("between intersections a ghost follows the corridor, even with Pacman behind it", () => {
  const game = emptyStage();
  put(game.pacman, 17, 1, "up");
  const ghost = addGhost(game, 2, 1, "left");
  const events = wait(game, 20);
  expect(ghost).toMatchObject({ x: TILE, direction: "down" });
  expect(events.filter((event) => event.type === "spotted")).toHaveLength(1);
});

describe("graves", () => {
  const started = (setup) => {
    const game = createGame(setup);
    wait(game, 120);
    return game;
  };

  test("a birth is counted down over five seconds", () => {
    const game = started({ seed: 3 });
    expect(wait(game, 299).map((event) => event.type)).not.toContain("born");
    expect(game.graves.map((grave) => grave.countdown).sort()).toEqual([0, 1, 1, 1]);
    expect(step(game).filter((event) => event.type === "born")).toHaveLength(3);
  });

  test("ghosts beyond the fourth wait for a free grave", () => {
    const game = started({ seed: 3, startLevel: 31 });
    const modes = () => game.ghosts.map((ghost) => ghost.mode).join(" ");
    expect(modes()).toBe("birth birth birth birth waiting waiting");
    wait(game, 300);
    expect(modes()).toBe("hunting hunting hunting hunting birth birth");
  });

  test("an eaten ghost is born again, weak if the pellet lasts", () => {
    const game = emptyStage();
    game.powerTicks = 480;
    put(game.pacman, 1, 1, "up");
    const ghost = addGhost(game, 1.5, 1, "left");
    step(game);
    expect(ghost.mode).toBe("birth");
    wait(game, 300);
    expect(ghost.mode).toBe("weak");
  });

  test("a newborn heads for Pacman if it sees him", () => {
    const game = started({ seed: 5, startLevel: 11 });
    wait(game, 299);
    put(game.pacman, 1, 5, "left");
    step(game);
    const inRow = game.ghosts.filter((ghost) => ghost.y === 5 * TILE);
    expect(inRow.map((ghost) => ghost.direction)).toEqual(["left", "left"]);
  });
});

test("the count grows every ten levels", () => {
  expect([1, 9, 10, 30, 39, 100].map(ghostCount)).toEqual([3, 3, 4, 6, 6, 13]);
});

test("every level is faster than the last, and ghosts move at the stated speed", () => {
  for (let level = 2; level <= 400; level++) {
    expect(ghostSpeed(level)).toBeGreaterThan(ghostSpeed(level - 1));
  }
  for (const startLevel of [1, 101]) {
    const game = emptyStage({ startLevel });
    const ghost = addGhost(game, 1, 1, "right");
    wait(game, 15);
    expect((ghost.x / TILE - 1) * 4).toBeCloseTo(ghostSpeed(startLevel));
  }
  expect(ghostSpeed(1)).toBe(4.5);
});

test.each([1, 101, 991])("on level %i nobody slips through a head-on meeting", (startLevel) => {
  for (let gap = 0.05; gap < 2.5; gap += 0.05) {
    const game = emptyStage({ startLevel });
    put(game.pacman, 2, 1, "right");
    const ghost = addGhost(game, 2.4 + gap, 1, "left");
    while (game.phase === "playing" && ghost.x > game.pacman.x) step(game);
    expect(game.phase).toBe("dying");
  }
});

test("a meeting in the mouth of a tunnel is a touch", () => {
  const game = emptyStage();
  put(game.pacman, 0.25, 11, "left");
  addGhost(game, 18.7, 11, "right");
  step(game);
  expect(game.phase).toBe("dying");
});
