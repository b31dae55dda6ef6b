import { expect, test } from "vitest";
import { readPackedLink, packedLink } from "../formats/links/packed-link.ts";
import frozen from "../game/fixtures/version-5.json";
import { extentOf, lineOf, positionOf, shapeOf, textOf } from "../game/index.ts";
import { lightnessOf } from "../geometry/colours.ts";
import { ALL_RULES, cluedPuzzle, LOCAL_RULES } from "../testing/clues.ts";
import { hint, toPages, toSvg, VariantReader } from "../variants/index.ts";

const EMPTY = { size: 9, givens: ".".repeat(81) };
const textsIn = (svg) => Array.from(svg.matchAll(/>([^<>]+)<\/text>/g), ([, text]) => text);
const leavesOf = (figures) => figures.flatMap((one) => (one.figures ? leavesOf(one.figures) : one));

test("frozen games of version 5 open, and come back from their links", () => {
  for (const game of frozen) {
    const position = positionOf(game);
    expect(lineOf(position.digits)).toMatch(/^12\.+$/);
    const link = packedLink(position, true);
    expect(link).toMatch(/^\/sudoku\/open#packed=[\w+$-]+$/);
    const reader = new VariantReader();
    const pasted = new TextEncoder().encode(`https://arcade.test${link}\n`);
    expect([...reader.push(pasted), ...reader.end()]).toMatchObject([{ puzzle: game.puzzle }]);
    expect(readPackedLink(link.slice(20, -9)).size).toBe(0);
  }
});

test("on grey paper no two rules look alike", () => {
  const alike = { cells: [0, 1] };
  const special = {
    "little-killer": { cells: [1, 9], value: 5 },
    sandwich: { cells: [0, 1, 2, 3, 4, 5, 6, 7, 8], value: 5 },
    quadruple: { cells: [0, 1, 9, 10], digits: [5] },
    "one-of": { ...alike, digits: [5] },
  };
  const pages = LOCAL_RULES.map(
    (rule) =>
      toPages([{ puzzle: { ...EMPTY, clues: [{ rule, ...(special[rule] ?? alike) }] } }])[0],
  );
  expect(pages.join().match(/#(?!(..)\1\1)[\da-f]{6}/g)).toBeNull();
  // Only black and white are left, so that two shades of one line do not count as different.
  const outlines = pages.map((page) => page.replace(/#(?!000000|ffffff)[\da-f]{6}/g, "grey"));
  expect(new Set(outlines).size).toBe(LOCAL_RULES.length);
});

test.each([4, 6, 9, 16])("every clue of a %d-grid is drawn with numbers, and spoken", (size) => {
  const { puzzle } = cluedPuzzle(size, size, { rules: ALL_RULES, count: 60 });
  expect(toSvg(puzzle)).not.toMatch(/NaN|undefined|Infinity/);
  const rule = shapeOf(textOf(puzzle)).rules.find(({ name }) => name === "clues");
  for (const cell of puzzle.clues.flatMap(({ cells = [] }) => cells)) {
    const keys = rule.phrasesAt(cell).map(([key]) => key);
    expect(keys.length).toBeGreaterThan(0);
  }
});

test("paper has the title, the setter's words and the rules that leave no mark", () => {
  const words = { title: "Knights", author: "Ann", text: "Go on. ".repeat(60) };
  const puzzle = { ...EMPTY, ...words, clues: [{ rule: "anti-knight" }] };
  for (const svg of [toSvg(puzzle), toPages([{ puzzle }], { perPage: 6 })[0]]) {
    const printed = textsIn(svg).join(" ");
    expect(printed).toContain("Knights · Ann");
    expect(printed).toContain(`${words.text}Equal digits are never a knight’s move apart.`);
  }
});

test("paper explains every clue, whatever the setter's words say", () => {
  const names = ["whisper", "white-dot", "all-dots", "some-dots", "cages"];
  const rules = Object.fromEntries(names.map((name) => [name, `[${name}]`]));
  const stated = (puzzle) =>
    textsIn(toPages([{ puzzle: { ...EMPTY, ...puzzle } }], { words: { rules } })[0])
      .join(" ")
      .match(/(?<=\[)[\w-]+/g);
  const whisper = { rule: "whisper", cells: [0, 1] };
  const dot = { rule: "white-dot", cells: [2, 3] };
  expect(stated({ clues: [whisper], text: "Mind the green line." })).toEqual(["whisper"]);
  expect(stated({ clues: [dot] })).toEqual(["white-dot", "some-dots"]);
  expect(stated({ clues: [dot, { rule: "all-dots" }] })).toEqual(["white-dot", "all-dots"]);
  const cages = [{ cells: [9, 10], sum: 5 }];
  expect(stated({ clues: [whisper], cages })).toEqual(["cages", "whisper"]);
  expect(stated({ clues: [dot], drawn: { shapes: [] }, text: "Dots add up to 7." })).toBeNull();
});

test("a step lies under the dot that it is about", () => {
  const clues = [{ rule: "black-dot", cells: [0, 1] }];
  const puzzle = { size: 4, givens: "1.34341221434321", clues };
  const elements = (svg) => svg.match(/<path[^>]*>/g);
  const [plain, lit] = [toSvg(puzzle), toSvg(puzzle, { step: hint(puzzle) })].map(elements);
  expect(lit.length).toBeGreaterThan(plain.length);
  expect(lit.at(-1)).toBe(plain.at(-1));
});

test("a stranger's drawing stays near the grid, shows in the dark, and hides no digit", () => {
  const shapes = [
    { kind: "box", x: 4, y: 4, w: 40, h: 40, fill: "#000000", over: true },
    { kind: "line", points: [-40, 0, 40, 9], colour: "#000000", width: 40 },
    { kind: "box", x: 0.5, y: 0.5, w: 1, h: 1, fill: "#000000" },
    { kind: "words", x: 2, y: 2, size: 0.3, text: "<a>", colour: "#000000" },
    { kind: "box", x: 1, y: 0.5, w: 0.2, h: 0.2, round: true, fill: "#000000" },
  ];
  const puzzle = { ...EMPTY, drawn: { shapes } };
  const shape = shapeOf(textOf(puzzle));
  expect(extentOf(shape).span).toBeLessThan(17.5);
  const inks = { paint: (_, onDark) => Math.round(lightnessOf(onDark)), thinnest: 0 };
  const [line, cell, words, dot, rim] = leavesOf(shape.rules[0].draw({ under: inks, over: inks }));
  expect([line.stroke < 120, cell.fill < 120, words.fill > 200]).toEqual([true, true, true]);
  expect([dot.fill, rim.stroke > 200]).toEqual([0, true]);
  expect(textsIn(toSvg(puzzle))).toEqual(["&lt;a&gt;"]);
});

test("a stranger's huge letters are pale, as digits lie on them", () => {
  const shapes = [{ kind: "words", x: 4, y: 4, size: 2, text: "M", colour: "#000000" }];
  const [rule] = shapeOf(textOf({ ...EMPTY, drawn: { shapes } })).rules;
  const [letter] = leavesOf(rule.draw({ under: { paint: lightnessOf, thinnest: 0 } }));
  expect(letter.fill).toBeGreaterThan(160);
});
