// Which rules a setter's words speak of, in English. This alone never makes a puzzle understood.
import type { ClueName } from "../../rules/clues/kind.ts";

const NEVER = /\b(not|cannot|never|no|different|differ)\b|n['’]t/;
const DENIED = /\b(not|no|without)\b|n['’]t|necessarily/;
const SAME = /same|repeat|identical|equal|different|see/;
const ALL_GIVEN = /\ball\b.{0,60}\b(given|shown|marked)|negative constraint/;

type Named = ClueName | "cage" | "disjoint";
type Test = (sentence: string) => boolean;
const has =
  (...patterns: RegExp[]): Test =>
  (sentence) =>
    patterns.every((pattern) => pattern.test(sentence));
const either =
  (...tests: Test[]): Test =>
  (sentence) =>
    tests.some((test) => test(sentence));
const allGiven =
  (marks: RegExp): Test =>
  (sentence) =>
    has(marks, ALL_GIVEN)(sentence) && !DENIED.test(sentence);

const TESTS = /* @__PURE__ */ (() =>
  ({
    cage: has(/cage|killer/),
    disjoint: has(/disjoint/),
    thermo: has(/thermo/),
    arrow: has(/arrow/),
    whisper: either(has(/whisper/), has(/line/, /differ/, /at least|or (more|greater)/)),
    renban: either(has(/renban/), has(/line/, /consecutive/, /any order/)),
    "region-sum": either(has(/region.sum/), has(/line/, /(same|equal) (sum|total)/, /box|region/)),
    palindrome: has(/palindrom/),
    between: has(/between.line|line.{0,120}between|between.{0,120}circle/),
    "white-dot": has(/kropki|white.{0,20}(dot|circle)/),
    "black-dot": has(/kropki|black.{0,20}(dot|circle)/),
    x: has(/\b(x|xv)\b/),
    v: has(/\b(v|xv)\b/),
    greater: has(/inequalit|greater.than|points? (to|at) the (small|low)/),
    "little-killer": either(has(/little killer/), has(/diagonal/, /sum|total/)),
    sandwich: has(/sandwich/),
    quadruple: either(has(/quad/), has(/circle/, /four|\b4\b|surround/)),
    different: has(/diagonal|sudoku x/),
    "one-of": has(/\b(odd|even)s?\b/),
    "anti-knight": either(has(/anti.?knight/), has(/knight/, NEVER, SAME)),
    "anti-king": either(has(/anti.?king/), has(/\bking/, NEVER, SAME)),
    "non-consecutive": either(
      has(/non.?consecutive/),
      has(/orthogonal|share an edge/, /(not|never|n['’]t) \w+ consecutive/),
    ),
    "all-dots": allGiven(/dots|kropki/),
    "all-xv": allGiven(/\b(x|v|xv)['’]?s?\b/),
  }) satisfies Record<Named, Test>)();

export const isNamedIn = (text: string, rule: Named): boolean =>
  text
    .toLowerCase()
    .split(/[.;\n]/)
    .some(TESTS[rule]);

/** Whether the words tell of a rule that changes what the usual clues, or the digits, mean. */
export const bendsClues = (text: string): boolean =>
  /\b(liars?|lying|wrogn|doublers?|halvers?|negators?|modifiers?|schr(o|ö|oe)dinger|slow|fog|mutant)\b/i.test(
    text,
  );

/** Whether the words say no more than that this is a Sudoku. */
export const saysNothing = (text: string): boolean =>
  /^\W{0,9}((normal|standard|classic|regular) (sudoku )?(rules )?(apply)?)?\W{0,9}$/i.test(
    `${text.trim().replace(/[.!]$/, "")} `,
  );
