import { compressToBase64 } from "lz-string";
import { expect, test } from "vitest";
import { applyMove, moveFor, puzzleLink, startOf, textOf } from "../game/index.ts";
import seeds from "../generator/fixtures/variant-seeds.json";
import { PuzzleReader } from "../index.ts";
import { countSolutions, readText, solve, VariantReader } from "../variants/index.ts";

const CLASSIC = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const [SMALL, SIX, LARGE] = ["4x4", "6x6", "16x16"].map((kind) => seeds[`${kind} medium`]);
const KILLER = readText(seeds["killer medium"]);

function entriesOf(text, step = Infinity, reader = new VariantReader()) {
  const entries = [];
  for (let at = 0; at < text.length; at += step)
    entries.push(...reader.push(text.slice(at, at + step)));
  return [...entries, ...reader.end()];
}
const read = (text) => entriesOf(text).map((entry) => entry.puzzle ?? entry.message);

const rowsOf = (puzzle) => puzzle.match(new RegExp(`.{${Math.sqrt(puzzle.length)}}`, "g"));
const grid = (puzzle, between, write = (cell) => cell) =>
  rowsOf(puzzle)
    .map((row) => [...row].map(write).join(between))
    .join("\n");
const spelt = (alphabet) => (cell) => (cell === "." ? "." : alphabet[parseInt(cell, 17) - 1]);

test.each([SMALL, SIX, LARGE])("a plain grid is read however it is typed: %s", (puzzle) => {
  const half = Math.sqrt(puzzle.length) / 2;
  const boxed = rowsOf(puzzle).map((row) => `| ${row.slice(0, half)} | ${row.slice(half)} |`);
  for (const text of [
    puzzle,
    `${puzzle.replaceAll(".", "0")} # Monday`,
    grid(puzzle, ""),
    `\ufeffFor Monday\r\n\r\n${grid(puzzle, " ").replaceAll("\n", "\r\n")}\r\n`,
    grid(puzzle, ",", (cell) => cell.replace(".", "")),
    grid(puzzle, ";", (cell) => (cell === "." ? "" : `${parseInt(cell, 17)}E+00`)),
    grid(puzzle, "\t", (cell) => cell.replace(".", "")),
    grid(puzzle, " ", (cell) => String(parseInt(cell, 17) || 0).padStart(2)),
    ["+---+---+", ...boxed.slice(0, 2), "+---+---+", ...boxed.slice(2), "+---+---+"].join("\n"),
    `https://example.org/sudoku/open?puzzle=${puzzle.replaceAll(".", "0")}`,
  ]) {
    expect(read(text), text).toEqual([puzzle]);
  }
});

test("a sheet's spacer is told from an empty first row, or the sheet is refused", () => {
  const [full, topless] = [",4,,\n,2,1,\n,1,2,\n,,4,", ",,,\n,2,1,\n,1,2,\n,,4,"];
  const [first, second] = [".4...21..12...4.", ".....21..12...4."];
  expect(read(`Monday,,,\n,,,\n${full}\n,,,\n${topless}`)).toEqual([first, second]);
  expect(read(`${topless}\n\n${full.replace(/\d/g, "$&.0")}`)).toEqual([second, first]);
  expect(read(`${topless}\n,,,`)).toEqual(["the grid at line 1 has 5 rows, not 4"]);
});

test("a 16 × 16 may be spelt from 0 to F, or from A to P", () => {
  for (const alphabet of ["0123456789ABCDEF", "abcdefghijklmnop"]) {
    expect(read(grid(LARGE, " ", spelt(alphabet)))).toEqual([LARGE]);
    expect(read([...LARGE].map(spelt(alphabet)).join(""))).toEqual([LARGE]);
  }
});

test("sixteen lines of 4 × 4 are not one 16 × 16", () => {
  const puzzles = ["1.2.....3......4", ...Array(15).fill(SMALL)];
  expect(read(puzzles.join("\n"))).toEqual(puzzles);
});

test("kinds mix in one file, in order and with their lines, wherever it is cut", () => {
  const lines = [
    CLASSIC,
    JSON.stringify(KILLER),
    grid(CLASSIC, ""),
    grid(SIX, " "),
    "123456789",
    SMALL,
  ];
  const text = `${lines.join("\r\n")}\n${JSON.stringify([{ puzzle: KILLER }], null, 2)}`;
  for (const step of [1, 7, Infinity]) {
    expect(entriesOf(text, step).map(({ puzzle, code, line }) => [puzzle ?? code, line])).toEqual([
      [CLASSIC, 1],
      [textOf(KILLER), 2],
      [CLASSIC, 3],
      [SIX, 12],
      ["row-count", 18],
      [SMALL, 19],
      [textOf(KILLER), 22],
    ]);
  }
});

test("the classic reader refuses another kind by its size or its rule", () => {
  const text = [grid(SIX, " "), seeds["diagonal easy"], JSON.stringify(KILLER), "3x4:zzzzzn"];
  expect(entriesOf(text.join("\n"), Infinity, new PuzzleReader())).toMatchObject([
    { code: "other-size", params: { size: 6 } },
    { code: "other-rule", params: { rule: "diagonal" } },
    { code: "other-rule", params: { rule: "killer cages" } },
    { code: "other-size", params: { size: 12 } },
  ]);
});

test.each([0, 2, 5])("a bad cell in row %i of a small sheet is named, under a title too", (row) => {
  const cells = rowsOf(SIX).map((line) => [...line].map((cell) => cell.replace(".", "")));
  for (const [bad, column] of [
    ["#REF!", 0],
    ["#N/A", 5],
    ["Z", cells[row].indexOf("")],
  ]) {
    for (const between of ",\t") {
      const sheet = cells.with(row, cells[row].with(column, bad)).map((line) => line.join(between));
      expect(read(`Monday\n${sheet.join("\n")}`)).toEqual([
        `line ${row + 2} holds ${bad}, which is not a digit`,
      ]);
    }
  }
  expect(read(`Puzzle 1 - 2\n${grid(SMALL, " ")}`)).toEqual([SMALL]);
});

test.each([SMALL, SIX, LARGE])("rows of JSON, or of a program, are read: %s", (puzzle) => {
  const rows = rowsOf(puzzle).map((row) => [...row].map((cell) => parseInt(cell, 17) || 0));
  const lines = rows.map((row) => JSON.stringify(row));
  for (const text of [JSON.stringify({ grid: rows }, null, 2), `[${lines}]`, lines.join(",\n")]) {
    expect(read(text), text).toEqual([puzzle]);
  }
});

test.each([CLASSIC, SIX, textOf(KILLER)])(
  "a pasted link of ours keeps all its board: %#",
  (puzzle) => {
    const [first, second] = [...puzzle].flatMap((given, cell) => (given === "." ? cell : []));
    const gestures = [
      { type: "colour", cells: [first], colour: 3 },
      { type: "digit", cells: [first], digit: 4 },
      { type: "corner", cells: [second], digit: 2 },
      { type: "mark", marks: [{ kind: "tint", cell: second, colour: 1 }] },
    ];
    let board = startOf(puzzle);
    for (const gesture of gestures) {
      board = applyMove(board, moveFor(board, gesture));
      const { colours, corner, markup } = board;
      const [entry, ...more] = entriesOf(`See http://a.test${puzzleLink(board, true)}.`);
      expect([entry, more]).toMatchObject([{ puzzle, progress: { colours, corner, markup } }, []]);
      expect(entry.progress.digits[first]).toBe(board.digits[first] ? "4" : ".");
    }
  },
);

test.each([
  ["thermometers", { thermometers: [[10, 9]] }],
  ["diagonal", { diagonal: true }],
  ["constraints", { constraints: { antiknight: 1 } }],
])("JSON with the field %s is refused by that name, in the library too", (name, field) => {
  const variant = { size: 9, givens: CLASSIC, ...field };
  const forms = [
    variant,
    { puzzle: CLASSIC, ...field },
    { ...field, data: [{ mission: CLASSIC }] },
  ];
  for (const reader of [VariantReader, PuzzleReader]) {
    const entries = entriesOf(
      forms.map((form) => JSON.stringify(form)).join("\n"),
      Infinity,
      new reader(),
    );
    expect(entries).toMatchObject(
      forms.map(() => ({ code: "other-rule", params: { rule: name } })),
    );
  }
  expect(() => solve(variant)).toThrow(expect.objectContaining({ field: name }));
});

test("fields that describe a puzzle, or are not set, are passed over", () => {
  const fields = {
    solution: [1],
    rating: { value: 2 },
    peer: "x",
    tags: ["a"],
    year: 1999,
    arrows: [],
    diagonal: false,
  };
  const played = CLASSIC.replace(".", "4");
  const forms = [
    { ...KILLER, ...fields },
    { puzzle: CLASSIC, now: [...played], ...fields },
  ];
  expect(read(JSON.stringify(forms))).toEqual([textOf(KILLER), CLASSIC]);
  expect(countSolutions(forms[0])).toBe(1);
});

test("a long list of killers streams in order, and a cut one loses no cage unseen", () => {
  const text = JSON.stringify({ first: [CLASSIC], rest: Array(400).fill(KILLER) });
  expect(read(text)).toEqual([CLASSIC, ...Array(400).fill(textOf(KILLER))]);
  expect(read(text.slice(0, -30))).toEqual([
    CLASSIC,
    ...Array(399).fill(textOf(KILLER)),
    "line 1 is not valid JSON",
  ]);
});

// Made by Simon Tatham's Solo.
test.each([
  ["2x2:a1d2b3d3a", {}],
  ["2x3:b3_1a5d4c2b6_6b5c2d5a1_6b", {}],
  ["3x2:2a3_1c3b1_4l4_1b5c6_4a1", { regions: expect.any(String) }],
  ["3x3x:b2d9c7a3c4_1a6_8g1e5_6b3_7_9b2_4e7g3_8a1_3c2a5c5d9b", { diagonals: true }],
  [
    "solo.example.org/js/solo.html#2x2k:p,aaa__baa__a__a__,3a8a4_6c9_6c4a",
    { cages: expect.any(Array) },
  ],
  [
    "6jk:zj,adaa__b_a_a_cadbdd____baab,aaa_a____________a__aaaaaaa___a___aaaaaaa,14a7a7a6a11a4b7_7_6a9_4c11b6a9a11_7e",
    { regions: expect.any(String), cages: expect.any(Array) },
  ],
])("Solo's %s has its rules and one solution", (id, rules) => {
  const { size, givens, ...found } = readText(read(id)[0]);
  expect([found, countSolutions({ size, givens, ...found })]).toEqual([rules, 1]);
});

test("JSudoku's killers are read, with diagonals too", () => {
  const cageOf = (cell) => KILLER.cages.findIndex(({ cells }) => cells.includes(cell));
  const numbers = [...KILLER.givens].map(
    (_, cell) => KILLER.cages[cageOf(cell)].sum * 256 + cageOf(cell),
  );
  expect(read(`3x3::k:${numbers.join(":")}:\n3x3:d:k:${numbers.join(":")}:`)).toEqual([
    textOf(KILLER),
    textOf({ ...KILLER, diagonals: true }),
  ]);
  expect(read(`3x3::k:${numbers.slice(1).join(":")}:`)[0]).toMatch(/damaged/);
});

function fPuzzles({ size, givens, regions, cages = [] }, more = {}) {
  const cells = [...givens].map((digit, cell) => ({
    ...(digit !== "." && { value: parseInt(digit, 17), given: true }),
    ...(regions && { region: regions.charCodeAt(cell) - 97 }),
  }));
  const name = (cell) => `R${Math.floor(cell / size) + 1}C${(cell % size) + 1}`;
  const data = {
    size,
    grid: Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size)),
    killercage: cages.map(({ sum, cells }) => ({ value: String(sum), cells: cells.map(name) })),
    ...more,
  };
  return `https://f-puzzles.com/?load=${compressToBase64(JSON.stringify(data))}`;
}

test("f-puzzles links are read with their rules, and so are our own", () => {
  for (const kind of ["6x6", "16x16", "diagonal", "jigsaw", "killer"]) {
    const text = seeds[`${kind} easy`];
    const { diagonals } = readText(text);
    const rules = { "diagonal+": diagonals, "diagonal-": diagonals, ruleset: "The usual." };
    expect(read(`Try ${fPuzzles(readText(text), rules)} today`)).toEqual([
      textOf({ ...readText(text), text: "The usual." }),
    ]);
    expect(read(`http://a.test/sudoku/open?puzzle=${text.replaceAll(".", "0")}&auto=1`)).toEqual([
      text,
    ]);
  }
});

test.each([
  ["4x5:zzzzzn", /20 × 20/],
  [JSON.stringify({ ...KILLER, size: 6 }), /36 characters, not 81/],
  [JSON.stringify({ givens: CLASSIC, diagonals: true }), /size is from 4 to 16/],
  [JSON.stringify(KILLER).slice(0, -9), /not valid JSON/],
  [rowsOf(SIX).slice(1).join("\n"), /5 rows, not 6/],
  [grid(SMALL.replace(/\d/, "7"), " "), /not one of its 4 digits/],
])("what cannot be played is refused by name: %#", (text, message) => {
  expect(read(text)).toEqual([expect.stringMatching(message)]);
});
