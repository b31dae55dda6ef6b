import { expect, test } from "vitest";
import { generate as generateClassic } from "../generator/to-order.ts";
import { findSolutions, generate } from "../variants/index.ts";
import { disguise } from "./disguise.ts";
import { KINDS } from "./kinds.ts";
import { kindOf, textOf, variantOf } from "./sudoku.ts";

function solvedOf(kind) {
  if (kind === "classic") return generateClassic({ level: "easy", seed: 1 });
  const { puzzle, solution } = generate({ kind, level: "easy", seed: 1 });
  return { puzzle: textOf(puzzle), solution };
}

test.each(KINDS)("a disguised %s is of that kind, and has just the disguised solution", (kind) => {
  const original = solvedOf(kind);
  const all = Array.from({ length: 30 }, (_, seed) => disguise(original, seed));
  for (const { puzzle, solution } of all) {
    expect([kindOf(puzzle), findSolutions(variantOf(puzzle))]).toEqual([kind, [solution]]);
  }
  // A killer has only 16 disguises, a puzzle with arrows or black dots only 8, and a
  // 4 × 4's solution may look the same in several.
  expect(new Set(all.map(({ solution }) => solution)).size).toBeGreaterThan(
    kind === "greater" ? 6 : /arrow|kropki/.test(kind) ? 7 : 10,
  );
  expect(disguise(original, 7)).toEqual(all[7]);
});
