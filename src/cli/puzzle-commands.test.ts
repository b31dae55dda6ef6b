import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  linkSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { FORMATS, generate, Parser, solve } from "ninedots-sudoku";
import { afterAll, describe, expect, test } from "vitest";
import {
  REFERENCE,
  REFERENCE_GRID,
  REFERENCE_SOLUTION,
} from "../../packages/sudoku/src/testing/reference.ts";
import { CLI, ninedots } from "./testing/run-command.ts";

const EMPTY = ".".repeat(81);
const CONFLICT = "11".padEnd(81, ".");
const UNSOLVABLE = REFERENCE.replace(".", "1");

const folder = mkdtempSync(join(tmpdir(), "ninedots-cli-"));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}
const lines = (...list) => list.map((line) => `${line}\n`).join("");
const jsonLines = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

describe("solve", () => {
  test("reads files, arguments and standard input, in order", () => {
    const inputs = [file("a.sudoku", REFERENCE_GRID), REFERENCE, "-"];
    expect(ninedots(["solve", ...inputs], REFERENCE_GRID)).toEqual({
      status: 0,
      stdout: lines(REFERENCE_SOLUTION).repeat(3),
      stderr: "",
    });
  });

  test("names puzzles without one solution, unless any will do", () => {
    expect(ninedots(["solve"], lines(EMPTY, CONFLICT))).toMatchObject({
      status: 1,
      stdout: lines("multiple", "unsolvable"),
    });
    expect(ninedots(["solve", "--any", EMPTY])).toMatchObject({
      status: 0,
      stdout: lines(solve(EMPTY)),
    });
  });

  test("reports a bad entry in its place, and goes on", () => {
    const input = lines(REFERENCE.slice(1), REFERENCE, "oops", EMPTY);
    expect(ninedots(["solve"], input)).toEqual({
      status: 2,
      stdout: lines("error", REFERENCE_SOLUTION, "error", "multiple"),
      stderr: lines(
        "ninedots: standard input: line 1 has 80 cells, not 81",
        "ninedots: standard input: line 3 holds oops, which is not a digit",
      ),
    });
    expect(jsonLines(ninedots(["solve", "--json"], input).stdout)).toMatchObject([
      { code: "line-length", line: 1 },
      { puzzle: REFERENCE, status: "solved", solution: REFERENCE_SOLUTION },
      { code: "bad-cell", line: 3 },
      { status: "multiple", solution: null },
    ]);
    const list = JSON.parse(ninedots(["solve", "--to", "json"], input).stdout);
    expect(list).toEqual(["error", REFERENCE_SOLUTION, "error", "multiple"]);
  });

  test("keeps the order across threads", () => {
    const few = Array.from({ length: 7 }, (_, seed) => generate({ blanks: 50, seed }));
    const many = Array.from({ length: 40_000 }, (_, i) => few[i % 7]);
    const { stdout } = ninedots(
      ["solve", "--threads", "3"],
      many.map((one) => one.puzzle).join("\n"),
    );
    expect(stdout === many.map((one) => `${one.solution}\n`).join("")).toBe(true);
  });

  test("answers before its input ends, and stops quietly when the pipe closes", async () => {
    const child = spawn(process.execPath, [CLI, "solve"]);
    let stderr = "";
    child.stderr.on("data", (chunk) => (stderr += chunk));
    child.stdin.write(lines(REFERENCE));
    expect(String(await once(child.stdout, "data"))).toBe(lines(REFERENCE_SOLUTION));
    child.stdout.destroy();
    child.stdin.write(lines(REFERENCE));
    expect(await once(child, "close")).toEqual([0, null]);
    expect(stderr).toBe("");
  });

  test("goes on when nobody reads its messages", async () => {
    const child = spawn(process.execPath, [CLI, "solve"]);
    let stdout = "";
    child.stdout.on("data", (chunk) => (stdout += chunk));
    child.stderr.destroy();
    child.stdin.end(lines(REFERENCE, "123", REFERENCE));
    expect(await once(child, "close")).toEqual([2, null]);
    expect(stdout).toBe(lines(REFERENCE_SOLUTION, "error", REFERENCE_SOLUTION));
  });
});

test("check gives each verdict with its details", () => {
  const input = lines(REFERENCE_SOLUTION, REFERENCE, EMPTY, UNSOLVABLE, CONFLICT);
  const { status, stdout } = ninedots(["check"], input);
  expect(status).toBe(1);
  expect(stdout.match(/^\w+/gm)).toEqual([
    "solved",
    "unique",
    "multiple",
    "unsolvable",
    "conflict",
  ]);
  expect(stdout).toContain("1 repeats in row 1 at r1c1, r1c2");
  expect(ninedots(["check", REFERENCE]).status).toBe(0);
});

test.each(FORMATS)("convert writes %s, valid or not", (format) => {
  const { status, stdout } = ninedots(
    ["convert", "--to", format],
    lines(REFERENCE, CONFLICT, EMPTY),
  );
  expect(status).toBe(0);
  const read = new Parser(stdout).parseAll().map((board) => board.toLine());
  expect(read).toEqual([REFERENCE, CONFLICT, EMPTY]);
});

test("generate gives what its seeds give, on any number of threads", () => {
  const args = ["generate", "--blanks", "50", "--count", "100", "--seed", "club", "--json"];
  const made = jsonLines(ninedots([...args, "--threads", "2"]).stdout);
  expect(new Set(made.map(({ puzzle }) => puzzle)).size).toBe(100);
  expect(made[0].seed).toBe("club");
  for (const { seed, puzzle } of made) expect(puzzle).toBe(generate({ blanks: 50, seed }).puzzle);
});

describe("print", () => {
  const pagesOf = (pdf) => pdf.match(/\/Type \/Page\n/g).length;

  test.each([
    [["--per-page", "1"], 7, "595.28 841.89"],
    [["--per-page", "6", "--solutions", "--paper", "letter"], 3, "612 792"],
  ])("%j", (flags, pages, size) => {
    const output = join(folder, "booklet.pdf");
    expect(ninedots(["print", "-o", output, ...flags], lines(REFERENCE).repeat(7)).status).toBe(0);
    const pdf = readFileSync(output, "latin1");
    expect(pagesOf(pdf)).toBe(pages);
    expect(pdf).toContain(`/MediaBox [0 0 ${size}]`);
  });

  test("writes nothing without a puzzle, and never over its input", () => {
    const output = join(folder, "none.pdf");
    expect(ninedots(["print", "-o", output], "nothing").status).toBe(2);
    expect(existsSync(output)).toBe(false);
    const input = file("keep.txt", REFERENCE);
    expect(ninedots(["print", input, "-o", input]).status).toBe(2);
    linkSync(input, join(folder, "link.pdf"));
    expect(ninedots(["print", input, "-o", join(folder, "link.pdf")]).status).toBe(2);
    const stdio = [openSync(input), "ignore", "ignore"];
    expect(spawnSync(process.execPath, [CLI, "print", "-o", input], { stdio }).status).toBe(2);
    expect(readFileSync(input, "utf8")).toBe(REFERENCE);
  });
});

test.each([
  [["solve", join(folder, "missing.txt")], "missing.txt: no such file or directory"],
  [["solve", folder], "illegal operation on a directory"],
  [["solve", file("short.sudoku", REFERENCE_GRID.replace("7 2 ", "7 "))], "line 2 has 8 cells"],
  [["solve", REFERENCE.slice(1)], "has 80 cells"],
  [["solve", "--threads", "0"], "whole number"],
  [["convert", "--to", "pdf"], "Allowed choices"],
  [["generate", "--level", "easy", "--blanks", "40"], "cannot be used with"],
  [["generate", "--blanks", "59", "--symmetry", "rotate"], "1 to 57 blanks"],
  [["print", REFERENCE, "-o", join(folder, "no/such.pdf")], "no such file or directory"],
  [["print", REFERENCE, "-o", join(folder, "x.pdf"), "--title", "数独"], "font has no"],
])("failure %# is one line that names its cause", (args, cause) => {
  const { status, stdout, stderr } = ninedots(args);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr.trim().split("\n")).toEqual([expect.stringContaining(cause)]);
});
