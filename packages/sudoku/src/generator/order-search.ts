// Few puzzles have a Swordfish as their hardest step, so rating new ones until one does takes seconds.
// But nearly half of all fully dug puzzles bring the easier techniques to a halt. Each digit given away
// there leads to another halt, for a fraction of a new puzzle's cost, and each halt is a new chance
// that the wanted step is what comes next. Once it is, more givens take out whatever is harder.
import { nextFinding } from "../engine/rating-ladder.ts";
import { CELLS, upTo } from "../geometry/cells.ts";
import { apply } from "../logic/finding.ts";
import { Grid } from "../logic/grid.ts";
import { TENTHS } from "../logic/techniques.ts";
import type { Random } from "../puzzle/random.ts";
import { countCells } from "../solver/solve.ts";
import { crowding } from "./dig.ts";
import { fillGrid } from "./fill.ts";
import { countBlanks, givensByLine } from "./fits.ts";
import type { Recipe } from "./levels.ts";
import { meets, type Order } from "./order.ts";
import { orbitOf, type Symmetry } from "./symmetry.ts";

const ALL_CELLS = /* @__PURE__ */ upTo(CELLS);

/** How many digits are given away, in all, before a grid is left for a new one. */
const TRIES_PER_GRID = 60;

/** Digs in this order, a cell with its image, until no given can go. */
export function digOut(
  solution: Uint8Array,
  cells: number[],
  symmetry: Symmetry = "none",
): Uint8Array {
  const puzzle = solution.slice();
  for (const cell of cells) {
    const orbit = orbitOf(cell, symmetry);
    if (orbit.some((other) => other < cell)) continue;
    for (const member of orbit) puzzle[member] = 0;
    if (countCells(puzzle, 2) !== 1) for (const member of orbit) puzzle[member] = solution[member]!;
  }
  return puzzle;
}

export class OrderSearch {
  /** How often the ladder has been climbed until it halted. It measures work alike on every machine. */
  walks = 0;
  solution: Uint8Array = new Uint8Array(CELLS);
  private readonly order: Order;
  private readonly symmetry: Symmetry;
  private readonly random: Random;
  private readonly wantsFish: boolean;
  private triesLeft = 0;

  constructor(order: Order, symmetry: Symmetry, random: Random) {
    this.order = order;
    this.symmetry = symmetry;
    this.random = random;
    this.wantsFish = order.tenths[0] === TENTHS.swordfish || order.technique === "jellyfish";
  }

  /** Tries one new grid. What it gives meets the order and, if there is one, has the recipe's blanks. */
  attempt(recipe?: Recipe): Uint8Array | undefined {
    this.solution = fillGrid(this.random);
    this.triesLeft = this.wantsFish ? TRIES_PER_GRID / 2 : TRIES_PER_GRID;
    const cells = this.random.shuffled(ALL_CELLS);
    cells.sort((a, b) => Number(this.isSpared(b)) - Number(this.isSpared(a)));
    const dug = digOut(this.solution, cells, this.symmetry);
    const needy = this.explore(dug, Grid.of(dug), new Set());
    const puzzle = needy && this.soften(needy);
    return puzzle && recipe ? this.fillTo(puzzle, recipe) : puzzle;
  }

  /** A large fish needs a digit that is still open in most lines, so one digit is dug first and not given away. */
  private readonly isSpared = (cell: number): boolean =>
    this.wantsFish && this.solution[cell] === 1;

  /** Takes steps up to the order's, and says whether one was the order's. It goes on past that if asked. */
  private walk(grid: Grid, toTheEnd = false): boolean {
    const { order } = this;
    let met = false;
    let ceiling = order.tenths[0];
    this.walks++;
    for (let finding; (finding = nextFinding(grid, order.tenths[1])); apply(grid, finding)) {
      if (meets(order, finding.technique, finding.tenths)) {
        if (!toTheEnd) return true;
        met = true;
        ceiling = Math.max(ceiling, finding.tenths);
      } else if (finding.tenths > ceiling) break;
    }
    return met;
  }

  private withGiven(puzzle: Uint8Array, cell: number): Uint8Array {
    const fuller = puzzle.slice();
    for (const member of orbitOf(cell, this.symmetry)) fuller[member] = this.solution[member]!;
    return fuller;
  }

  private gapsIn(values: Uint8Array): number[] {
    return this.random.shuffled(ALL_CELLS.filter((cell) => values[cell] === 0));
  }

  /** The puzzle with enough more givens that the wanted step comes up. */
  private explore(puzzle: Uint8Array, grid: Grid, halts: Set<number>): Uint8Array | undefined {
    if (this.walk(grid)) return puzzle;
    const halt = grid.digits.reduce((hash, mask) => (Math.imul(hash, 31) + mask) | 0, 0);
    if (grid.blanks === 0 || halts.has(halt)) return undefined;
    halts.add(halt);
    const next = new Grid();
    for (const cell of this.gapsIn(grid.values)) {
      if (this.isSpared(cell)) continue;
      if (this.triesLeft-- <= 0) break;
      next.copyFrom(grid);
      for (const member of orbitOf(cell, this.symmetry)) {
        if (next.values[member] === 0) next.place(member, this.solution[member]!);
      }
      const found = this.explore(this.withGiven(puzzle, cell), next, halts);
      if (found) return found;
    }
    return undefined;
  }

  /** Adds givens until nothing harder is needed, passing over those that spoil the wanted step. */
  private soften(puzzle: Uint8Array): Uint8Array | undefined {
    let grid = Grid.of(puzzle);
    if (!this.walk(grid, true)) return undefined;
    for (const cell of this.gapsIn(grid.values)) {
      if (grid.values[cell] !== 0) continue;
      const fuller = this.withGiven(puzzle, cell);
      const further = Grid.of(fuller);
      if (this.walk(further, true)) [puzzle, grid] = [fuller, further];
    }
    return grid.blanks === 0 ? puzzle : undefined;
  }

  /** Puts givens into the sparsest lines until the blanks are right. */
  private fillTo(puzzle: Uint8Array, { blanks: [fewest, most] }: Recipe): Uint8Array | undefined {
    const target = fewest + this.random.below(most - fewest + 1);
    const holes = this.gapsIn(puzzle);
    while (countBlanks(puzzle) > target && holes.length > 0) {
      const givens = givensByLine(puzzle);
      const sparsest = holes.reduce((a, b) => (crowding(b, givens) < crowding(a, givens) ? b : a));
      holes.splice(holes.indexOf(sparsest), 1);
      const fuller = this.withGiven(puzzle, sparsest);
      if (countBlanks(fuller) >= target && this.walk(Grid.of(fuller))) puzzle = fuller;
    }
    return puzzle;
  }
}
