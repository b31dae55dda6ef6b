import { explain, rate } from "ninedots-sudoku";
import { expect, test } from "vitest";
import { PUZZLES } from "../../packages/sudoku/src/course/puzzles.ts";
import rated from "../../packages/sudoku/src/engine/fixtures/rated.json";
import { REFERENCE } from "../../packages/sudoku/src/testing/reference.ts";
import { ninedots } from "./testing/run-command.ts";

const EMPTY = ".".repeat(81);

test("rate prints puzzle, rating and technique, in order across threads", () => {
  const some = rated.filter(({ rating }) => rating < 7.3);
  const input = some.map(({ puzzle }) => puzzle).join("\n");
  const lines = some.map(
    ({ puzzle, rating }) => `${puzzle} ${rating.toFixed(1)} ${rate(puzzle).technique}\n`,
  );
  expect(ninedots(["rate", "--threads", "2"], input)).toMatchObject({
    status: 0,
    stdout: lines.join(""),
  });
});

test.each(["rate", "explain"])("%s goes on after a puzzle with many solutions", (command) => {
  const { status, stdout } = ninedots([command], `${EMPTY}\n${REFERENCE}\n`);
  expect(status).toBe(1);
  expect(stdout).toContain(`${EMPTY} multiple\n${REFERENCE}`);
});

test("explain numbers the steps, and gives a reason for each", () => {
  const { status, stdout } = ninedots(["explain", REFERENCE]);
  expect(status).toBe(0);
  expect(stdout.match(/^ *\d+\. .+ \(\d\.\d\): .+\. So .+\.$/gm)).toHaveLength(
    explain(REFERENCE).length,
  );
  expect(stdout).toContain("The puzzle is solved.");
});

test("--json gives the library's results", () => {
  const json = (command) => JSON.parse(ninedots([command, "--json", REFERENCE]).stdout);
  expect(json("rate")).toMatchObject({ puzzle: REFERENCE, ...rate(REFERENCE) });
  expect(json("explain")).toMatchObject({ status: "solved", steps: explain(REFERENCE) });
});

test("explain --ladder teaching names a pattern where the default has a forcing chain", () => {
  const [puzzle] = PUZZLES["alternating-chain"];
  const { stdout } = ninedots(["explain", "--ladder", "teaching", puzzle]);
  expect(stdout).toMatch(/Alternating chain .*\n +- Suppose \d is not in r\dc\d\.\n +Then /);
  expect(stdout).not.toMatch(/Forcing/i);
  expect(ninedots(["explain", "--ladder", "rope", puzzle]).stderr).toContain("rating, teaching");
});
