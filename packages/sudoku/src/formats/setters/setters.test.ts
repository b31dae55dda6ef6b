import lz from "lz-string";
import { describe, expect, test } from "vitest";
import { piecesOf } from "../../board/layout.ts";
import { cellsByPart, boxesOf, SIZES, upTo } from "../../geometry/cells.ts";
import { puzzleLink, startOf } from "../../game/index.ts";
import { PuzzleReader } from "../../index.ts";
import { Random } from "../../puzzle/random.ts";
import { ALL_RULES, cluedPuzzle, dug } from "../../testing/clues.ts";
import { REFERENCE, REFERENCE_SOLUTION } from "../../testing/reference.ts";
import { countSolutions, readText, solve, textOf, VariantReader } from "../../variants/index.ts";
import { toFPuzzles, toSudokuPad } from "../../variants/index.ts";

function entriesOf(input, reader = new VariantReader()) {
  const text = typeof input === "string" ? input : JSON.stringify(input);
  return reader.push(text).concat(reader.end());
}
function read(input) {
  const [entry, ...more] = entriesOf(input);
  expect(more).toEqual([]);
  return entry.puzzle ? readText(entry.puzzle) : entry.message;
}
const dataIn = (link) =>
  JSON.parse(lz.decompressFromBase64(decodeURIComponent(link.replace(/.*?(load=|app\/scl)/, ""))));
const withoutNote = (link) => ({ ...dataIn(link), ninedots: undefined });

const WORDS = {
  title: "It's “数独” (1) — ＃2",
  author: "A-t[b] ~ \\",
  text: 'One "rule".\n100% \u2028…',
};
const DRAWN = {
  shapes: [
    { kind: "line", points: [0.5, 0.5, 2.5, 0.5], colour: "#ff0000", width: 0.25 },
    { kind: "box", x: 2, y: 1.5, w: 0.5, h: 0.25, fill: "#00ff00", angle: 45, over: true },
    { kind: "words", x: -0.5, y: 1.5, text: "A b", size: 0.5, colour: "#0000ff", over: true },
  ],
  solution: "1234341221434321",
};
const BLANK = { size: 4, givens: ".".repeat(16) };

describe.each([toFPuzzles, toSudokuPad])("%o", (write) => {
  test("every rule, size and word reads back the same", () => {
    const seen = new Set();
    for (let seed = 0; seed < 52; seed++) {
      const size = SIZES[seed % SIZES.length];
      const { puzzle, solution } = cluedPuzzle(seed, size, { count: 6, percent: 80 });
      const cages = [{ sum: parseInt(solution[0], 17) + parseInt(solution[1], 17), cells: [1, 0] }];
      const more = [{}, WORDS, { cages, diagonals: true }, { drawn: { ...DRAWN, solution } }];
      const variant = { ...puzzle, ...more[seed % 4] };
      for (const { rule } of puzzle.clues) seen.add(rule);
      expect(entriesOf(`Try ${write(variant)}.`)).toEqual([{ puzzle: textOf(variant), line: 1 }]);
    }
    expect([...seen].sort()).toEqual([...ALL_RULES].sort());
  });

  test("a drawing is in the program's own fields", () => {
    const variant = { ...BLANK, title: "Mine", drawn: DRAWN };
    const { drawn, title } = read(withoutNote(write(variant)));
    expect([drawn, title]).toMatchObject([DRAWN, "Mine"]);
  });

  test("our note is not believed once the rest has been edited", () => {
    const data = dataIn(write({ ...BLANK, cages: [{ sum: 3, cells: [0, 1] }] }));
    const edited = JSON.stringify({ ...data, ninedots: `1${data.ninedots.slice(1)}` });
    expect(read(edited).givens).toBe(BLANK.givens);
  });
});

test.each(ALL_RULES)("%s is written in each program's own terms", (rule) => {
  const { puzzle, solution } = cluedPuzzle(3, 6, { rules: [rule], count: 3 });
  const variant = dug(puzzle, solution, countSolutions, new Random(1));
  expect(solve(read(withoutNote(toFPuzzles(variant))))).toBe(solution);
  const fromPad = read(withoutNote(toSudokuPad(variant)));
  expect(fromPad.drawn?.solution ?? solve(fromPad)).toBe(solution);
});

test("a link holds nothing that the program's own decoder trips over", () => {
  const dots = [
    [0, 1],
    [1, 0],
  ].map((cells) => ({ rule: "black-dot", cells }));
  expect(dataIn(toFPuzzles({ ...BLANK, clues: dots })).ratio).toEqual([
    { cells: ["R1C1", "R1C2"] },
  ]);
  const clues = [{ rule: "one-of", cells: [0], digits: [1, 2, 3, 5, 8, 9] }];
  expect(dataIn(toSudokuPad({ size: 9, givens: REFERENCE, clues })).overlays).toMatchObject([
    { text: " 123589 " },
  ]);
});

const SOLUTION = DRAWN.solution;
const place = (cell) => [cell >> 2, cell & 3];
const centre = (cell) => place(cell).map((at) => at + 0.5);
/** With these givens, only a rule that puts r1c1 below r1c2 leaves one solution. */
const GIVENS = "..343412..434321";
const pad = (more, metadata) => ({
  cells: upTo(4).map((row) => upTo(4).map((at) => ({ value: +GIVENS[4 * row + at] || undefined }))),
  regions: cellsByPart(boxesOf(4), 4).map((cells) => cells.map(place)),
  metadata,
  ...more,
});
const lineOn = (color, ...cells) => ({ lines: [{ color, wayPoints: cells.map(centre) }] });
const bulbOn = (cell) => ({
  underlays: [
    { center: centre(cell), width: 0.8, height: 0.8, rounded: true, backgroundColor: "#CFCFCF" },
  ],
});
const THERMO = { ...lineOn("#CFCFCF", 0, 1), ...bulbOn(0) };
const dotAt = (center, backgroundColor) => ({
  overlays: [
    { center, width: 0.3, height: 0.3, rounded: true, backgroundColor, borderColor: "#000" },
  ],
});
const sign = (text, center, angle) => ({ overlays: [{ center, text, angle }] });

test.each([
  ["thermo", pad(THERMO)],
  ["thermo", pad({ ...THERMO, underlays: [bulbOn(0), bulbOn(0)].flatMap((one) => one.underlays) })],
  ["thermo", pad(THERMO, { rules: "Ordinary thermometers." })],
  ["thermo", pad(THERMO, { rules: "温度計", solution: SOLUTION })],
  ["white-dot", pad(dotAt([0.5, 2], "#FFF"))],
  ["white-dot", pad(dotAt([0.5, 2], "#FFF"), { rules: "Not all white dots are given." })],
  ["v", pad(sign("V", [0.5, 2]))],
  ["greater", pad(sign("<", [0.5, 1]))],
  ["greater", pad(sign(">", [0.5, 1], 180))],
  ["renban", pad(lineOn("#f0f", 1, 2), { rules: "Renban lines." })],
  ["whisper", pad(lineOn("#0f0", 0, 5), { rules: "Along a line, digits differ by at least 3." })],
  ["sandwich", pad(sign("5", [0.5, -0.5]), { rules: "Sandwich sums." })],
])("SudokuPad's drawing of %s is understood (%#)", (rule, data) => {
  const variant = read(data);
  expect([variant.clues.map((clue) => clue.rule), solve(variant)]).toEqual([[rule], SOLUTION]);
});

test.each(
  Object.entries({
    "the solution breaks it": pad(THERMO, { solution: "2134341212434321" }),
    "nothing names it or bears it out": pad(THERMO, { rules: "Grey shapes hold primes." }),
    "a line that no word explains": pad(lineOn("#0f0", 0, 5), { solution: SOLUTION }),
    "one shape is left over": pad({ ...THERMO, ...sign("?", [2, 2]) }, { solution: SOLUTION }),
    "it leaves two solutions": pad({ ...lineOn("#CFCFCF", 2, 3), ...bulbOn(2) }),
    "a rule is only in the words": pad(
      {},
      { rules: "The first row is lucky.", solution: SOLUTION },
    ),
    "the words change its meaning": pad(THERMO, { rules: "Thermometers, with doublers." }),
    "the words add a rule that is lacking": pad(THERMO, { rules: "Thermometers. Global entropy." }),
    "they add one about a knight": pad(THERMO, { rules: "Thermos. A knight's moves add up to 5." }),
    "all dots of one colour are given": pad(dotAt([0.5, 2], "#FFF"), {
      rules: "All possible white dots are given.",
      solution: SOLUTION,
    }),
    "all Vs are given": pad(sign("V", [0.5, 2]), { rules: "A V is 5. All Vs are given." }),
    "there is fog": pad({ ...THERMO, foglight: [[0, 0]] }),
  }),
)("a puzzle is drawn only if %s", (_, data) => {
  const variant = read(data);
  expect(variant.drawn.shapes).toHaveLength(
    [data.lines, data.underlays, data.overlays].filter(Boolean).length,
  );
  expect(variant.drawn.solution).toBe(data.metadata?.solution);
  expect(() => solve(variant)).toThrow(expect.objectContaining({ code: "other-rule" }));
});

test("a rule that is only in the words is taken if the puzzle then has one solution", () => {
  const { puzzle, solution } = cluedPuzzle(1, 6, { rules: ["anti-knight"], count: 1 });
  const { givens } = dug(puzzle, solution, countSolutions, new Random(1));
  const data = withoutNote(toSudokuPad({ size: 6, givens, regions: puzzle.regions }));
  const saying = (rules) => read({ ...data, metadata: { rules } });
  expect(saying("Cells a knight's move apart cannot hold the same digit.").clues).toEqual(
    puzzle.clues,
  );
  expect(saying("A knight visits each 1.").drawn).toEqual({ shapes: [] });
});

test("SudokuPad's disjoint groups are read from its flag, its cages or its words, and once", () => {
  const groups = [0, 1, 4, 5].map((first) => [0, 2, 8, 10].map((step) => first + step));
  const cages = groups.map((cells) => ({ cells: cells.map(place), unique: true, hidden: true }));
  const cells = piecesOf("1234341221434321", 4).map((row) => [...row].map((value) => ({ value })));
  const forms = [
    pad({ global: ["disjoint"] }),
    pad({ global: ["disjoint"], cages }),
    pad({ cells }, { rules: "Disjoint groups." }),
  ];
  for (const form of forms)
    expect(read(form).clues).toEqual(groups.map((cells) => ({ rule: "different", cells })));
});

test("a Windoku has its windows from any program, and a compact link keeps its words", () => {
  const steps = [0, 1, 2, 9, 10, 11, 18, 19, 20];
  const clues = [10, 14, 46, 50].map((first) => ({
    rule: "different",
    cells: steps.map((step) => first + step),
  }));
  expect(read(".Windoku").clues).toEqual(clues);
  expect(read(`https://www.sudokuwiki.org/windoku.aspx?bd=${REFERENCE}`).clues).toEqual(clues);
  expect(read("https://sudokupad.app/scf8Z2O7q0TsUBR2DZdsoSR1ve3GE*wtSix%20of%20us*aMax")).toEqual({
    ...{ size: 9, givens: REFERENCE, clues },
    ...{ title: "Six of us", author: "Max" },
  });
});

test("a link keeps its rules beside its own givens or its solution", () => {
  const variant = { size: 9, givens: REFERENCE, clues: [{ rule: "greater", cells: [0, 1] }] };
  for (const link of [toFPuzzles(variant), toSudokuPad(variant)]) {
    const lines = [REFERENCE, REFERENCE_SOLUTION].flatMap((cells) => [
      `${link}\t${cells}`,
      `${link},${cells}`,
      `"${cells}","${link}"`,
      `${cells},${link}`,
    ]);
    for (const line of lines) expect(read(line)).toEqual(variant);
    const other = `.${REFERENCE.slice(1)}`;
    expect(read(`${other} ${link}`)).toEqual({ size: 9, givens: other });
  }
});

const fPuzzles = (more, cell = {}) => ({
  size: 4,
  grid: upTo(4).map((row) => upTo(4).map((at) => (row + at ? {} : cell))),
  ...more,
});
const maker = (...constraints) => ({
  formatVersion: "1.5.0",
  puzzle: {
    cells: Array(16).fill({}),
    constraints: [{ type: 1, regions: boxesOf(4) }, ...constraints],
  },
});
const coach = (type, cells, parameters, settings) => ({
  gridSize: 4,
  givenDigits: "0".repeat(16),
  givenConstraints: [{ type, settings, segments: [{ cells, parameters }] }],
});
const iss = (text) => `.Shape~4x4${text}`;

test.each([
  [
    { rule: "thermo", cells: [5, 1] },
    fPuzzles({ thermometer: [{ lines: [["R2C2", "R1C2"]] }] }),
    maker({ type: 300, thermometers: [[5, 1]] }, { type: 13, disabled: true }),
    coach("thermometer", [5, 1]),
    iss(".Thermo~r2c2~R1C2"),
  ],
  [
    { rule: "black-dot", cells: [5, 9] },
    maker({ type: 201, clues: [{ edge: 13, value: 2 }] }),
    coach("ratio", [5, 9], { ratio: 2 }),
    iss("\n.BlackDot~R2C2~R3C2"),
  ],
  [{ rule: "v", cells: [5, 6] }, maker({ type: 202, clues: [{ edge: 10, value: 5 }] })],
  [{ rule: "greater", cells: [1, 0] }, coach("greaterLess", [0, 1]), iss(".GreaterThan~R1C2~R1C1")],
  [
    { rule: "little-killer", cells: [2, 5, 8], value: 7 },
    fPuzzles({ littlekillersum: [{ cell: "R0C4", direction: "DL", value: "7" }] }),
    maker({ type: 500, clues: [{ outerCell: 4, diagonal: 1, value: 7 }] }),
    coach("littleKiller", [[3, -1]], { positive: true, value: 7 }),
    iss(".LittleKiller~7~R1C3"),
  ],
  [
    { rule: "sandwich", cells: [4, 5, 6, 7], value: 0 },
    maker({ type: 501, clues: [{ outerCell: 17, value: 0 }] }),
    coach("sandwich", [], { side: "right", index: 1, value: 0 }),
    iss(".Sandwich~0~R2"),
  ],
  [
    { rule: "quadruple", cells: [1, 2, 5, 6], digits: [1, 1] },
    maker({ type: 303, clues: [{ corner: 7, digits: [1, 1] }] }),
    coach("quadruple", [1], { digits: "11" }),
    iss(".Quad~R1C2~1~1"),
  ],
  [
    { rule: "one-of", cells: [0], digits: [1, 2] },
    fPuzzles({}, { givenPencilMarks: [1, 2] }),
    iss(".~R1C1_1_2"),
  ],
])("each program's %j is read", (clue, ...forms) => {
  for (const form of forms) expect(read(form)).toEqual({ ...BLANK, clues: [clue] });
});

test.each([
  ["zipper lines", 1, fPuzzles({ zipperline: [{ lines: [["R1C1", "R1C2"]] }] })],
  ["pill arrows", 3, fPuzzles({ arrow: [{ cells: ["R1C1", "R1C2"], lines: [["R1C2", "R2C2"]] }] })],
  ["other differences", 2, fPuzzles({ difference: [{ cells: ["R1C1", "R1C2"], value: "2" }] })],
  ["all black dots are given", 0, fPuzzles({ negative: ["ratio"] })],
  ["slow thermometers", 2, maker({ type: 300, slow: true, thermometers: [[0, 1]] })],
  ["Mine", 0, maker({ type: 1000, definition: { name: "Mine" } })],
  ["modular line", 1, coach("modularLine", [0, 1, 2])],
  ["skyscrapers", 2, iss(".Skyscraper~C2~3~1")],
  ["lines of modulus 3 (teal)", 1, iss(".Modular~3~R1C1~R1C2~R1C3")],
  ["global entropy", 0, iss(".GlobalEntropy")],
])("%s is drawn only, and named in the text", (name, shapes, data) => {
  const { drawn, text } = read(data);
  expect([drawn.shapes.length, text]).toEqual([shapes, `Further rules: ${name}.`]);
});

test("a stranger's drawing stays plain and within limits", () => {
  const odd = {
    center: [1e9, "x"],
    width: 2,
    height: 2,
    backgroundColor: "url(//a.test/x)",
    text: "<b>".repeat(99),
  };
  expect(read(pad({ overlays: [odd] })).drawn.shapes).toMatchObject([
    { x: 0, y: 40, fill: "#aaaaaa80" },
    { text: "<b>".repeat(99).slice(0, 200) },
  ]);
  expect(read(pad({ overlays: Array(1501).fill(odd) }))).toMatch(/3000 shapes at most/);
  expect(read(pad({}, { rules: "a".repeat(10_001) }))).toMatch(/up to 10000 characters/);
  expect(read(iss(".Regex~abc~R1C1"))).toMatch(/cannot be played here: Regex/);
  expect(read(".Or.~R1C2_1.~R1C1_1.End")).toMatch(/cannot be played here: Or/);
  expect(read({ ...BLANK, clues: [{ rule: "zipper" }] })).toMatch(/cannot be played here: zipper/);
});

test("a stranger's words lose their control characters, and data may lie only so deep", () => {
  const words = { title: "A\u001b[1m\0", author: "B\nC", ruleset: "One\r\nTwo\u009b!" };
  expect(read(fPuzzles(words))).toMatchObject({
    title: "A [1m",
    author: "B C",
    text: "One\nTwo !",
  });
  const start = JSON.stringify(fPuzzles({ ninedots: `${BLANK.givens}-d` })).slice(0, -1);
  const deep = `${start},"x":${"[".repeat(50_000)}${"]".repeat(50_000)}}`;
  expect(read(lz.compressToBase64(deep))).toMatch(/damaged/);
});

test("a field that only describes a program's puzzle is passed over, and a flag is not", () => {
  const describing = { remarks: "checked", version: 3, tags: ["easy"], rating: { stars: 2 } };
  for (const data of [fPuzzles({}), pad({}), coach("thermometer", [5, 1])]) {
    expect(read({ ...data, ...describing })).toEqual(read(data));
    for (const flag of [true, "true", 1, [0]])
      expect(read({ ...data, antiqueen: flag }).text).toBe("Further rules: antiqueen.");
  }
});

test("any value in any place of a program's data gives a puzzle or a message", () => {
  const { puzzle } = cluedPuzzle(2, 4, { count: 30 });
  const whole = [toFPuzzles, toSudokuPad].map((write) =>
    withoutNote(write({ ...puzzle, drawn: DRAWN })),
  );
  const others = [
    maker({ type: 409, lines: [[0, 1]] }, { type: 2002, params: [{}], symbols: [[1, 1]] }),
    coach("quadruple", [1], { digits: "1" }),
  ];
  const random = new Random(1);
  const junk = [null, [], {}, [[]], -1, 99, 0.5, "", "R9C9", true, { toString: 1 }];
  for (let run = 0; run < 400; run++) {
    const spoil = (key, value) =>
      key && random.below(60) === 0 ? junk[random.below(junk.length)] : value;
    const code = lz.compressToBase64(JSON.stringify([...whole, ...others][run % 4], spoil));
    expect(entriesOf(run % 4 === 1 ? `scl${code}` : code).length).toBeLessThan(2);
  }
});

test("words of any characters survive our text, JSON and a link", () => {
  const variant = { ...BLANK, ...WORDS, drawn: DRAWN };
  const text = textOf(variant);
  const forms = [text, `Try ${text} now`, variant, [text], JSON.stringify(variant, null, 1)];
  for (const form of [...forms, `(http://a.test${puzzleLink(startOf(text), false)})`])
    expect(read(form)).toEqual(variant);
});

test("a classic puzzle keeps its title, except for the classic reader", () => {
  const link = toFPuzzles({ size: 9, givens: REFERENCE, title: "Mine" });
  expect(read(link).title).toBe("Mine");
  expect(entriesOf(link, new PuzzleReader())).toEqual([{ puzzle: REFERENCE, line: 1 }]);
  expect(read({ puzzle: REFERENCE, clues: 22 }).givens).toBe(REFERENCE);
  expect(dataIn(link).solution.join("")).toBe(REFERENCE_SOLUTION);
});

test("the solver's strings are one puzzle if they are wrapped, and several if each has a line", () => {
  const long =
    ".Thermo~R1C1~R1C2~R1C3.Thermo~R2C1~R2C2~R2C3.Thermo~R3C1~R3C2~R3C3.AntiKing.~R9C9_1";
  expect(entriesOf(`${long}\n${long}\n${REFERENCE}`)).toMatchObject([
    { line: 1 },
    { line: 2 },
    { line: 3 },
  ]);
  expect(read(long.replaceAll(".", "\n."))).toEqual(read(`https://a.test/?q=${long}`));
  expect(read(`${"j<<<<<<<<".repeat(8)}3<0<<<<<<`).cages.at(-1)).toEqual({
    sum: 3,
    cells: [72, 73],
  });
});

test("candidates are the puzzle, unless the lone ones settle it", () => {
  const marks = (givens) =>
    [...givens]
      .map((given) =>
        given === "." ? "12345678." : "123456789".replace(new RegExp(`[^${given}]`, "g"), "."),
      )
      .join("");
  expect(read(marks(REFERENCE))).toEqual({ size: 9, givens: REFERENCE });
  expect(read(marks("1".padEnd(81, "."))).clues).toHaveLength(80);
});

test("the saved games of Solo and KSudoku are read", () => {
  const save =
    "SAVEFILE:41:Puzzles\nGAME    :4:Solo\nPARAMS  :3:2x2\nDESC    :9:a1d2b3d3a\nMOVE    :6:R0,0,4";
  expect(read(save)).toEqual(read("2x2:a1d2b3d3a"));
  const xml = (kind) =>
    `<ksudoku><game had-help="0"><graph order="4" type="sudoku" specific-type="${kind}"/><values>_b__c___________</values></game></ksudoku>`;
  expect(read(xml("Plain")).givens).toBe(".2..1".padEnd(16, "."));
  expect(read(xml("Aztec"))).toMatch(/cannot be played here: Aztec/);
});
