import { membersOf, sizeOf } from "../../geometry/bits.ts";
import { upTo } from "../../geometry/cells.ts";
import { IN_BOX } from "../../geometry/shape.ts";
import type { Finding } from "../../logic/finding.ts";
import type { Grid } from "../../logic/grid.ts";
import { type Scene, Shortest } from "../../logic/scene.ts";

/** A larger one is harder to see than the chains that do its work. */
const MOST_CELLS = 5;

interface Choice {
  cells: number[];
  digits: number;
}

function choicesOf(grid: Grid, cells: readonly number[], most = Infinity): Choice[] {
  const choices: Choice[] = [{ cells: [], digits: 0 }];
  for (const cell of cells.filter((one) => grid.count(one) > 1)) {
    const grown = choices
      .filter((choice) => choice.cells.length < most)
      .map((choice) => ({
        cells: [...choice.cells, cell],
        digits: choice.digits | grid.digits[cell]!,
      }));
    choices.push(...grown);
  }
  return choices.slice(1);
}

/**
 * Where a line crosses a box, two cells have the candidates 1234. Another cell of the line has 12,
 * and another of the box 34. None of the four digits can repeat among the four cells, so each is
 * used: 1 and 2 leave the rest of the line, 3 and 4 the rest of the box.
 */
export function sueDeCoq(scene: Scene): Finding[] {
  const { grid } = scene;
  const shortest = new Shortest(scene, MOST_CELLS);
  const { shape } = grid;
  const units = upTo(shape.units.length);
  const boxes = units.filter((unit) => shape.sideOf(unit) === IN_BOX);
  for (const line of units.filter((unit) => !boxes.includes(unit))) {
    for (const box of boxes) {
      const crossing = shape.cellsAt(line, shape.shared(line, box));
      for (const core of choicesOf(grid, crossing, shortest.limit - 2)) {
        if (core.cells.length > 1 && sizeOf(core.digits) >= core.cells.length + 2)
          tryCore(grid, core, [line, box], shortest);
      }
    }
  }
  return shortest.findings;
}

function tryCore(grid: Grid, core: Choice, [line, box]: [number, number], kept: Shortest): void {
  const beside = (unit: number, taken: number[] = []) =>
    grid.shape.units[unit]!.filter((cell) => !core.cells.includes(cell) && !taken.includes(cell));
  /** How many of the core's digits some cells must take. */
  const gain = ({ cells, digits }: Choice) => cells.length - sizeOf(digits & ~core.digits);
  const longest = kept.limit - core.cells.length - 1;
  const armsIn = (unit: number) =>
    choicesOf(grid, beside(unit), longest).filter((arm) => gain(arm) > 0);
  const spare = sizeOf(core.digits) - core.cells.length;
  const inBox = armsIn(box);

  for (const a of armsIn(line)) {
    for (const b of inBox) {
      if ((a.digits & b.digits & core.digits) !== 0 || gain(a) + gain(b) !== spare) continue;
      const helpers = [...a.cells, ...b.cells];
      const strikes = [
        ...grid.marks(beside(line, a.cells), a.digits | (core.digits & ~b.digits)),
        ...grid.marks(beside(box, b.cells), b.digits | (core.digits & ~a.digits)),
      ];
      const cells = [...core.cells, ...helpers];
      kept.offer("sue-de-coq", strikes, cells.length, () => ({
        digits: membersOf(core.digits),
        units: { base: [line, box] },
        cells: { pattern: core.cells, helper: helpers },
        marks: {
          pattern: grid.marks(core.cells, ~a.digits & ~b.digits),
          "colour-1": grid.marks([...core.cells, ...a.cells], a.digits),
          "colour-2": grid.marks([...core.cells, ...b.cells], b.digits),
        },
        sets: [a, b],
      }));
    }
  }
}
