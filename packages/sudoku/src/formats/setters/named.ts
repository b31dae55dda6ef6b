// Which rules a setter's words speak of, in English. This alone never makes a puzzle understood.
import type { Clue, ClueName } from "../../rules/clues/kind.ts";

const NEVER = /\b(not|cannot|never|no|different|differ)\b|n['’]t/;
const DENIED = /\b(not|no|without)\b|n['’]t|necessarily/;
const SAME = /same|repeat|identical|equal|different|see/;
const ALL_GIVEN = /\ball\b.{0,60}\b(given|shown|marked)|negative constraint/;
const [DOTS, X, V] = [/dots|kropki/, /\b(x|xv)['’]?s?\b/, /\b(v|xv)['’]?s?\b/];
/** Rules that are often set, and that the engine lacks. */
const FOREIGN =
  /\b(entrop(y|ic)|modular|zippers?|clones?|index(ing|ers?)|skyscrapers?|x-sums?|lockout|nabner|parity lines?|double arrows?|magic squares?|snakes?|pentominoe?s?|yin.?yang|battlefield|numbered rooms?|taxicab)\b/;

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
const saysAllGiven: Test = (sentence) => ALL_GIVEN.test(sentence) && !DENIED.test(sentence);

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
    // To give all dots of one colour, or all Xs alone, is another rule.
    "all-dots": (sentence) =>
      saysAllGiven(sentence) &&
      DOTS.test(sentence) &&
      sentence.includes("black") === sentence.includes("white"),
    "all-xv": (sentence) => saysAllGiven(sentence) && has(X, V)(sentence),
  }) satisfies Record<Named, Test>)();

const sentencesIn = (text: string) => text.toLowerCase().split(/[.;\n]/);

export const isNamedIn = (text: string, rule: Named): boolean =>
  sentencesIn(text).some(TESTS[rule]);

/** A rule that the words plainly state, and that these clues do not hold. */
export function ruleBeyond(text: string, clues: readonly Clue[]): string | undefined {
  const lacks = (name: ClueName) => !clues.some(({ rule }) => rule === name);
  const ruleIn = (sentence: string) => {
    if (/knight/.test(sentence) && lacks("anti-knight")) return "knight's moves";
    if (/\bking\b/.test(sentence) && lacks("anti-king")) return "king's moves";
    const isBeyond =
      (DOTS.test(sentence) && lacks("all-dots")) ||
      (either(has(X), has(V))(sentence) && lacks("all-xv")) ||
      (/\ball possible\b/.test(sentence) && lacks("all-dots") && lacks("all-xv"));
    return isBeyond && saysAllGiven(sentence) ? "all marks are given" : FOREIGN.exec(sentence)?.[0];
  };
  return sentencesIn(text).map(ruleIn).find(Boolean);
}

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
