// Usage: npm run conformance:techniques -- DATA_FOLDER
// Runs single techniques on the positions of HoDoKu's regression library.
import { toCells } from "../packages/sudoku/src/board/puzzle.ts";
import { toStep } from "../packages/sudoku/src/logic/finding.ts";
import { Grid } from "../packages/sudoku/src/logic/grid.ts";
import { LADDER } from "../packages/sudoku/src/logic/ladder.ts";
import type { Candidate, Step, Technique } from "ninedots-sudoku";
import { readLines } from "./lib/rated-bank.ts";

/** The library's codes, the finders that answer to them, and whether every case must be found. */
const FAMILIES: [name: string, codes: RegExp, finders: Technique[], required: boolean][] = [
  ["Full house", /^0000/, ["last-value"], true],
  ["Hidden single", /^0002/, ["hidden-single-box"], true],
  ["Naked single", /^0003/, ["naked-single"], true],
  ["Pointing", /^0100/, ["pointing"], true],
  ["Claiming", /^0101/, ["claiming"], true],
  ["Locked pair and triple", /^011[01]/, ["naked-pair", "naked-triple"], true],
  ["Naked sets", /^020/, ["naked-pair", "naked-triple", "naked-quad"], true],
  ["Hidden sets", /^021/, ["hidden-pair", "hidden-triple", "hidden-quad"], true],
  ["Basic fish", /^030/, ["x-wing", "swordfish", "jellyfish"], true],
  ["XY-Wing", /^0800/, ["xy-wing"], true],
  ["XYZ-Wing", /^0801/, ["xyz-wing"], true],
  ["Skyscraper, kite, turbot fish", /^040[0134]/, ["skyscraper"], false],
  ["Empty rectangle", /^040[25]/, ["skyscraper"], false],
  ["Finned and sashimi X-Wing", /^03[12]0/, ["skyscraper"], false],
  ["Unique rectangle 1 to 5", /^060[0-4]-1/, ["unique-rectangle"], false],
  ["The same, with candidates missing", /^060[0-4]-2/, ["unique-rectangle"], false],
  ["BUG+1", /^0610/, ["bug"], false],
];

const named = (candidates: Candidate[]) =>
  candidates.map(({ digit, row, col }) => `${digit}${row + 1}${col + 1}`);

const cases = readLines(process.argv[2], "techniques/reglib-1.3.txt")
  .filter((line) => line.startsWith(":"))
  .map((line) => {
    const [, code = "", , cells = "", ...lists] = line.split(":");
    const [deleted = [], eliminations = [], placements = []] = lists.map(
      (list): string[] => list.match(/\d{3}/g) ?? [],
    );
    const grid = Grid.of(toCells(cells.replaceAll("+", "")));
    for (const [digit, row, col] of deleted) {
      grid.strike((Number(row) - 1) * 9 + Number(col) - 1, Number(digit));
    }
    return { code, grid, expected: [...eliminations, ...placements] };
  });

function isFound({ code, grid, expected }: (typeof cases)[number], finders: Technique[]): boolean {
  const steps = LADDER.filter(([technique]) => finders.includes(technique))
    .flatMap(([, find]) => find(grid, Infinity))
    .map(toStep);
  if (code.endsWith("-x")) return steps.length === 0;
  // The library counts as one step what is here one for each unit (locked sets) or chain (duals).
  const keyOf = (step: Step, i: number) =>
    /^011/.test(code) ? JSON.stringify(step.cells) : /^040[45]/.test(code) ? step.digits[0] : i;
  const effects = new Map<unknown, string[]>();
  steps.forEach((step, i) => {
    const own = named([...step.eliminations, ...step.placements]);
    effects.set(keyOf(step, i), [...(effects.get(keyOf(step, i)) ?? []), ...own]);
  });
  return [...effects.values()].some((all) =>
    /^040[45]/.test(code)
      ? expected.every((effect) => all.includes(effect))
      : [...new Set(all)].sort().join() === [...expected].sort().join(),
  );
}

console.table(
  FAMILIES.map(([family, codes, finders, required]) => {
    const own = cases.filter(({ code }) => codes.test(code));
    const found = own.filter((one) => isFound(one, finders)).length;
    if (required && found < own.length) process.exitCode = 1;
    return { family, cases: own.length, found, required };
  }),
);
const others = cases.filter(({ code }) => !FAMILIES.some(([, codes]) => codes.test(code)));
console.log(`${others.length} cases of other families are not run.`);
