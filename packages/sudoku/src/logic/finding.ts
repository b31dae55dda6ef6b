import { membersOf } from "../geometry/bits.ts";
import { placeOf } from "../geometry/cells.ts";
import type { AreaKind } from "../geometry/rule.ts";
import type { Shape } from "../geometry/shape.ts";
import { cellOf, digitOf, type Grid } from "./grid.ts";
import type {
  AnyStep,
  Arithmetic,
  Candidate,
  CandidateRole,
  CellRole,
  Inference,
  Link,
  StepVariant,
  UnitRole,
} from "./step.ts";
import { type AnyTechnique, type Technique, TENTHS } from "./techniques.ts";

/**
 * The interface of every technique: what it finds in a grid, the preferred finding first. It may
 * stop once it has `wanted` findings.
 */
export type Finder = (grid: Grid, wanted: number) => Finding[];

/** Techniques that a ladder tries together, and what the easiest of them rates. */
export interface Rung {
  techniques: readonly AnyTechnique[];
  tenths: number;
  find: Finder;
  /** No puzzle is rated by it. */
  teachingOnly?: boolean;
}

/** A step in the form that rating needs. The pattern is worked out only if someone asks. */
export interface Finding {
  technique: AnyTechnique;
  tenths: number;
  /** The mark to place; or 0, and then there are marks to strike. */
  placement: number;
  strikes: readonly number[];
  /** To be called while the grid is still as it was. */
  describe(): Pattern;
}

export interface MarkInference extends Omit<Inference<AreaKind>, keyof Candidate> {
  mark: number;
}

/** Why a link holds; a number is a unit. */
type Why = "cell" | "sight" | number | { set: number } | { clue: number };

export type LitClue = Omit<Required<AnyStep>["clues"][number], "cells"> & {
  cells: readonly number[];
};

/** The drawable part of a step, in unit, cell and mark numbers. */
export interface Pattern {
  variant?: StepVariant;
  digits: number[];
  units?: Partial<Record<UnitRole, number[]>>;
  cells: Partial<Record<CellRole, number[]>>;
  marks?: Partial<Record<CandidateRole, number[]>>;
  links?: (readonly [from: readonly number[], to: readonly number[], strong: boolean, why?: Why])[];
  sets?: { cells: number[]; digits: number }[];
  chains?: MarkInference[][];
  arithmetic?: Arithmetic;
  clues?: LitClue[];
  ways?: number[][];
}

export function placing(
  technique: Technique,
  placement: number,
  describe: () => Pattern,
  added = 0,
): Finding {
  return { technique, tenths: TENTHS[technique] + added, placement, strikes: [], describe };
}

export function striking(
  technique: Technique,
  strikes: readonly number[],
  describe: () => Pattern,
  added = 0,
): Finding {
  return { technique, tenths: TENTHS[technique] + added, placement: 0, strikes, describe };
}

/** A finding with the keys that break ties between equal ratings, lowest first. */
export type Ranked = readonly [Finding, ...keys: number[]];

export function inOrder(ranked: Ranked[]): Finding[] {
  ranked.sort((a, b) => {
    let difference = a[0].tenths - b[0].tenths;
    for (let i = 1; difference === 0 && i < a.length; i++) {
      difference = (a[i] as number) - (b[i] as number);
    }
    return difference;
  });
  return ranked.map(([finding]) => finding);
}

export function apply(grid: Grid, { placement, strikes }: Finding): void {
  if (placement !== 0) grid.place(cellOf(placement), digitOf(placement));
  for (let i = 0; i < strikes.length; i++) grid.strike(cellOf(strikes[i]!), digitOf(strikes[i]!));
}

export const candidateAt = (mark: number, size: number): Candidate => ({
  ...placeOf(cellOf(mark), size),
  digit: digitOf(mark),
});

function withRoles<Role extends string, Item>(
  groups: Partial<Record<Role, number[]>> = {},
  convert: (id: number) => Item,
): (Item & { role: Role })[] {
  return (Object.keys(groups) as Role[]).flatMap((role) =>
    [...new Set(groups[role])].map((id) => ({ ...convert(id), role })),
  );
}

function withinOf(why: Why, shape: Shape): Link<AreaKind>["within"] {
  if (typeof why === "string") return { kind: why };
  if (typeof why === "number") return shape.nameOf(why);
  return "set" in why ? { kind: "set", index: why.set } : { kind: "clue", index: why.clue };
}

export function stepOn(shape: Shape, finding: Finding): AnyStep {
  const pattern = finding.describe();
  const { variant = "plain", digits, units, cells, marks, links, chains, arithmetic } = pattern;
  const toCandidate = (mark: number) => candidateAt(mark, shape.size);
  return {
    technique: finding.technique,
    variant,
    rating: finding.tenths / 10,
    placements: finding.placement === 0 ? [] : [toCandidate(finding.placement)],
    eliminations: [...new Set(finding.strikes)].sort((a, b) => a - b).map(toCandidate),
    digits,
    units: withRoles(units, (unit) => shape.nameOf(unit)),
    cells: withRoles(cells, (cell) => placeOf(cell, shape.size)),
    candidates: withRoles(marks, toCandidate),
    links: (links ?? []).map(([from, to, strong, why]) => ({
      from: from.map(toCandidate),
      to: to.map(toCandidate),
      strong,
      ...(why !== undefined && { within: withinOf(why, shape) }),
    })),
    chains: (chains ?? []).map((chain) =>
      chain.map(({ mark, ...inference }) => ({ ...toCandidate(mark), ...inference })),
    ),
    ...(pattern.sets && {
      sets: pattern.sets.map((set) => ({
        cells: set.cells.map((cell) => placeOf(cell, shape.size)),
        digits: membersOf(set.digits),
      })),
    }),
    ...(arithmetic && { arithmetic }),
    ...(pattern.clues && {
      clues: pattern.clues.map((clue) => ({
        ...clue,
        cells: clue.cells.map((cell) => placeOf(cell, shape.size)),
      })),
    }),
    ...(pattern.ways && { ways: pattern.ways }),
  };
}
