// How each technique for clues is found, and what it rates beside the classic ones that feel as hard.
// Levels, and what a seed generates, depend on the figures up to 4.0.
import type { ClueTechnique } from "../../logic/clue-techniques.ts";
import type { Finding, Rung } from "../../logic/finding.ts";
import type { Grid } from "../../logic/grid.ts";
import type { ClueName } from "../../rules/clues/kind.ts";
import { argued, loneDigits, partnerless } from "./direct.ts";
import type { Search } from "./found.ts";
import { clueHiddenSingles, clueSingles } from "./glance.ts";
import { optionsOf } from "./options.ts";
import { piecesOf } from "./pieces.ts";
import { REASONING } from "./reasoning.ts";
import { totals } from "./totals.ts";
import { blockers, clashes, crowders, heldDigits, trappedDigits, unfitting } from "./ways.ts";
import { whatIfs } from "./what-if.ts";

/** A row with no search is a rule's own argument. */
type Row = readonly [tenths: number, technique: ClueTechnique, search?: Search];

const listRows = (): Row[] => [
  [16, "clue-single", clueSingles],
  [17, "clue-hidden-single", clueHiddenSingles],
  [18, "marked-digits"],
  [24, "pair-digits", loneDigits],
  [24, "greater-sign"],
  [24, "thermo-room"],
  [24, "quadruple-digits"],
  [24, "whisper-sides"],
  [25, "pair-fit", partnerless],
  [25, "renban-run"],
  [25, "arrow-sum"],
  [25, "diagonal-sum"],
  [25, "between-ends"],
  [27, "region-total"],
  [27, "sandwich-crusts"],
  [27, "clue-fit", unfitting([1, 4])],
  [29, "clue-digit", heldDigits],
  [33, "clue-clash", clashes("touching", [2, 4])],
  [35, "clue-in-unit", trappedDigits],
  [36, "crowded-unit", crowders],
  [37, "clue-blocked", blockers],
  [41, "clue-fit", unfitting([5, 12])],
  [43, "clue-clash", clashes("all", [2, 7])],
  [45, "clue-total", totals],
  [50, "what-if", whatIfs({ longest: 5 })],
  [72, "what-if", whatIfs({})],
  [72, "what-if", whatIfs({ deep: true })],
  [72, "what-if", whatIfs({ deep: true, withTotals: true })],
];

const ROWS = /* @__PURE__ */ listRows();

/** The rungs that clues of these rules add to a puzzle's ladders. */
export function clueRungsOf(rules: readonly ClueName[]): Rung[] {
  if (rules.length === 0) return [];
  const own = rules.map((rule) => REASONING[rule]?.technique);
  return ROWS.filter(([, technique, search]) => search || own.includes(technique)).map(
    ([tenths, technique, search = argued(technique)]) => {
      function find(grid: Grid, wanted: number): Finding[] {
        const all: Finding[] = [];
        for (const found of search({
          grid,
          options: optionsOf(grid),
          pieces: piecesOf(grid.shape),
        }))
          if (all.push({ ...found, technique, tenths }) >= wanted) break;
        return all;
      }
      return { techniques: [technique], tenths, find, teachingOnly: technique === "what-if" };
    },
  );
}
