// Usage: npm run conformance:techniques -- DATA_FOLDER
// Runs single techniques on the positions of HoDoKu's regression library.
import { toCells } from "../packages/sudoku/src/board/puzzle.ts";
import { simpleChains } from "../packages/sudoku/src/logic/chains/simple-chains.ts";
import { apply, toStep } from "../packages/sudoku/src/logic/finding.ts";
import { Grid } from "../packages/sudoku/src/logic/grid.ts";
import { LADDER } from "../packages/sudoku/src/logic/ladder.ts";
import { hiddenSingles, nakedSingles } from "../packages/sudoku/src/logic/patterns/singles.ts";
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
  ["Unique rectangle 1 to 4", /^060[0-3]-1/, ["unique-rectangle"], false],
  ["Unique rectangle 5", /^0604-1/, ["unique-rectangle"], false],
  ["BUG+1", /^0610/, ["bug"], false],
];

/** One finder makes all of these, and gives only its easiest chain, so it is applied repeatedly. */
const CHAINS: [name: string, codes: RegExp][] = [
  ["X-chain", /^0701/],
  ["XY-chain", /^0702/],
  ["Remote pairs", /^0703/],
  ["Continuous nice loop", /^0706/],
  ["Discontinuous nice loop", /^0707/],
  ["Alternating inference chain", /^0708/],
];

/** What the teacher has no technique for. It reaches such eliminations by other ones. */
const LACKING: [name: string, codes: RegExp][] = [
  ["Finned and sashimi Swordfish and Jellyfish", /^03[12][12]/],
  ["Franken and mutant fish", /^03[3-6]/],
  ["Colouring", /^050/],
  ["Unique rectangle 1 to 5, with candidates missing", /^060[0-4]-2/],
  ["Unique rectangle 6, hidden and avoidable rectangles", /^060[5-8]/],
  ["Grouped loops and chains", /^07(09|1[01])/],
  ["W-Wing", /^0803/],
  ["Almost locked sets, Death Blossom", /^090/],
  ["Sue de Coq", /^1101/],
  ["Templates", /^120/],
];

const cellAt = (row: string, col: string) => (Number(row) - 1) * 9 + Number(col) - 1;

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
      grid.strike(cellAt(row!, col!), Number(digit));
    }
    return { code, grid, eliminations, expected: [...eliminations, ...placements] };
  });

type Case = (typeof cases)[number];

const casesOf = (codes: RegExp) => cases.filter(({ code }) => codes.test(code));

function isFound({ code, grid, expected }: Case, finders: Technique[]): boolean {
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

/** Whether chains and singles, one after another, make all the expected eliminations. Changes the grid. */
function isReached({ grid, eliminations }: Case): boolean {
  const stands = ([digit, row, col]: string) => {
    const cell = cellAt(row!, col!);
    return grid.values[cell] === Number(digit) || (grid.digits[cell]! & (1 << Number(digit))) !== 0;
  };
  while (eliminations.some(stands)) {
    // A cell or a digit that is down to one candidate breaks the chains through it, until it is placed.
    const next = nakedSingles(grid, 1)[0] ?? hiddenSingles(grid, 1)[0] ?? simpleChains(grid)[0];
    if (!next) return false;
    apply(grid, next);
  }
  return eliminations.length > 0;
}

console.log("Found as one step, with the expected effect:");
console.table(
  FAMILIES.map(([family, codes, finders, required]) => {
    const own = casesOf(codes);
    const found = own.filter((one) => isFound(one, finders)).length;
    if (required && found < own.length) process.exitCode = 1;
    return { family, cases: own.length, found, required };
  }),
);
console.log("Reached by one or more chains, with nothing but singles between them:");
console.table(
  CHAINS.map(([family, codes]) => {
    const own = casesOf(codes);
    return { family, cases: own.length, reached: own.filter(isReached).length };
  }),
);
console.log("Not among the techniques:");
console.table(LACKING.map(([family, codes]) => ({ family, cases: casesOf(codes).length })));

const listed = [...FAMILIES, ...CHAINS, ...LACKING].map(([, codes]) => codes);
const unlisted = cases.filter(({ code }) => !listed.some((codes) => codes.test(code)));
if (unlisted.length > 0) {
  console.error(
    `No family has the codes ${[...new Set(unlisted.map(({ code }) => code))].join(", ")}`,
  );
  process.exitCode = 1;
}
