import { deflateSync } from "node:zlib";
import fc from "fast-check";
import lz from "lz-string";
import { describe, expect, test } from "vitest";
import { piecesOf } from "../../board/layout.ts";
import { PuzzleReader } from "../../index.ts";
import { REFERENCE as P, REFERENCE_GRID, REFERENCE_SOLUTION } from "../../testing/reference.ts";
import { unpackLzString } from "./lz-string.ts";

const ZEROS = P.replaceAll(".", "0");
const SHORT = "8Z2O7q0TsUBR2DZdsoSR1ve3GE";
const SOLO = "8_5c2_4b7_2f9b4i1a7b2_3a5c9c4k8b7b1_7j3_6a4a";
const SPARSE = "85".padEnd(81, ".");
/** The player has put a 9 in the third cell, and noted 3 and 6 in the fourth. */
const PLAYED = `859${P.slice(3)}`;
const NOTES = Array.from(P, (_, cell) => (cell === 3 ? 0b100_1000 : 0));

function entries(text) {
  const reader = new PuzzleReader();
  return reader.push(text).concat(reader.end());
}
const read = (text) => entries(text).map((entry) => entry.puzzle ?? entry.code);

const gridOf = (puzzle, cell) => piecesOf(puzzle, 9).map((row) => [...row].map(cell));
function fPuzzles(more = {}, change = () => {}, puzzle = P) {
  const grid = gridOf(puzzle, (mark) => (mark === "." ? {} : { value: +mark, given: true }));
  change(grid);
  return lz.compressToBase64(JSON.stringify({ size: 9, grid, ...more }));
}
const BOXES = [0, 1, 2, 3, 4, 5, 6, 7, 8].map((box, _, nine) =>
  nine.map((at) => [3 * Math.floor(box / 3) + Math.floor(at / 3), 3 * (box % 3) + (at % 3)]),
);
function pad(more = "", puzzle = P, regions = BOXES) {
  const rows = gridOf(puzzle, (mark) => (mark === "." ? "" : `{v:${mark}}`));
  const code = lz.compressToBase64(
    `{id:'a',ce:[${rows.map((row) => `[${row}]`)}],re:${JSON.stringify(regions)}${more}}`,
  );
  return `https://sudokupad.app/scl${code}`;
}
function coach(more = {}) {
  const bytes = deflateSync(JSON.stringify({ gridSize: 9, givenDigits: ZEROS, ...more }));
  const bits = [...bytes].map((byte) => byte.toString(2).padStart(8, "0")).join("") + "0000";
  return `SCv7_32_${piecesOf(bits, 5).reduce((code, five) => code + parseInt(five, 2).toString(32), "")}`;
}
const pairs = (base, value) =>
  [...PLAYED]
    .map((mark, cell) =>
      value(+mark || 0, cell)
        .toString(base)
        .padStart(2, "0"),
    )
    .join("");
const wikiA = pairs(32, (d, cell) => (d ? (1 << d) + (P[cell] === "." ? 0 : 1) : NOTES[cell]));
const wikiB = pairs(36, (d, cell) =>
  d ? d + (P[cell] === "." ? 9 : 0) : NOTES[cell] && 18 + (NOTES[cell] >> 1),
);

test.each(
  Object.entries({
    "further parameters": `https://sudokuexchange.com/play/?s=${ZEROS}&d=3`,
    "a sentence": `Stuck on https://example.org/?level=2&p=${P}, any ideas?`,
    "a sentence's end": `Try https://example.org/?p=${P}.`,
    "cells at a sentence's end": `Try this one: ${ZEROS}.`,
    Markdown: `[https://example.org/${ZEROS}?a=b](https://example.org/${ZEROS}?a=b)`,
    HTML: `<a href="https://example.org/?a=1&amp;p=${ZEROS}&amp;b=2">today</a>`,
    "a solution beside it": `example.org/?solution=${REFERENCE_SOLUTION}&p=${ZEROS}`,
    "Sudoku Exchange, short": `(https://sudokuexchange.com/play/?s=${SHORT}&d=3).`,
    "sudoku.coach": `https://sudoku.coach/en/play/${ZEROS}`,
    "sudoku.coach, packed": `https://sudoku.coach/en/play/${coach()}`,
    "f-puzzles": `https://www.f-puzzles.com/?load=${fPuzzles({ title: "数独", arrow: [] })}`,
    "f-puzzles, escaped": `f-puzzles.com/?load=${encodeURIComponent(fPuzzles())}&x=1`,
    "f-puzzles' plain JSON": lz.decompressFromBase64(fPuzzles()),
    "a note in a cage": fPuzzles({ cage: [{ cells: [], value: "msgcorrect: Well done" }] }),
    "colours that add nothing": fPuzzles({}, ([row]) => (row[3].c = "#A8A8A8")),
    "colours in a link": `example.org/?p=${ZEROS}&colours=${"003".padEnd(81, "0")}`,
    "written rules that add nothing": fPuzzles({ ruleset: "Normal rules apply." }),
    "SudokuPad, from f-puzzles": `**https://sudokupad.app/fpuzzles${fPuzzles()}**`,
    "SudokuPad's own": pad(",ca:[{v:'title: It\\'s, [fun]'}],l:[]"),
    "SudokuPad's compact": `https://sudokupad.app/scf${SHORT}*tSix*aMax`,
    "a Solo ID": `3x3:${SOLO}`,
    "a link to Solo": `https://example.org/js/solo.html#3x3dx%3A${SOLO}`,
    "plain cells beside a link": `${P} from https://sudokupad.app/abc123defg`,
    "a link as a grid's title": `https://sudokupad.app/abc123defg\n${REFERENCE_GRID}`,
    "a grid under its own link": `${pad()}\n${REFERENCE_GRID}`,
    "a grid above its own link": `${REFERENCE_GRID}${pad()}`,
  }),
)("reads %s", (_, text) =>
  expect(entries(text)).toEqual([{ puzzle: P, line: expect.any(Number) }]),
);

test.each(
  Object.entries({
    Ninedots: `http://10.0.0.2:3000/sudoku/open?puzzle=${ZEROS}&digits=${PLAYED}&centre=${pairs(32, (_, cell) => NOTES[cell] >> 1)}`,
    "SudokuWiki, older": `https://www.sudokuwiki.org/sudoku.htm?bd=${wikiA}`,
    SudokuWiki: `https://www.sudokuwiki.org/sudoku.htm?bd=S9B${wikiB}`,
    "sudoku.coach": coach({
      userDigits: "009".padEnd(81, "0"),
      userCellCandidates: NOTES.join("-"),
    }),
    "f-puzzles": fPuzzles({}, ([row]) =>
      row.splice(2, 2, { value: 9 }, { centerPencilMarks: [3, 6] }),
    ),
  }),
)("progress from %s is kept apart from the givens", (_, text) => {
  expect(entries(text)).toMatchObject([{ puzzle: P, progress: { digits: PLAYED, centre: NOTES } }]);
});

test.each([
  ["killer cages", fPuzzles({ killercage: [{ cells: ["R1C1"], value: "8" }] })],
  ["anti-knight", fPuzzles({ antiknight: true })],
  ["zipper lines", fPuzzles({ zipperline: [{}] })],
  ["jigsaw", fPuzzles({}, ([row]) => ([row[2].region, row[3].region] = [1, 0]))],
  ["anti-knight", fPuzzles({ ruleset: "No repeats a knight's move apart." }, undefined, SPARSE)],
  ["killer cages", pad(",ca:[{ce:[[0,0],[0,1]],v:13}]")],
  ["drawn clues", pad(",l:[{wp:[[0,0],[2,9]],c:#0}]")],
  ["anti-king", pad(",metadata:{antiking:t}")],
  ["written rules", pad(",ca:[{v:'rules: Primes may not touch'}]", SPARSE)],
  ["diagonal", `https://sudokupad.app/scf${SHORT}*x`],
  ["thermometer", coach({ givenConstraints: [{ type: "thermometer" }] })],
  ["diagonal", `https://www.sudokuwiki.org/SudokuX.aspx?bd=${ZEROS}`],
  ["diagonal", `3x3x:${SOLO}`],
  ["no boxes", pad("", P, [])],
  ["coloured cells", coach({ givenDigits: SPARSE, colours: ["grey"], givenColours: "0-0-0" })],
  ["coloured cells", fPuzzles({}, ([row]) => (row[3].c = "#A8A8A8"), SPARSE)],
  [
    "thermometer",
    JSON.stringify({ givenDigits: ZEROS, givenConstraints: [{ type: "thermometer" }] }),
  ],
  ["anti-knight", lz.decompressFromBase64(fPuzzles({ antiknight: true }))],
  ["anti-king", fPuzzles({ cage: [{ cells: [], value: "antiking: true" }] })],
  ["jigsaw", `https://example.org/?p=${ZEROS}&regions=aab`],
])("the rule %s is refused by name (%#)", (rule, text) => {
  expect(entries(text)).toMatchObject([{ code: "other-rule", params: { rule } }]);
});

test.each([
  ["link-id", "https://sudokupad.app/abc123defg"],
  ["link-id", "See sudoku.coach/en/s/Ab12 for more"],
  ["link-id", "https://f-puzzles.com/?id=y6abcdef"],
  ["link-id", "3x3db#529619113385357"],
  ["other-size", "2x3:b3_1a5d4c2b6_6b5c2d5a1_6b"],
  ["other-size", coach({ gridSize: 6, givenDigits: "0".repeat(36) })],
  ["bad-link", `https://f-puzzles.com/?load=${fPuzzles().slice(0, -20)}`],
  ["bad-link", `https://sudokuexchange.com/play/?s=${SHORT.slice(1)}`],
  ["bad-link", `https://example.org/?p=${ZEROS.slice(1)}&d=3`],
  ["bad-link", coach().slice(0, -9)],
  ["bad-link", `https://sudokumaker.app/?puzzle=${fPuzzles().slice(0, 30)}`],
  ["bad-link", `3x3:${SOLO}b`],
  ["link-too-large", fPuzzles({ title: "a".repeat(2 ** 20) })],
  ["link-too-large", coach({ title: "a".repeat(2 ** 24) })],
])("%s (%#)", (code, text) => expect(read(text)).toEqual([code]));

test("in a list of links, one with only an id is reported in its place", () => {
  const id = "https://sudokupad.app/abc123defg";
  expect(read([id, pad(), id, pad()].join("\n"))).toEqual(["link-id", P, "link-id", P]);
});

describe("properties", () => {
  const text = fc
    .array(
      fc.oneof(fc.constantFrom("a", "ab", "abcabc".repeat(50)), fc.string({ unit: "binary" })),
      { size: "medium" },
    )
    .map((pieces) => pieces.join(""));

  test("what lz-string packs is unpacked", () => {
    const pack = fc.constantFrom(lz.compressToBase64, lz.compressToEncodedURIComponent);
    fc.assert(fc.property(text, pack, (plain, packed) => unpackLzString(packed(plain)) === plain));
  });

  test("a link with a character changed never makes the reader throw", () => {
    const link = fc.constantFrom(fPuzzles(), pad(), coach(), `S9B${wikiB}`, `3x3:${SOLO}`);
    fc.assert(
      fc.property(link, fc.nat(), fc.constantFrom(..."0aZ/+_"), (whole, place, mark) => {
        const at = place % whole.length;
        return read(whole.slice(0, at) + mark + whole.slice(at + 1)).length > 0;
      }),
      { numRuns: 500 },
    );
  });
});
