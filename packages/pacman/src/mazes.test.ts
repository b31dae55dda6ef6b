import { describe, expect, test } from "vitest";
import { MAZE_HEIGHT, MAZE_WIDTH, mazeFor, replay } from "./index.ts";
import { playBot } from "./testing/bot.ts";

const levels = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

test("ten different mazes repeat every ten levels", () => {
  expect(new Set(levels.map((level) => mazeFor(level).name)).size).toBe(10);
  expect(new Set(levels.map((level) => mazeFor(level).rows.join())).size).toBe(10);
  for (const level of levels) expect(mazeFor(level + 30)).toEqual(mazeFor(level));
});

describe.each(levels)("maze %i", (level) => {
  const { rows } = mazeFor(level);
  const wrap = (x, y) => [(x + MAZE_WIDTH) % MAZE_WIDTH, (y + MAZE_HEIGHT) % MAZE_HEIGHT];
  const isOpen = ([x, y]) => rows[y][x] !== "#";
  const exits = ([x, y]) =>
    [wrap(x + 1, y), wrap(x - 1, y), wrap(x, y + 1), wrap(x, y - 1)].filter(isOpen);
  const floor = rows.flatMap((row, y) => [...row].map((_, x) => [x, y])).filter(isOpen);
  const marked = (mark) => floor.filter(([x, y]) => rows[y][x] === mark);

  test("has the common size, a start, four graves and a pellet in each corner", () => {
    expect(rows).toHaveLength(MAZE_HEIGHT);
    for (const row of rows) expect(row).toMatch(/^[#.oGP ]{19}$/);
    expect(marked("P")).toHaveLength(1);
    expect(marked("G")).toHaveLength(4);
    expect(marked("o").map(String)).toEqual(["1,1", "17,1", "1,21", "17,21"]);
  });

  test("has no dead end and no open square", () => {
    expect(floor.filter((tile) => exits(tile).length < 2)).toEqual([]);
    const isSquare = ([x, y]) => [wrap(x + 1, y), wrap(x, y + 1), wrap(x + 1, y + 1)].every(isOpen);
    expect(floor.filter(isSquare)).toEqual([]);
  });

  test("is all reachable", () => {
    const reached = new Map([[String(floor[0]), floor[0]]]);
    for (const tile of reached.values()) {
      for (const next of exits(tile)) reached.set(String(next), next);
    }
    expect(reached.size).toBe(floor.length);
  });

  test("is cleared by a bot at its first try, ghosts included", () => {
    const setup = { seed: level, startLevel: level };
    const run = playBot(setup, { levels: 1, rehearse: false });
    expect(replay({ setup, ...run })).toMatchObject({ passedLevel: level, over: false });
  });
});
