import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { generate, readText, solve } from "ninedots-sudoku/variants";
import { expect, onTestFinished, test } from "vitest";
import { REFERENCE } from "../../packages/sudoku/src/testing/reference.ts";
import seeds from "../../packages/sudoku/src/generator/fixtures/variant-seeds.json";
import { ninedots } from "./testing/run-command.ts";

const puzzles = Object.entries(seeds).flatMap(([name, text]) =>
  /hard/.test(name) ? readText(text) : [],
);
const input = puzzles.map((puzzle) => `${JSON.stringify(puzzle)}\n`).join("");
const linesOf = ({ stdout }) => stdout.trim().split("\n");

test("generate writes the library's puzzle as a line of JSON", () => {
  const { stdout } = ninedots(["generate", "--kind", "jigsaw", "--level", "easy", "--seed", "7"]);
  expect(stdout).toMatch(/^\{.*\}\n$/);
  expect(ninedots(["solve", stdout]).stdout).toBe(
    `${generate({ kind: "jigsaw", level: "easy", seed: 7 }).solution}\n`,
  );
  expect(ninedots(["generate", "--kind", "killer", "--level", "maniac"])).toMatchObject({
    status: 2,
    stderr: "ninedots: the levels of killer are easy, medium, hard\n",
  });
});

test("solve, check and rate answer every kind", () => {
  expect(linesOf(ninedots(["solve"], input))).toEqual(puzzles.map((puzzle) => solve(puzzle)));
  const clash = JSON.stringify({
    size: 4,
    givens: "12..............",
    cages: [{ sum: 4, cells: [0, 1] }],
  });
  const checked = ninedots(["check"], input + clash);
  expect(linesOf(checked).map((line) => line.split(" ")[0])).toEqual([
    ...Array(6).fill("unique"),
    "conflict",
  ]);
  expect([checked.status, checked.stdout]).toEqual([1, expect.stringContaining("at r1c1, r1c2")]);
  const rated = linesOf(ninedots(["rate", "--json"], input)).map((line) => JSON.parse(line));
  expect(rated).toMatchObject(puzzles.map((puzzle) => ({ puzzle, status: "rated" })));
});

test("explain puts every kind's steps into words", () => {
  const { status, stdout } = ninedots(["explain"], input);
  expect([status, stdout.match(/The puzzle is solved/g).length]).toEqual([0, 6]);
  expect(stdout).toMatch(/In the cage of \d+, .* must add up to \d+/);
});

test("convert keeps the rules, or leaves the puzzle out and says so", () => {
  expect(JSON.parse(ninedots(["convert", "--to", "json"], input).stdout)).toEqual(puzzles);
  const drawn = ninedots(["convert", "--to", "sudoku"], input).stdout;
  expect(ninedots(["convert"], drawn).stdout).toBe(input);
  expect(
    ninedots(["convert", "--to", "csv"], `${JSON.stringify(puzzles.at(-1))}\n${REFERENCE}`),
  ).toEqual({
    status: 2,
    stdout: `puzzle\n${REFERENCE}\n`,
    stderr: expect.stringContaining("holds only classic Sudoku"),
  });
});

test("a puzzle with clues goes out as a link and comes back, and one that is drawn only is not solved", () => {
  const thermo = {
    size: 4,
    givens: "..343412..434321",
    clues: [{ rule: "thermo", cells: [0, 1] }],
  };
  const drawn = { ...thermo, title: "Mine", drawn: { shapes: [] } };
  const both = [thermo, drawn].map((puzzle) => JSON.stringify(puzzle)).join("\n");
  const links = ["f-puzzles", "sudokupad"].flatMap((to) =>
    linesOf(ninedots(["convert", "--to", to], both)),
  );
  const solved = { puzzle: thermo, solution: "1234341221434321" };
  const refused = { code: "other-rule" };
  const answers = (command) =>
    linesOf(ninedots([command, "--json", ...links])).map((line) => JSON.parse(line));
  expect(answers("solve")).toMatchObject([solved, refused, solved, refused]);
  for (const command of ["rate", "explain"])
    expect(answers(command)).toMatchObject([
      { puzzle: thermo },
      refused,
      { puzzle: thermo },
      refused,
    ]);
});

test("print lays out every kind, with solutions", () => {
  const folder = mkdtempSync(join(tmpdir(), "ninedots-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const output = join(folder, "kinds.pdf");
  expect(ninedots(["print", "-o", output, "--solutions"], input)).toMatchObject({
    status: 0,
    stderr: "",
  });
  expect(readFileSync(output, "latin1").match(/\/Type \/Page\b/g)).toHaveLength(3);
});
