import type { Shape } from "../geometry/shape.ts";
import { needsCandidates, setName } from "../logic/step.ts";
import type { Step } from "../variants/logic/techniques.ts";
import { areaOf, bandsOf, CELL, curveOf, headOf, outlinePath, shutOut } from "./step-geometry.ts";

/** What is drawn of a step, and where. Unless `whole`, its units and cells only tell where to look. */
export function partsOf(step: Step, shape: Shape, digits: readonly number[], whole = true) {
  const cellAt = ({ row, col }: { row: number; col: number }) => row * shape.size + col;
  const units = step.units.filter(({ role }) => whole || role === "base");

  function outlinedCells(): Step["cells"] {
    // Sets have their outlines, and chains and colours their marked notes.
    const isPlain = !step.links[0]?.within && !step.technique.endsWith("colouring");
    const inSets = step.sets?.flatMap((set) => set.cells.map(cellAt)) ?? [];
    const isOutlined = (cell: Step["cells"][number]) =>
      cell.role === "pivot" || (isPlain && !inSets.includes(cellAt(cell)));
    if (whole) return step.cells.filter(isOutlined);
    if (units.length > 0) return [];
    const pivots = step.cells.filter(({ role }) => role === "pivot");
    return pivots.length > 0 ? pivots : step.cells.filter(({ role }) => role !== "witness");
  }

  const struck = step.eliminations.map((mark) => ({ ...mark, role: "struck" }));
  const notes = needsCandidates(step) ? [...step.candidates, ...struck] : [];
  const isDirected = step.chains.length > 0 || step.links[0]?.within !== undefined;

  return {
    units: units.map((unit) => ({ d: areaOf(unit, shape), role: unit.role })),
    cells: outlinedCells(),
    ...shutOut(step, shape, digits),
    sets: (step.sets ?? []).map(({ cells }, index) => ({
      name: setName(index),
      colour: `colour-${(index % 4) + 1}`,
      // Sets may share cells, so each outline lies a little further in.
      outline: outlinePath(cells.map(cellAt), shape.size, 0.04 + (index % 2) * 0.03),
      // A label sits on the corner of each cell, as a set's cells need not touch.
      corners: cells.map(
        ({ row, col }) => [Math.max(13, col * CELL), Math.max(13, row * CELL)] as const,
      ),
    })),
    bands: bandsOf(step.links, shape),
    // Within one cell there is no room for an arrow, and the marked notes say it already.
    links: step.links
      .filter(({ from, to }) => new Set([...from, ...to].map(cellAt)).size > 1)
      .map((link) => ({
        curve: curveOf(link, shape),
        head: isDirected && headOf(link, shape),
        strong: link.strong,
      })),
    // A candidate with several roles is drawn once, in the last of them.
    notes: [...new Map(notes.map((note) => [cellAt(note) * 17 + note.digit, note])).values()],
    // A large digit would cover the notes that a chain runs through, so there the note itself is marked.
    placesInNotes: step.links.length > 0,
  };
}
