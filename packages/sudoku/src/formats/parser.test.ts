import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { piecesOf } from "../board/layout.ts";
import { Board, FORMATS, ParseError, Parser, write } from "../index.ts";
import { REFERENCE, REFERENCE_GRID, REFERENCE_SOLUTION } from "../testing/reference.ts";

const [P, S, GRID] = [REFERENCE, REFERENCE_SOLUTION, REFERENCE_GRID];
const ZEROS = P.replaceAll(".", "0");
/** The reference puzzle with an empty first row. */
const GAP = ".".repeat(9) + P.slice(9);

const read = (input) =>
  new Parser(input).parseEach().map((entry) => entry.message ?? entry.toLine());
const rows = (line, separator = "", blank = ".") =>
  piecesOf(line, 9).map((row) => [...row].map((c) => (c === "." ? blank : c)).join(separator));
const grid = (...how) => rows(...how).join("\n") + "\n";
const matrix = (blank) => piecesOf(P, 9).map((row) => [...row].map((c) => Number(c) || blank));
const utf16 = (text) => Buffer.from(text, "utf16le");
const marks = (separator) => grid(P, separator, "139");

test("parse gives the first board, and parseAll every one", () => {
  const parser = new Parser(`${GRID}\n${GAP}\n`);
  expect(parser.parse()).toEqual(Board.fromLine(P));
  expect(parser.parseAll()).toEqual([Board.fromLine(P), Board.fromLine(GAP)]);
});

test("a ParseError carries its place and a code to translate", () => {
  const parser = new Parser(GRID.replace("7 2 0 |0", "7 2 0 |12"));
  const fault = { code: "bad-cell", params: { text: "12" }, line: 2, column: 8 };
  expect(() => parser.parse()).toThrow(expect.objectContaining(fault));
  expect(() => parser.parseAll()).toThrow(ParseError);
});

test("stream takes chunks as they arrive", async () => {
  async function* chunks() {
    yield* [P.slice(0, 30), `${P.slice(30)}\n12`, "3456789012\n"];
  }
  const entries = [];
  for await (const entry of Parser.stream(chunks())) entries.push(entry);
  expect(entries).toEqual([Board.fromLine(P), expect.any(ParseError)]);
});

describe("the reference puzzle", () => {
  const forms = {
    "a line with an id and a rating": `00a1b2c3 ${ZEROS}  7.2`,
    "a line under a count": `1\n${P} # Inkala`,
    "a line of spaced cells": [...P].join(" "),
    "a line of rows": piecesOf(P, 9).join("/"),
    ...Object.fromEntries([..."0_*xX-"].map((blank) => [`blanks as ${blank}`, grid(P, "", blank)])),
    "dashes as blanks and as rules": write(P, "ss").replaceAll(".", "-"),
    "rules of nine dashes": write(P, "ss").replaceAll("-----------", "---|---|---"),
    "a title": `Sunday's puzzle, no. 12\n\n${GRID}`,
    ...Object.fromEntries(
      [
        "2024-01-05",
        "5.1.2024",
        "12-03-2024",
        "2024/03/12",
        "3/12/24",
        "2024年3月12日",
        "1/3",
        "(1)",
        "[1]",
      ].map((title) => [`the title ${title}`, `${title}\n${GRID}`]),
    ),
    "a line with a numbered id": `#12 ${P}`,
    "a line in a link": `https://example.org/sudoku?bd=${ZEROS}`,
    "a line with a remark": `${P}(hard)`,
    "a line whose comment quotes another": `${P} 7.2 # was ${GAP}`,
    "qqwing's instructions": `${P}\n1. Round: 1 - Mark given (Row: 1 - Column: 1 - Value: 8)`,
    "SadMan with rules": `[Puzzle]\n${GRID}[State]\n${write(S, "ss")}`,
    "a Japanese title": `数独 12\n${GRID}`,
    "a number as title": `12.\n${GRID}`,
    "an underlined title": `Puzzle 1\n_________\n${GRID}`,
    "empty lines and trailing spaces": GRID.replaceAll("\n", " \t\n\n"),
    "tab indents": GRID.replace(/^/gm, "\t"),
    "CRLF and a byte-order mark": Buffer.from(`\ufeff${GRID.replaceAll("\n", "\r\n")}`),
    "CR alone": GRID.replaceAll("\n", "\r"),
    "UTF-16": utf16(`\ufeff${GRID}`),
    "big-endian UTF-16": utf16(`\ufeff${GRID}`).swap16(),
    "an ArrayBuffer": new TextEncoder().encode(GRID).buffer,
    "full-width digits": GRID.replace(/\d/g, (d) => "０１２３４５６７８９"[d]).replaceAll(
      " ",
      "　",
    ),
    "box drawing": GRID.replaceAll("|", "│").replaceAll("-", "─").replaceAll("+", "┼"),
    "a Markdown fence": "```text\n" + GRID + "```\n",
    "a table with spaces as blanks": grid(P, " | ", " ").replace(/^.+$/gm, "| $& |"),
    SadMan: `#A Me\n[Puzzle]\n${grid(P)}[State]\n${grid(S)}[PencilMarks]\n${marks(",")}`,
    "Simple Sudoku": `*-----------*\n${write(P, "ss")}*-----------*\n\nI029\nE03003\n`,
    OpenSudoku: `<opensudoku><!-- <game data="1"/> --><game id="1"\n data='${ZEROS}'/></opensudoku>`,
    Kaggle: `quizzes,solutions\n${ZEROS},${S}\n`,
    "the solution in the first column": `"${S}";"${P}"`,
    "a sheet with semicolons": `sep=;\n${grid(P, ";", "")}`,
    "a sheet with tabs": grid(P, "\t", ""),
    "a sheet with a title and spacers": `My puzzle,,,,,,,,\n,,,,,,,,\n${grid(P, ",", "")},,,,,,,,\n`,
    "a sheet with a margin": grid(P, ",", "").replace(/^(?=.)/gm, ","),
    "a quoted sheet of decimals": grid(ZEROS, ",").replace(/\d/g, '"$&.0"'),
    "a JSON string": JSON.stringify(P),
    "JSON numbers": JSON.stringify(matrix(0).flat()),
    "JSON rows with null": JSON.stringify(matrix(null), null, 2),
    "JSON rows as strings": JSON.stringify(rows(P)),
    "a JSON object": JSON.stringify({ name: "[", solution: S, puzzle: matrix(0) }),
    "qqwing's grids": `${grid(P)}\n${grid(S)}\nNumber of Givens: 22\n`,
    "qqwing's lines": `${P}\n${S}\nNumber of Givens: 22\nDifficulty: Expert\n`,
    "pencil marks": marks("  "),
    sdx: marks(" ").replace("139", "u9"),
  };
  test.each(Object.entries(forms))("as %s", (_, input) => expect(read(input)).toEqual([P]));
});

test.each([
  ["dashes", grid(GAP, "", "-")],
  ["spaced dashes", grid(GAP, " ", "-")],
  ["underscores", grid(GAP, " ", "_")],
  ["commas", grid(GAP, ",", "")],
  ["tabs", grid(GAP, "\t", "")],
])("an empty row of %s is a row", (_, text) => expect(read(text)).toEqual([GAP]));

test.each(["12.3.4567", "1.23.1987", "12-3-4567", "1234.5.67"])(
  "%s is a row, not a date",
  (row) => {
    const puzzle = row.replaceAll("-", ".") + P.slice(9);
    expect(read(rows(P).with(0, row).join("\n"))).toEqual([puzzle]);
  },
);

test("lists hold every entry, and a solution in a plain list is one", () => {
  expect(read(`${P}\n${S}\n`)).toEqual([P, S]);
  expect(read(`Grid 01\n${grid(P)}Grid 02\n${grid(S)}`)).toEqual([P, S]);
  expect(read(`Puzzle 1\n${P}\nPuzzle 2\n${GAP}`)).toEqual([P, GAP]);
  expect(read(`Hard\n${P}\n\nHarder\n${GAP}`)).toEqual([P, GAP]);
  expect(read(`${S} # solves ${P}`)).toEqual([S]);
  expect(read(JSON.stringify([P, matrix(0), matrix(null).flat()]))).toEqual([P, P, P]);
});

test.each([
  ["", "there is no puzzle in it"],
  ["Dear diary", "there is no puzzle in it"],
  [Buffer.from("PK\x03\x04\x14\0\0\0"), "it is not a text file"],
  [P.slice(1), "line 1 has 80 cells, not 81"],
  [`${P.slice(1)} 7`, "line 1 has 80 cells, not 81"],
  [`${P.slice(1)},${S}`, "line 1 has 80 cells, not 81"],
  [`puzzle,solution\n,${S}`, "line 2 has 0 cells, not 81"],
  [P.replace("7", "?"), "line 1 holds ?, which is not a digit"],
  [rows(P).with(3, "12345678").join("\n"), "line 4 has 8 cells, not 9"],
  [rows(P).slice(1).join("\n"), "the grid at line 1 has 8 rows, not 9"],
  [`1 2 3 4 5 6 7 8 9\n${GRID}`, "the grid at line 1 has 10 rows, not 9"],
  [GRID.replace("8 5", "85"), "line 1 holds 85, which is not a digit"],
  [GRID.replace("8", "B"), "line 1 holds B, which is not a digit"],
  [grid(S, " ").replace("8", "12"), "line 1 holds 12, which is not a digit"],
  [grid(P, ",", "").replace("8", "#N/A"), "line 1 holds #N/A, which is not a digit"],
  [`,,,,,,,,\n${grid(GAP, ",", "")},,,,,,,,`, "the grid at line 1 has 11 rows, not 9"],
  ["[1, 2", "line 1 is not valid JSON"],
  ["[1, 2]", "the JSON at line 1 is not 81 cells or 9 rows of 9"],
  [JSON.stringify(matrix(0)).replace("0", "10"), "line 1 holds 10, which is not a digit"],
  ["<opensudoku>\n<game />", "the game at line 2 has no data attribute"],
])("refuses %j", (input, message) => expect(read(input)).toEqual([message]));

test.each([
  [`${P}\n123\n${GAP}`, "line 2 has 3 cells, not 81"],
  [`${P}\n${P.slice(1)} ${GAP}`, "line 2 has 80 cells, not 81"],
  [
    `${grid(P)}\n${grid(P).replace(".", "o")}\n${grid(GAP)}`,
    "line 11 holds o, which is not a digit",
  ],
  [`${P}\nhello\n${GAP}`, "line 2 holds hello, which is not a digit"],
  [`${P}\n${"1".repeat(2 ** 20 + 1)}\n${GAP}`, "line 2 is longer than 1 MB"],
  [`${grid(P)}\n${grid(P.slice(9))}\n${grid(GAP)}`, "the grid at line 11 has 8 rows, not 9"],
  [JSON.stringify([P, "123", GAP]), "line 1 has 3 cells, not 81"],
  [JSON.stringify([P, null, GAP]), "the JSON at line 1 is not 81 cells or 9 rows of 9"],
  [`{"puzzle":"${P}"}\n{"puzzle":\n{"puzzle":"${GAP}"}`, "line 2 is not valid JSON"],
])("bad entry %# is reported in its place", (text, message) => {
  expect(read(text)).toEqual([P, message, GAP]);
});

describe("properties", () => {
  const line = (cells) =>
    fc.string({ unit: fc.constantFrom(...cells), minLength: 81, maxLength: 81 });
  const puzzle = fc.oneof(
    line("123456789"),
    line("......19"),
    line("...1234569"),
    fc.constantFrom(P, S, ".".repeat(81)),
  );
  const puzzles = fc.array(puzzle, { minLength: 1, maxLength: 4 });
  const scraps = [
    P,
    S,
    GRID,
    ...rows(P, ","),
    "[Puzzle]",
    "[State]",
    "<game data='",
    "<!--",
    "null",
  ];
  const scrap = fc.constantFrom(...scraps, ...'\n\n\n\r\t ,;|-."[]{}<>#u0129\0');
  const anyText = fc.string({
    unit: fc.oneof(scrap, scrap, fc.string({ unit: "binary" })),
    size: "medium",
  });

  test.each(FORMATS)("%s reads back the same", (format) => {
    fc.assert(fc.property(puzzles, (list) => void expect(read(write(list, format))).toEqual(list)));
  });

  test("any text or bytes give boards or ParseErrors, wherever the chunks are cut", () => {
    const bytes = fc.oneof(
      anyText.map((text) => Buffer.from(text)),
      anyText.map(utf16),
      fc.uint8Array(),
    );
    fc.assert(
      fc.property(bytes, fc.integer({ min: 1, max: 40 }), (input, size) => {
        const entries = new Parser(input).parseEach();
        expect(entries.length).toBeGreaterThan(0);
        expect(entries.every((one) => one instanceof Board || one instanceof ParseError)).toBe(
          true,
        );
        const chunks = [];
        for (let at = 0; at < input.length; at += size) chunks.push(input.subarray(at, at + size));
        expect(read(chunks)).toEqual(read(input));
      }),
      { numRuns: 1000 },
    );
  });

  test("losing one cell of a file never gives another puzzle", () => {
    const files = [
      ...FORMATS.map((format) => write(P, format)),
      grid(ZEROS, " "),
      JSON.stringify(matrix(0)),
    ];
    for (const file of files) {
      for (const { index } of file.matchAll(/[\d.]/g)) {
        const [first] = new Parser(file.slice(0, index) + file.slice(index + 1)).parseEach();
        expect(first instanceof ParseError || first.toLine() === P).toBe(true);
      }
    }
  });

  // In linear time these are quick. In quadratic time, they outlast the timeout.
  test.each([...'1 ,|-["<#é\t', "1 ", "1,", '\\"', `${P} `, "<game ", "quiz,", " data"])(
    "a long line of %j is read",
    (unit) => {
      const run = unit.repeat(2 ** 18 / unit.length);
      for (const start of ["", "[", '["', "<game "]) {
        expect(new Parser(`${start}${run}?`).parseEach().length).toBeGreaterThan(0);
      }
    },
  );
});
