import { randomCages, randomRegions } from "../generator/pieces.ts";
import { fillShape } from "../generator/variant-fill.ts";
import { lineOf } from "../geometry/digits.ts";
import { Random } from "../puzzle/random.ts";
import { shapeFor, sudokuOf } from "../puzzle/sudoku.ts";
import { countOf } from "../solver/variants/solve.ts";

const SYMBOLS = ".123456789ABCDEFG";

/** A plain backtracking count that shares no code with the solver. Each of `checks` is asked once its cells are full. */
export function simpleCount({ size, givens, regions, diagonals, cages = [] }, limit, checks = []) {
  const grid = [...givens].map((symbol) => SYMBOLS.indexOf(symbol));
  const height = { 4: 2, 6: 2, 8: 2, 9: 3, 10: 2, 12: 3, 14: 2, 15: 3, 16: 4 }[size];
  const groups = grid.map((_, cell) => {
    const [row, column] = [Math.floor(cell / size), cell % size];
    const box = regions?.[cell] ?? [Math.floor(row / height), Math.floor(column / (size / height))];
    const cage = cages.findIndex(({ cells }) => cells.includes(cell));
    return [
      `row ${row}`,
      `column ${column}`,
      `box ${box}`,
      diagonals && row === column && "falling",
      diagonals && row + column === size - 1 && "rising",
      cage >= 0 && `cage ${cage}`,
    ].filter(Boolean);
  });
  const cells = [...grid.keys()];
  const peers = groups.map((own, cell) =>
    cells.filter((other) => other !== cell && groups[other].some((name) => own.includes(name))),
  );
  const cageOf = cells.map((cell) => cages.find((cage) => cage.cells.includes(cell)));
  const checksOf = cells.map((cell) => checks.filter((check) => check.cells.includes(cell)));
  function allows(cell, digit) {
    if (peers[cell].some((peer) => grid[peer] === digit)) return false;
    for (const { cells, holds } of checksOf[cell]) {
      const digits = cells.map((other) => (other === cell ? digit : grid[other]));
      if (!digits.includes(0) && !holds(digits)) return false;
    }
    if (!cageOf[cell]) return true;
    const others = cageOf[cell].cells.filter((other) => other !== cell).map((other) => grid[other]);
    const rest = others.reduce((left, value) => left - value, cageOf[cell].sum - digit);
    const empty = others.filter((value) => !value).length;
    return rest >= empty && rest <= empty * size;
  }
  const digits = Array.from({ length: size }, (_, index) => index + 1);
  function count(most) {
    let best;
    for (const cell of cells.filter((cell) => !grid[cell])) {
      const choices = digits.filter((digit) => allows(cell, digit));
      if (!best || choices.length < best.choices.length) best = { cell, choices };
      if (choices.length <= 1) break;
    }
    if (!best) return 1;
    let found = 0;
    for (const digit of best.choices) {
      grid[best.cell] = digit;
      if (found < most) found += count(most - found);
    }
    grid[best.cell] = 0;
    return found;
  }
  return cells.every((cell) => !grid[cell] || allows(cell, grid[cell])) ? count(limit) : 0;
}

/** A random mix of the rules. With `spoilt`, one sum or given is changed afterwards. */
export function mixedPuzzle(seed, size, spoilt = false) {
  const random = new Random(seed);
  const chance = (percent) => random.below(100) < percent;
  let puzzle, solution;
  while (!solution) {
    puzzle = { size, givens: ".".repeat(size * size), diagonals: chance(30) };
    if (size < 16 && chance(40)) puzzle.regions = randomRegions(size, random);
    solution = fillShape(shapeFor(sudokuOf(puzzle)), random);
  }
  const free = new Set(chance(70) ? solution.keys() : []);
  const caged = 50 + 50 * random.below(2);
  puzzle.cages = [];
  for (const first of free) {
    const cells = [first];
    for (let tries = random.below(chance(10) ? 20 : 6); tries > 0; tries--) {
      const next = cells[random.below(cells.length)] + [1, size, -1, 2][random.below(4)];
      if (free.has(next) && cells.every((cell) => solution[cell] !== solution[next]))
        cells.push(next);
    }
    cells.forEach((cell) => free.delete(cell));
    const sum = cells.reduce((total, cell) => total + solution[cell], 0);
    if (chance(caged)) puzzle.cages.push({ sum, cells });
  }
  const given = { 4: 10, 6: 15, 9: 36, 16: 58 }[size] - (puzzle.cages.length > 0 ? 10 : 0);
  const givens = solution.map((digit) => (chance(given) ? digit : 0));
  if (spoilt && puzzle.cages.length > 0) puzzle.cages[random.below(puzzle.cages.length)].sum++;
  else if (spoilt) givens[random.below(givens.length)] = 1 + random.below(size);
  return { ...puzzle, givens: givens.map((digit) => SYMBOLS[digit]).join("") };
}

/** A puzzle with these rules and one solution, of which no given can go until `fewest` are left. Most need chains. */
export function deepPuzzle(seed, size, { jigsaw, diagonals, cages, fewest = 0 } = {}) {
  const random = new Random(seed);
  let puzzle, solution;
  while (!solution) {
    puzzle = {
      size,
      givens: "",
      diagonals,
      ...(jigsaw && { regions: randomRegions(size, random) }),
    };
    solution = fillShape(shapeFor(sudokuOf(puzzle)), random);
  }
  if (cages)
    puzzle.cages = randomCages(solution, [3], random)?.filter((_, index) => index % 5 === 0);
  const digits = [...solution];
  for (const cell of random.shuffled([...digits.keys()])) {
    if (digits.filter(Boolean).length <= fewest) break;
    digits[cell] = 0;
    if (countOf(sudokuOf({ ...puzzle, givens: lineOf(digits) }), 2) !== 1)
      digits[cell] = solution[cell];
  }
  return { puzzle: { ...puzzle, givens: lineOf(digits) }, solution: lineOf(solution) };
}
