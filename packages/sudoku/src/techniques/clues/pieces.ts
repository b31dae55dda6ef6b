// A puzzle's clues as hints see them: ties between two cells, and pieces that are reasoned about whole.
import { upTo } from "../../geometry/cells.ts";
import type { Relation } from "../../geometry/rule.ts";
import { perShape, type Shape } from "../../geometry/shape.ts";
import type { ClueTechnique } from "../../logic/clue-techniques.ts";
import type { LitClue, MarkInference } from "../../logic/finding.ts";
import type { Tie, Ties } from "../../logic/ties.ts";
import type { Clues } from "../../rules/clues.ts";
import { CLUES } from "../../rules/clues/table.ts";
import { type Bonds, Knot } from "./knot.ts";
import { REASONING, unbroken } from "./reasoning.ts";
import { equalSums, type Side } from "./sums.ts";

/** Cells that are reasoned about together: a piece, or what the rule of 45 leaves. */
export interface Part extends Bonds {
  knot: Knot;
  lit?: LitClue;
  total?: MarkInference["total"];
}

/** A clue or a cage, or a stretch of a line. */
export interface Piece extends Part {
  lit: LitClue;
  /** What its argument is called as a step. */
  technique?: ClueTechnique;
  sides?: Side[];
}

export interface Pieces {
  /** Each clue, with its cells as the setter gave them. */
  clues: LitClue[];
  ties: Ties;
  /** For each clue, its ties. */
  tiesByClue: Tie[][];
  /** One for each clue that has cells and is more than an area. */
  whole: Piece[];
  /** Each three cells in a row on the longer lines whose neighbours alone are tied. */
  stretches: Piece[];
  cages: Piece[];
}

const tables = /* @__PURE__ */ new WeakMap<Relation, Uint32Array[]>();

function partnersBy(allows: Relation, size: number, backwards: boolean, differ: boolean) {
  if (!tables.has(allows)) tables.set(allows, []);
  const digits = upTo(size + 1);
  const goWith = (a: number, b: number) =>
    a > 0 && b > 0 && !(differ && a === b) && (backwards ? allows(b, a) : allows(a, b));
  return (tables.get(allows)![4 * size + 2 * +backwards + +differ] ??= Uint32Array.from(
    digits,
    (own) => digits.reduce((all, other) => all | (+goWith(own, other) << other), 0),
  ));
}

function tiesOf(clues: Clues, clue: number, shape: Shape): Tie[] {
  const [ties, whole] = [[] as Tie[], clues.clues[clue]!];
  CLUES[whole.rule].pairs?.(whole, clues, (first, second, allows) => {
    if (first === second) return;
    const table = (backwards: boolean) =>
      partnersBy(allows, shape.size, backwards, shape.sees(first, second));
    ties.push({ from: first, to: second, clue, rule: whole.rule, partners: table(false) });
    ties.push({ from: second, to: first, clue, rule: whole.rule, partners: table(true) });
  });
  return ties;
}

/** The ties that have both ends among some cells. */
export const tiesAmong = (ties: readonly Tie[], cells: readonly number[]): Tie[] =>
  ties.filter(({ from, to }) => cells.includes(from) && cells.includes(to));

export const cluesOn = ({ rules }: Shape) =>
  rules.find(({ name }) => name === "clues") as Clues | undefined;

/** The shape must have clues. */
export const piecesOf = /* @__PURE__ */ perShape((shape): Pieces => {
  const rule = cluesOn(shape)!;
  const clues = rule.clues.map(({ rule, cells }, index) => ({ rule, index, cells }));
  const tiesByClue = clues.map(({ index }) => tiesOf(rule, index, shape));
  const ties = upTo(shape.cellCount).map((): Tie[] => []);
  for (const tie of tiesByClue.flat()) ties[tie.from]!.push(tie);

  function pieceOf(lit: LitClue, more: Omit<Piece, "lit" | "cells" | "knot">): Piece {
    const bonds = { ...more, cells: [...new Set(lit.cells)] };
    return { ...bonds, lit, knot: new Knot(shape, [bonds]) };
  }

  const whole = rule.clues.flatMap((clue, index) => {
    const { pairs, brokenAt } = CLUES[clue.rule];
    if (clue.cells.length === 0 || !(pairs || brokenAt)) return [];
    const { technique, coversPairs, ...own } = REASONING[clue.rule] ?? {};
    const sides = own.sides?.(clue, shape, rule);
    const argument = technique
      ? (own.argument?.(clue, shape, rule) ?? (sides && equalSums(sides, shape)))
      : brokenAt && unbroken(clue, shape, rule);
    const ties = coversPairs ? [] : tiesByClue[index]!;
    return pieceOf(clues[index]!, { technique, argument, sides, ties });
  });

  const stretches = whole.flatMap(({ lit, ties }) =>
    lit.cells.slice(lit.cells.length > 3 ? 2 : 3).flatMap((_, at) => {
      const cells = lit.cells.slice(at, at + 3);
      const own = tiesAmong(ties, cells);
      return own.length > 2 ? pieceOf({ ...lit, cells }, { ties: own }) : [];
    }),
  );

  const cages = shape.cages.map(({ cells, sum }, index) => {
    const sides = [{ cells }, { cells: [], plus: sum }];
    const argument = equalSums(sides, shape);
    return pieceOf({ rule: "cage", index, cells }, { argument, sides, ties: [] });
  });
  return { clues, ties, tiesByClue, whole, stretches, cages };
});

/** A tie's clue. One that holds everywhere is shown by the cells that it is used on. */
export function litBy({ clues }: Pieces, ties: readonly Tie[]): LitClue {
  const lit = clues[ties[0]!.clue]!;
  if (lit.cells.length > 0) return lit;
  const [{ from, to }, ...others] = ties as [Tie, ...Tie[]];
  // As a path, which comes back to the middle between its arms.
  return { ...lit, cells: [to, from, ...others.flatMap((tie) => [tie.from, tie.to])] };
}
