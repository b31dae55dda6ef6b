// Usage: npm run conformance:techniques -- DATA_FOLDER
// Runs single techniques on the positions of HoDoKu's regression library. A position counts if
// `findSteps`, on the teaching ladder, lists one step of its family with exactly the expected effect.
import { candidatesOf, findSteps, type Position, type Step, type Technique } from "ninedots-sudoku";
import { readLines } from "./lib/rated-bank.ts";

const TARGET = 1000;

const finned = (...names: string[]) =>
  names.flatMap((name) => [`finned-${name}`, `sashimi-${name}`] as Technique[]);
const TWO_LINKS: Technique[] = ["skyscraper", "two-string-kite", "turbot-fish"];
const RECTANGLES: Technique[] = ["unique-rectangle", "diagonal-rectangle", "incomplete-rectangle"];
const LOOPS: Technique[] = ["alternating-loop", "grouped-loop", "loop-with-sets"];
const CHAINS: Technique[] = ["alternating-chain", "grouped-chain", "chain-with-sets"];

/** The library's codes, the techniques that answer to them, and whether every case must be found. */
const FAMILIES: [name: string, codes: RegExp, techniques: Technique[], required?: true][] = [
  ["Full house", /^0000/, ["last-value"], true],
  ["Hidden single", /^0002/, ["hidden-single-box", "hidden-single-line"], true],
  ["Naked single", /^0003/, ["naked-single"], true],
  ["Pointing", /^0100/, ["pointing"], true],
  ["Claiming", /^0101/, ["claiming"], true],
  ["Locked pair and triple", /^011[01]/, ["naked-pair", "naked-triple"], true],
  ["Naked sets", /^020/, ["naked-pair", "naked-triple", "naked-quad"], true],
  ["Hidden sets", /^021/, ["hidden-pair", "hidden-triple", "hidden-quad"], true],
  ["Basic fish", /^030/, ["x-wing", "swordfish", "jellyfish"], true],
  ["Finned and sashimi fish", /^03[12].$/, finned("x-wing", "swordfish", "jellyfish"), true],
  ["Siamese fish", /^03[12].1/, finned("swordfish", "jellyfish")],
  ["Franken and mutant fish", /^03[3-6]/, []],
  ["Skyscraper, kite, turbot fish", /^040[013]/, TWO_LINKS],
  ["Empty rectangle", /^0402/, [...TWO_LINKS, "grouped-strong-links"]],
  ["Dual kite and empty rectangle", /^040[45]/, [...TWO_LINKS, "grouped-strong-links"]],
  ["Colouring", /^050/, ["simple-colouring", "multi-colouring"]],
  ["Unique rectangle 1 to 6", /^060[0-5]/, RECTANGLES],
  ["Hidden rectangle", /^0606/, ["hidden-rectangle"]],
  ["Avoidable rectangle", /^060[78]/, ["avoidable-rectangle"], true],
  ["BUG+1", /^0610/, ["bug"], true],
  ["X-chain", /^0701/, ["x-chain"]],
  ["XY-chain", /^0702/, ["xy-chain"]],
  ["Remote pairs", /^0703/, ["remote-pairs"]],
  ["Continuous loop, grouped too", /^070[69]/, LOOPS],
  ["Discontinuous loop, grouped too", /^07(07|10)/, [...CHAINS, "discontinuous-loop"]],
  ["Alternating chain, grouped too", /^07(08|11)/, CHAINS],
  ["XY-Wing", /^0800/, ["xy-wing"], true],
  ["XYZ-Wing", /^0801/, ["xyz-wing"], true],
  ["W-Wing", /^0803/, ["w-wing"], true],
  ["ALS-XZ", /^0901/, ["als-xz"]],
  ["ALS-XY-Wing", /^0902/, ["als-xy-wing"]],
  ["ALS chain", /^0903/, ["als-chain"]],
  ["Death Blossom", /^0904/, ["death-blossom"]],
  ["Sue de Coq", /^1101/, ["sue-de-coq"]],
  ["Templates", /^120/, []],
];

/** A candidate is written as digit, row, column. */
const marksIn = (list = "") => list.match(/\d{3}/g) ?? ([] as string[]);

function effectOf({ eliminations, placements }: Step): string {
  const all = [...eliminations, ...placements];
  return String(all.map(({ digit, row, col }) => `${digit}${row + 1}${col + 1}`).sort());
}

const cases = readLines(process.argv[2], "techniques/reglib-1.3.txt")
  .filter((line) => line.startsWith(":"))
  .map((line) => {
    const [, code = "", , cells = "", deleted, eliminations, placements] = line.split(":");
    // A plus sign marks a digit that was placed, and not given.
    const filled = { puzzle: cells.replace(/\+\d/g, "."), digits: cells.replaceAll("+", "") };
    const notes = candidatesOf(filled).map((digits, cell) => {
      const place = `${Math.floor(cell / 9) + 1}${(cell % 9) + 1}`;
      return digits.filter((digit) => !marksIn(deleted).includes(digit + place));
    });
    const position: Position = { ...filled, notes };
    const expected = String([...marksIn(eliminations), ...marksIn(placements)].sort());
    return { code, position, expected };
  });

function isFound({ code, position, expected }: (typeof cases)[number], techniques: Technique[]) {
  const stepsOf = (technique: Technique) => findSteps(position, technique, { ladder: "teaching" });
  // In these positions the pattern only nearly holds.
  if (code.endsWith("-x")) return techniques.every((one) => stepsOf(one).length === 0);
  return techniques.some((one) => stepsOf(one).some((step) => effectOf(step) === expected));
}

const rows = FAMILIES.map(([family, codes, techniques, required]) => {
  const own = cases.filter(({ code }) => codes.test(code));
  const found = own.filter((one) => isFound(one, techniques)).length;
  if (required && found < own.length) process.exitCode = 1;
  return { family, cases: own.length, found };
});
console.table(rows);

const sum = (column: "cases" | "found") => rows.reduce((all, row) => all + row[column], 0);
console.log(`${sum("found")} of ${cases.length} found; the target is ${TARGET}.`);
if (sum("cases") !== cases.length) console.error("Some codes are in no family, or in two.");
if (sum("cases") !== cases.length || sum("found") < TARGET) process.exitCode = 1;
