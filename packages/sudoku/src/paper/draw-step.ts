// A step as figures that lie over its board, for the app and for paper alike.
import { cellName } from "../geometry/cells.ts";
import type { Figure } from "../geometry/figures.ts";
import { notesGrid } from "../geometry/notes-grid.ts";
import type { Shape } from "../geometry/shape.ts";
import { type AnyStep, type Candidate, needsCandidates } from "../logic/step.ts";
import {
  areaOf,
  bandsOf,
  CELL,
  curveOf,
  headOf,
  outlinePath,
  pointOf,
  shutOut,
} from "./step-geometry.ts";
import { type Palette, stepPainter } from "./step-painter.ts";

type Place = { row: number; col: number };

function outlinedCells({ cells, links, sets = [], technique }: AnyStep): AnyStep["cells"] {
  // Sets have their outlines, and chains and colours their marked notes.
  const isPlain = !links[0]?.within && !technique.endsWith("colouring");
  const inSets = sets.flatMap((set) => set.cells.map(cellName));
  const isCrossed = (role: string) => role === "helper" && technique === "clue-hidden-single";
  return cells.filter(
    (cell) =>
      cell.role === "pivot" ||
      (isPlain && !inSets.includes(cellName(cell)) && !isCrossed(cell.role)),
  );
}

/** The clues that a step rests on, each outlined like a unit to look at. */
const litClues = ({ clues = [] }: AnyStep, { size }: Shape, palette: Palette): Figure[] =>
  clues.map(({ cells }) => {
    const own = new Set(cells.map(({ row, col }) => row * size + col));
    return stepPainter(palette).unit(outlinePath([...own], size, 0.03), "base");
  });

/** A step's figures that go under the clues' marks, and its marked notes, which no mark may hide. */
export const aroundMarks = (figures: Figure[]): [under: Figure[], over: Figure[]] => [
  figures.filter((figure) => !("figures" in figure)),
  figures.filter((figure) => "figures" in figure),
];

/** Only where to look for a step, without giving it away. */
export function drawWhere(step: AnyStep, shape: Shape, palette: Palette): Figure[] {
  const { units, cells, clues, links, technique } = step;
  const paint = stepPainter(palette);
  const bases = units.filter(({ role }) => role === "base");
  if (bases.length > 0) return bases.map((unit) => paint.unit(areaOf(unit, shape), unit.role));
  const isChain = links.length > 0 || technique === "what-if";
  if (clues && !isChain && technique !== "clue-single") return litClues(step, shape, palette);
  const pivots = cells.filter(({ role }) => role === "pivot");
  const shown = pivots.length > 0 ? pivots : cells.filter(({ role }) => role !== "witness");
  return shown.map(({ row, col, role }) => paint.spot(col * CELL, row * CELL, role));
}

export function drawStep(
  step: AnyStep,
  shape: Shape,
  digits: readonly number[],
  palette: Palette,
): Figure[] {
  const paint = stepPainter(palette);
  const cellOf = ({ row, col }: Place) => row * shape.size + col;
  const badge = (note: Candidate, role: string) =>
    paint.badge(note.digit, role, { ...pointOf(note, shape), scale: notesGrid(shape).scale });
  const { beams, crosses } = shutOut(step, shape, digits);
  const struck = step.eliminations.map((mark) => ({ ...mark, role: "struck" }));
  const notes = needsCandidates(step) ? [...step.candidates, ...struck] : [];
  const isDirected = step.chains.length > 0 || step.links[0]?.within !== undefined;

  const figures: Figure[] = [
    ...step.units.map((unit) => paint.unit(areaOf(unit, shape), unit.role)),
    ...litClues(step, shape, palette),
    ...outlinedCells(step).map(({ row, col, role }) => paint.spot(col * CELL, row * CELL, role)),
    paint.beam(beams),
    paint.cross(crosses.join("")),
    ...(step.sets ?? []).flatMap(({ cells }, index) => [
      // Sets may share cells, so each outline lies a little further in.
      paint.set(outlinePath(cells.map(cellOf), shape.size, 0.04 + (index % 2) * 0.03), index),
      // A label sits on the corner of each cell, as a set's cells need not touch.
      ...cells.flatMap(({ row, col }) =>
        paint.setLabel(Math.max(13, col * CELL), Math.max(13, row * CELL), index, shape.size),
      ),
    ]),
    paint.band(bandsOf(step.links, shape)),
    ...step.links
      // Within one cell there is no room for an arrow, and the marked notes say it already.
      .filter(({ from, to }) => new Set([...from, ...to].map(cellOf)).size > 1)
      .flatMap((link) => [
        paint.link(curveOf(link, shape), link.strong),
        paint.head(isDirected ? headOf(link, shape) : ""),
      ]),
    // A candidate with several roles is drawn once, in the last of them.
    ...new Map(
      notes.map((note) => [`${cellName(note)} ${note.digit}`, badge(note, note.role)]),
    ).values(),
    // A large digit would cover the notes that a chain runs through, so there the note itself is marked.
    ...step.placements.flatMap((placed) =>
      step.links.length > 0
        ? badge(placed, "placed")
        : paint.placement(placed.col * CELL, placed.row * CELL, placed.digit),
    ),
  ];
  return figures.filter((figure) => !("d" in figure) || figure.d !== "");
}
