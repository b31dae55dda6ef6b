import { expect, test } from "vitest";
import { step, TILE } from "./index.ts";
import { emptyStage, put, wait } from "./testing/position.ts";

function placeAfter(start, direction, ticks) {
  const game = emptyStage();
  put(game.pacman, ...start);
  step(game, direction);
  wait(game, ticks - 1);
  return [game.pacman.x / TILE, game.pacman.y / TILE];
}

test.each([
  ["he covers 7.5 tiles a second", [1, 1, "right"], undefined, 60, [8.5, 1]],
  ["a wall stops him", [3, 1, "left"], undefined, 60, [1, 1]],
  ["an early turn is taken", [3, 1, "right"], "down", 24, [5, 2]],
  ["a stale turn is dropped", [1.5, 1, "right"], "down", 36, [6, 1]],
  ["a turn just too late is forgiven", [5.25, 1, "right"], "down", 8, [5, 2]],
  ["a turn much too late is not", [5.375, 1, "right"], "down", 5, [6, 1]],
  ["reversing is instant", [2.5, 1, "right"], "left", 1, [2.375, 1]],
  ["reversing on a corner does not enter the wall", [1, 1, "right"], "left", 1, [1.125, 1]],
  ["a tunnel leads to the other side", [1, 11, "left"], undefined, 24, [17, 11]],
])("%s", (_, start, direction, ticks, place) => {
  expect(placeAfter(start, direction, ticks)).toEqual(place);
});

test("tunnels also run from top to bottom", () => {
  const game = emptyStage({ startLevel: 5 });
  put(game.pacman, 5, 1, "up");
  wait(game, 24);
  expect(game.pacman.y).toBe(21 * TILE);
});
