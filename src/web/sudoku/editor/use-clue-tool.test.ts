import { loadSettersRules, variantOf } from "ninedots-sudoku/game";
import { beforeAll, expect, test, vi } from "vitest";
import { ref } from "vue";
import { CLUE_NAMES, holdsEverywhere } from "../rules/everywhere.ts";
import { draftWith, emptyDraft, finished } from "./draft-rules.ts";
import { useClueTool } from "./use-clue-tool.ts";
import { useDraft } from "./use-draft.ts";

const STORED = vi.hoisted(() => {
  const stored = ["12.......3......", "12.......3......-d-raaabaabbccdbccdd-k"];
  const text = JSON.stringify({ version: 1, enter: [], solver: stored, turn: null });
  vi.stubGlobal("localStorage", { getItem: () => text, setItem() {} });
  vi.stubGlobal("addEventListener", () => {});
  return stored;
});
vi.mock("../../offline/identity.ts", () => ({ signOuts: ref(0) }));
vi.mock("../../shell/errors.ts", () => ({ Refusal: Error }));
beforeAll(loadSettersRules);

function start(rule) {
  const draft = useDraft("enter");
  draft.puzzle.value = draftWith(emptyDraft(4), { clues: [], title: "A - b" });
  const tool = useClueTool(draft);
  tool.rule.value = rule;
  const drag = (...cells) => {
    cells.forEach((cell, at) => tool.pick(cell, at ? "add" : "only"));
    tool.lift();
  };
  const tap = (...cells) => cells.forEach((cell) => drag(cell));
  const keys = (...cells) => cells.slice(1).forEach((cell, at) => tool.stretch(cells[at], cell));
  const clues = () => variantOf(finished(draft.puzzle.value)).clues ?? [];
  return { draft, tool, drag, tap, keys, clues };
}

const LINE = [[0, 1, 5], [], { cells: [0, 1, 5] }];
const PAIR = [[5, 1], [], { cells: [5, 1] }];
/** The cells picked, the figures typed, and the clue that they make. */
const DRAWINGS = {
  whisper: [[0, 1], [], { cells: [0, 1], value: 2 }],
  "little-killer": [[9, 6], [1, 0], { cells: [12, 9, 6, 3], value: 10 }],
  sandwich: [[5, 9], [0], { cells: [1, 5, 9, 13], value: 0 }],
  quadruple: [[6, 9], [3, 1, 3], { cells: [5, 6, 9, 10], digits: [1, 3, 3] }],
  "one-of": [[2, 3], [4, 1, 2, 1], { cells: [2, 3], digits: [2, 4] }],
  ...{ "white-dot": PAIR, "black-dot": PAIR, x: PAIR, v: PAIR, greater: PAIR },
};

test.each(CLUE_NAMES.filter((rule) => !holdsEverywhere(rule)))(
  "%s is drawn by taps, by a drag and by keys, and one undo takes it back",
  (rule) => {
    const [cells, figures, clue] = DRAWINGS[rule] ?? LINE;
    for (const way of ["tap", "drag", "keys"]) {
      const editor = start(rule);
      const empty = editor.draft.puzzle.value;
      editor[way](...cells);
      for (const figure of figures) editor.tool.type(figure);
      expect(editor.clues()).toEqual([{ rule, ...clue }]);
      expect(variantOf(editor.draft.puzzle.value).title).toBe("A - b");
      editor.draft.undo();
      expect(editor.draft.puzzle.value).toBe(empty);
    }
  },
);

test("a drag fills in the cells that it skips, can go back, and ends its line", () => {
  const { drag, clues, tap, tool } = start("thermo");
  drag(0, 3, 7, 3);
  drag(7, 11);
  expect(clues().map(({ cells }) => cells)).toEqual([
    [0, 1, 2, 3],
    [7, 11],
  ]);
  tap(1);
  tool.remove();
  expect(clues()).toEqual([{ rule: "thermo", cells: [7, 11] }]);
});

test("a mark takes the place of another on its edge, and even that of odd in its cell", () => {
  const { tap, tool, clues } = start("x");
  tap(0, 1);
  tool.rule.value = "greater";
  tap(1, 0);
  tool.rule.value = "one-of";
  tap(8, 9);
  tool.setDigits([1, 3]);
  tool.save();
  tap(9);
  tool.setDigits([2, 4]);
  expect(clues()).toEqual([
    { rule: "greater", cells: [1, 0] },
    { rule: "one-of", cells: [8], digits: [1, 3] },
    { rule: "one-of", cells: [9], digits: [2, 4] },
  ]);
});

test("a draft from before there were clues opens with its steps", () => {
  const { puzzle, undo } = useDraft("solver");
  expect(puzzle.value).toBe(STORED[1]);
  undo();
  expect(puzzle.value).toBe(STORED[0]);
});

test("a draft with long words keeps no more steps than localStorage has room for", () => {
  const { puzzle, undo, canUndo } = useDraft("enter");
  for (let step = 0; step < 60; step++)
    puzzle.value = draftWith(emptyDraft(9), { text: `${step}`.padEnd(10_000, "x") });
  let steps = 0;
  for (; canUndo.value; steps++) undo();
  expect(steps).toBe(40);
});
