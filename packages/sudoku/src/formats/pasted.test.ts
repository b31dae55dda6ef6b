import { expect, test } from "vitest";
import { piecesOf } from "../board/layout.ts";
import { PuzzleReader, write } from "../index.ts";
import { REFERENCE as P, REFERENCE_SOLUTION as S } from "../testing/reference.ts";

const ZEROS = P.replaceAll(".", "0");
const GAP = ".".repeat(9) + P.slice(9);
const PLAYED = `859${P.slice(3)}`;

function entries(text) {
  const reader = new PuzzleReader();
  return reader.push(text).concat(reader.end());
}
const read = (text) => entries(text).map((entry) => entry.puzzle ?? entry.message);

const cells = (line, blank) =>
  piecesOf(line, 9).map((row) => [...row].map((c) => (c === "." ? blank : c)));
const rows = (line, separator, blank) => cells(line, blank).map((row) => row.join(separator));
const lines = (list, draw = (row) => row) => list.map(draw).join("\n") + "\n";
const boxes = (row, separator) => [0, 3, 6].map((at) => row.slice(at, at + 3).join(separator));
const RULE = "+-------+-------+-------+";
const framed = (line, blank, label = () => "") =>
  lines(
    cells(line, blank),
    (row, at) => `${at % 3 ? "" : RULE + "\n"}${label(at)}| ${boxes(row, " ").join(" | ")} |`,
  ) + RULE;
const letter = (at) => "ABCDEFGHJ"[at];
const matrix = (line) => cells(line, 0).map((row) => row.map(Number));
const quoted = (line) => cells(line, ".").map((row) => `['${row.join("', '")}']`);

const FORMS = {
  Python: (p) => `board = [\n${lines(rows(p, ", ", 0), (row) => `    [${row}],`)}]\n`,
  "Python with None and comments": (p) =>
    `b = [${lines(rows(p, ", ", "None"), (row, at) => `[${row}], # ${at}`)}]`,
  "Python's print": (p) => `[${quoted(p).join(", ")}]`,
  "Python's pprint": (p) => `[${quoted(p).join(",\n ")}]`,
  "a program": (p) =>
    `digits = [1, 2, 3, 4, 5, 6, 7, 8, 9]\ng = np.array(${JSON.stringify(matrix(p))})\nprint(g[0])`,
  C: (p) =>
    `int grid[9][9] = { ${rows(p, ", ", 0)
      .map((row) => `{ ${row} }`)
      .join(",\n")} };`,
  ...Object.fromEntries(
    [-1, 10, 99].flatMap((blank) => [
      [
        `${blank} in C`,
        (p) => `int g[9][9] = {${lines(rows(p, ", ", blank), (row) => `{${row}},`)}};`,
      ],
      [`${blank} in JSON`, (p) => `[${rows(p, ",", blank).map((row) => `[${row}]`)}]`],
      [`${blank} in a flat array`, (p) => `new int[] {${rows(p, ",", blank)}};`],
      [`${blank} in plain rows`, (p) => lines(rows(p, " ", blank))],
    ]),
  ),
  "a flat array": (p) => `let cells = [${rows(p, ",", 0).join(",\n  ")}];`,
  "a flat array on one line": (p) => `new int[] {${rows(p, ",", 0)}};`,
  "an array and a semicolon": (p) => `const board =\n${JSON.stringify(matrix(p))}; // hard`,
  "rows without their array": (p) => lines(rows(p, ",", 0), (row) => `[${row}],`),
  MATLAB: (p) => `A = [${rows(p, " ", 0).join("; ")}];`,
  "rows as strings": (p) => `rows = (\n${lines(rows(p, "", "."), (row) => `  '${row}',`)})`,
  "deep JSON": (p) =>
    JSON.stringify({ data: { grids: [{ value: matrix(p), solution: matrix(S) }] } }),
  "JSON with its own names": (p) => JSON.stringify({ id: 4, mission: p, full: S, rates: [1, 2] }),
  "a labelled sheet": (p) =>
    `,A,B,C,D,E,F,G,H,I\n${lines(rows(p, ",", ""), (row, at) => `${at + 1},${row}`)}`,
  "a data frame": (p) =>
    `   0  1  2  3  4  5  6  7  8\n${lines(rows(p, "  ", 0), (row, at) => `${at}  ${row}`)}`,
  "labels above and below": (p) =>
    `    1 2 3   4 5 6   7 8 9\n${framed(p, ".", (at) => `${letter(at)} `)}\n    1 2 3   4 5 6   7 8 9`,
  "labels and spaces": (p) =>
    `    c1 c2 c3 c4 c5 c6 c7 c8 c9\n${framed(p, " ", (at) => `r${at + 1} `)}`,
  "rows by name": (p) => lines(rows(p, "", 0), (row, at) => `Row ${at + 1}: ${row}`),
  "a Markdown table": (p) =>
    `|   | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n${"|---".repeat(10)}|\n${lines(rows(p, " | ", " "), (row, at) => `| ${letter(at)} | ${row} |`)}`,
  "spaces in a frame": (p) => framed(p, " "),
  "spaces between bars": (p) => lines(cells(p, " "), (row) => boxes(row, "").join("|").trimEnd()),
  "spaces alone": (p) => lines(rows(p, "", " ")),
  "spaces on one line": (p) => p.replaceAll(".", " "),
  ...Object.fromEntries(
    [..."?o#·□+"].flatMap((mark) => [
      [`${mark} in a grid`, (p) => lines(rows(p, " ", mark))],
      [`${mark} on one line`, (p) => `p: ${p.replaceAll(".", mark)}`],
    ]),
  ),
  "729 candidates": (p) =>
    p.replace(/./g, (c) =>
      "123456789".replace(c === "." ? "" : new RegExp(`[^${c}]`, "g"), c === "." ? "" : "."),
    ),
};

test.each(Object.entries(FORMS))("%s", (_, form) => {
  expect(entries(form(P))).toEqual([{ puzzle: P, line: expect.any(Number) }]);
  expect(read(`${form(GAP)}\n\n${form(P)}`)).toEqual([GAP, P]);
});

test.each(["", "  ", ",,,,,,,,,"])("a labelled sheet may have the spacer '%s'", (spacer) => {
  expect(read(FORMS["a labelled sheet"](P).replace("\n5,", `\n${spacer}\n5,`))).toEqual([P]);
});

test("a labelled sheet's last column may be empty", () => {
  const puzzle = P.replace(/(.{8})./g, "$1.");
  expect(read(FORMS["a labelled sheet"](puzzle))).toEqual([puzzle]);
});

test.each(["Grid (9x9)", "[1,2,3]", "it's hard", "from example.org/daily"])(
  "the comment %s after a row is no code and no link",
  (comment) => {
    const marks = piecesOf(P, 9).map((row) => [...row].join(" ").replaceAll(".", "136"));
    for (const grid of [write(P, "sudoku"), lines(marks).replace("136", "u9")]) {
      expect(read(grid.replace("\n", ` # ${comment}\n`))).toEqual([P]);
    }
  },
);

test("a first column of 1 to 9 is not taken for labels", () => {
  const puzzle = piecesOf(P, 9).reduce((line, row, at) => line + (at + 1) + row.slice(1), "");
  for (const separator of " ,") expect(read(lines(rows(puzzle, separator, 0)))).toEqual([puzzle]);
});

test.each([
  [FORMS.Python(P).replace("7, 2, ", "7, "), "line 3 has 8 cells, not 9"],
  [FORMS.C(P).replace("7, 2", "7, 12"), "line 2 holds 12, which is not a digit"],
  [FORMS["rows by name"](P).replace("720", "72"), "line 2 has 8 cells, not 9"],
  [JSON.stringify({ data: { solution: S } }), "the JSON at line 1 is not 81 cells or 9 rows of 9"],
  [
    JSON.stringify({ cells: [...P].map((v) => ({ v })) }),
    "the JSON at line 1 is not 81 cells or 9 rows of 9",
  ],
])("a slip is named: %#", (text, message) => expect(read(text)).toEqual([message]));

test("a digit out of its column is never guessed at", () => {
  expect(read(framed(P, " ").replace("| 7 2   |", "| 7  2  |"))).not.toContainEqual(
    expect.stringMatching(/^[.\d]{81}$/),
  );
});

const boxed = (line) =>
  ` *-----------*\n${lines(cells(line, "."), (row) => ` |${boxes(row, "").join("|")}|`)} *-----------*\n\n\n`;
/** The fourth cell has 3, 6 and 7 open, and the player has struck out the 7. */
const MARKS = [...PLAYED].map((digit, cell) =>
  digit !== "." ? digit : cell === 3 ? "36" : "1367",
);
const markRows = Array.from({ length: 9 }, (_, row) => MARKS.slice(row * 9, row * 9 + 9));
const openSudoku = (version, cell) =>
  `<opensudoku version="2"><folder><game data="version: ${version}&#10;${[...PLAYED].map((digit, at) => `${+digit || 0}|${cell(at === 3)}|${+(P[at] === ".")}|`).join("")}"/></folder></opensudoku>`;

test.each([
  [
    "HoDoKu's save",
    "centre",
    boxed(P) + boxed(PLAYED) + lines(markRows, (row) => ` | ${boxes(row, "  ").join(" | ")} |`),
  ],
  ["HoDoKu's library", "centre", `:0000:x:85+9${P.slice(3)}:714::`],
  ["Simple Sudoku", "centre", `${boxed(P)}I029\nE03007\n`],
  [
    "SadMan",
    "centre",
    `[Puzzle]\n${write(P, "sdk")}[State]\n${write(PLAYED, "sdk")}[PencilMarks]\n,,,36,,,,,\n${",,,,,,,,\n".repeat(8)}`,
  ],
  ["sdx", "centre", lines(markRows, (row) => row.join(" ")).replace("9", "u9")],
  ["OpenSudoku 1", "corner", openSudoku(1, (noted) => (noted ? "3,6," : "-"))],
  ["OpenSudoku 3", "corner", openSudoku(3, (noted) => (noted ? 36 : 0))],
  ["OpenSudoku 4", "centre", openSudoku(4, (noted) => (noted ? "0|36" : "0|0"))],
])("%s is one puzzle, with its progress", (_, kind, text) => {
  const all = entries(text);
  expect(all).toMatchObject([{ puzzle: P, progress: { digits: PLAYED } }]);
  expect(all[0].progress[kind][3]).toBe((1 << 3) | (1 << 6));
});

test("boxed grids with no pencil marks after them stay puzzles of their own", () => {
  expect(read(boxed(P) + boxed(PLAYED))).toEqual([P, PLAYED]);
  expect(read(boxed(P) + boxed(PLAYED) + boxed(S) + GAP)).toEqual([P, PLAYED, S, GAP]);
});

test("sdm is written with zeros", () => expect(write([P, P], "sdm")).toBe(`${ZEROS}\n${ZEROS}\n`));
