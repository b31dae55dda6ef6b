import fc from "fast-check";
import { expect, test } from "vitest";
import * as pacman from "./index.ts";
import { edited, isSoundMaze, RING } from "./testing/mazes.ts";

const { checkMaze, createGame, generateMaze, mazeFor, step, TILE } = pacman;
const GARDEN = mazeFor(1).rows;
const classic = Array.from({ length: 10 }, (_, index) => mazeFor(index + 1).rows);

test("the ten mazes have no problem", () => {
  expect(classic.flatMap(checkMaze)).toEqual([]);
});

// prettier-ignore
test.each([
  ["character", [[3, 1, "x"]], [22]],
  ["start", [[9, 14, "."]], []],
  ["graves", [[5, 5, "."]], []],
  ["pellets", [[1, 1, "."]], [20]],
  ["pellets", [[2, 1, "o"]], [21]],
  ["dead-end", [[6, 11, "."]], [215]],
  ["tunnel", [[0, 2, " "], [0, 3, " "]], [38, 57]],
  ["open-area", [[2, 2, "."]], [20, 21, 39, 40]],
])("a fault of the kind %s is found, with its place", (code, edits, tiles) => {
  expect(checkMaze(edited(GARDEN, edits))).toContainEqual({ code, message: expect.any(String), tiles });
});

test("a loop that is cut off, and a maze with nothing to eat, are found", () => {
  const loop = [5, 6, 7].flatMap((x) => [5, 6, 7].map((y) => [x, y, x * y === 36 ? "#" : "."]));
  expect(checkMaze(edited(RING, loop))).toMatchObject([{ code: "unreachable" }]);
  expect(checkMaze(GARDEN.map((row) => row.replaceAll(".", " ")))).toMatchObject([
    { code: "dots" },
  ]);
});

function playAtRandom(setup, presses) {
  const game = createGame(setup);
  for (const [direction, ticks] of presses) {
    for (let tick = 0; tick < ticks; tick++) step(game, direction);
    const rows = pacman.rowsFor(setup, game.level);
    for (const { x, y, direction } of [game.pacman, ...game.ghosts]) {
      const unborn = x === 0 && y === 0;
      const mark = rows[Math.floor(y / TILE)][Math.floor(x / TILE)];
      if (!direction || (mark === "#" && !unborn)) throw new Error(`Off the floor at ${x}, ${y}`);
    }
  }
}

const column = fc.nat(18);
const row = fc.nat(22);
const mark = fc.constantFrom(..."#..  oGP");
/** Single tiles mostly spoil a maze. A line cut through it, or a grave moved, often does not. */
const change = fc.oneof(
  fc.tuple(column, row, mark).map((edit) => (rows) => edited(rows, [edit])),
  row.map((y) => (rows) => rows.with(y, rows[y].replaceAll("#", " "))),
  column.map(
    (x) => (rows) =>
      rows.map((line) => line.slice(0, x) + line[x].replace("#", ".") + line.slice(x + 1)),
  ),
  fc.tuple(column, row, fc.constantFrom("G", "P")).map(
    ([x, y, moved]) =>
      (rows) =>
        rows[y][x] === "."
          ? edited(rows.join().replace(moved, ".").split(","), [[x, y, moved]])
          : rows,
  ),
);
const bases = [...classic, RING, ...[1, 2, 3, 4, 5].map((seed) => generateMaze(seed).rows)];
const mazes = fc
  .tuple(fc.constantFrom(...bases), fc.array(change, { minLength: 1, maxLength: 3 }))
  .map(([base, changes]) => changes.reduce((rows, apply) => apply(rows), base));
const presses = fc.array(
  fc.tuple(fc.constantFrom("up", "down", "left", "right"), fc.integer({ min: 1, max: 40 })),
  { minLength: 100 },
);

test("any maze that passes plays under random input, and any other is refused with its reason", () => {
  const seen = { good: 0, bad: 0 };
  const level = fc.integer({ min: 1, max: 120 });
  fc.assert(
    fc.property(mazes, fc.maxSafeInteger(), level, presses, (rows, seed, startLevel, keys) => {
      const [problem] = checkMaze(rows);
      const setup = { seed, startLevel, reserve: 9, mazes: [rows] };
      expect(problem === undefined).toBe(isSoundMaze(rows));
      seen[problem ? "bad" : "good"]++;
      if (problem) expect(() => createGame(setup)).toThrow(problem.message);
      else playAtRandom(setup, keys);
    }),
    { numRuns: 600 },
  );
  expect(Math.min(seen.good, seen.bad)).toBeGreaterThan(60);
});

test("what is no maze at all is refused, whatever it is", () => {
  fc.assert(
    fc.property(fc.oneof(fc.anything(), fc.constant(Array(23))), (rows) => {
      expect(checkMaze(rows)).toMatchObject([{ code: "size" }]);
      expect(() => createGame({ seed: 1, mazes: [rows] })).toThrow(pacman.InvalidSetupError);
    }),
  );
});

test("a weak ghost that is born seeing Pacman both ways takes one of them", () => {
  const street = "  G   G  P  G   G  ";
  const rows = RING.map((line) => line.replace(/[GP]/g, " ")).with(11, street);
  const game = createGame({ seed: 1, mazes: [rows] });
  while (game.phase === "ready") step(game);
  game.powerTicks = 400;
  for (const grave of game.graves) grave.countdown = 1;
  step(game);
  expect(game.ghosts.map(({ direction }) => direction).join()).toMatch(/^((left|right),?){3}$/);
});
