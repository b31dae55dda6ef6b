import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { checkMaze, generateMaze, InvalidSetupError, replay } from "../index.ts";
import { playBot } from "../testing/bot.ts";
import { isSoundMaze } from "../testing/mazes.ts";
import frozen from "./fixtures/seeds.json";

const mazes = Array.from({ length: 1000 }, (_, seed) => generateMaze(seed));

test("1,000 mazes pass both checks, are symmetric, and have a tunnel", () => {
  const faulty = mazes.filter(
    ({ rows }) =>
      checkMaze(rows).length > 0 ||
      !isSoundMaze(rows) ||
      rows.some((row) => row !== [...row].reverse().join("")) ||
      rows.every((row) => row.startsWith("#")),
  );
  expect(faulty).toEqual([]);
});

test("no two of them have the same inner walls", () => {
  const wallsOf = ({ rows }) => rows.slice(1, -1).map((row) => row.slice(1, -1));
  const walls = mazes.map((maze) => wallsOf(maze).join("").replace(/[^#]/g, " "));
  expect(new Set(walls).size).toBe(1000);
});

test("what a seed generates never changes", () => {
  for (const { seed, ...maze } of frozen.mazes) expect(generateMaze(seed)).toEqual(maze);
  expect(createHash("sha256").update(JSON.stringify(mazes)).digest("hex")).toBe(frozen.first1000);
});

// `npm run bench:mazes` plays all of them.
test("the expert bot clears at least 19 of 20 with three lives", () => {
  const cleared = mazes.slice(0, 20).filter(({ rows }, seed) => {
    const setup = { seed, mazes: [rows] };
    return replay({ setup, ...playBot(setup, { levels: 1, rehearse: false }) }).passedLevel === 1;
  });
  expect(cleared.length).toBeGreaterThanOrEqual(19);
});

test.each([0.5, NaN, 2 ** 53, undefined, {}])("the seed %o is refused", (seed) => {
  expect(() => generateMaze(seed)).toThrow(InvalidSetupError);
});
