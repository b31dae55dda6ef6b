// What each clue asks, in the plainest words and sharing no code with the library, and random clues to try.
import { randomRegions } from "../generator/pieces.ts";
import { fillShape } from "../generator/variant-fill.ts";
import { boxHeightOf, boxOf, upTo } from "../geometry/cells.ts";
import { digitsOf, lineOf } from "../geometry/digits.ts";
import { Random } from "../puzzle/random.ts";
import { shapeFor, sudokuOf } from "../puzzle/sudoku.ts";

const total = (digits) => digits.reduce((sum, digit) => sum + digit, 0);
const steps = (list) => list.slice(1).map((item, at) => [list[at], item]);
const couples = (list) => list.flatMap((item, at) => list.slice(at + 1).map((b) => [item, b]));
const sorted = (list) => [...list].sort((a, b) => a - b);
const timesIn = (list, digit) => list.filter((own) => own === digit).length;
const differ = ([a, b]) => a !== b;
const isWhite = ([a, b]) => Math.abs(a - b) === 1;
const isBlack = ([a, b]) => a === 2 * b || b === 2 * a;

function filling(digits) {
  const [from, to] = sorted([digits.indexOf(1), digits.indexOf(digits.length)]);
  return total(digits.slice(from + 1, to));
}

function sumsByRegion(digits, { cells }, { size, regions }) {
  const regionOf = (cell) => regions?.[cell] ?? boxOf(cell, size);
  const sums = [];
  cells.forEach((cell, at) => {
    const goesOn = at > 0 && regionOf(cell) === regionOf(cells[at - 1]);
    sums.push(digits[at] + (goesOn ? sums.pop() : 0));
  });
  return sums;
}

/** Whether a clue holds for the digits of its cells. */
const HOLDS = {
  thermo: (digits) => steps(digits).every(([a, b]) => a < b),
  arrow: ([first, ...rest]) => first === total(rest),
  whisper: (digits, { value = 5 }) => steps(digits).every(([a, b]) => Math.abs(a - b) >= value),
  renban: (digits) => steps(sorted(digits)).every(([a, b]) => b === a + 1),
  "region-sum": (...all) => new Set(sumsByRegion(...all)).size === 1,
  palindrome: (digits) => `${digits}` === `${[...digits].reverse()}`,
  between: (digits) =>
    digits.slice(1, -1).every((digit) => (digit - digits[0]) * (digits.at(-1) - digit) > 0),
  "white-dot": isWhite,
  "black-dot": isBlack,
  x: (digits) => total(digits) === 10,
  v: (digits) => total(digits) === 5,
  greater: ([a, b]) => a > b,
  "little-killer": (digits, { value }) => total(digits) === value,
  sandwich: (digits, { value }) => filling(digits) === value,
  quadruple: (digits, clue) =>
    clue.digits.every((d) => timesIn(digits, d) >= timesIn(clue.digits, d)),
  different: (digits) => new Set(digits).size === digits.length,
  "one-of": (digits, clue) => digits.every((digit) => clue.digits.includes(digit)),
};

/** For each rule that holds everywhere: the cells that it is about by their distances, what it asks, and the marks that lift it. */
const isSideBySide = (down, right) => down + right === 1;
const EVERYWHERE = {
  "anti-knight": [(down, right) => down * right === 2, differ, []],
  "anti-king": [(down, right) => Math.max(down, right) === 1, differ, []],
  "non-consecutive": [isSideBySide, (digits) => !isWhite(digits), []],
  "all-dots": [
    isSideBySide,
    (digits) => !isWhite(digits) && !isBlack(digits),
    ["white-dot", "black-dot"],
  ],
  "all-xv": [isSideBySide, (digits) => total(digits) !== 5 && total(digits) !== 10, ["x", "v"]],
};

export const LOCAL_RULES = Object.keys(HOLDS);
export const EVERYWHERE_RULES = Object.keys(EVERYWHERE);
export const ALL_RULES = [...LOCAL_RULES, ...EVERYWHERE_RULES];

const pairsApart = (size, isAbout) =>
  couples(upTo(size * size)).filter(([a, b]) =>
    isAbout(Math.floor(b / size) - Math.floor(a / size), Math.abs((a % size) - (b % size))),
  );

/** For `simpleCount`. A check of few cells is asked sooner, so clues come apart where they can. */
export const checksOf = (puzzle) =>
  (puzzle.clues ?? []).flatMap((clue) => {
    const { rule, cells } = clue;
    if (EVERYWHERE[rule]) {
      const [isAbout, holds, marks] = EVERYWHERE[rule];
      const marked = puzzle.clues
        .filter((own) => marks.includes(own.rule))
        .map((own) => `${sorted(own.cells)}`);
      const pairs = pairsApart(puzzle.size, isAbout).filter((pair) => !marked.includes(`${pair}`));
      return pairs.map((cells) => ({ cells, holds }));
    }
    const parts = {
      different: couples(cells),
      thermo: steps(cells),
      whisper: steps(cells),
      "one-of": cells.map((cell) => [cell]),
    };
    const holds = (digits) => HOLDS[rule](digits, clue, puzzle);
    return (parts[rule] ?? [cells]).map((cells) => ({ cells, holds }));
  });

/** Whether a full grid meets all of a puzzle's clues. */
export const meetsClues = (puzzle, digits) =>
  checksOf(puzzle).every(({ cells, holds }) => holds(cells.map((cell) => digits[cell])));

const pick = (list, random) => list[random.below(list.length)];

/** From cell to neighbouring cell, never the same twice. It may end early. */
function randomWalk(size, length, random, slants) {
  const cells = [random.below(size * size)];
  for (let tries = 0; cells.length < length && tries < 30; tries++) {
    const [down, right] = [random.below(3) - 1, random.below(3) - 1];
    const [row, column] = [Math.floor(cells.at(-1) / size) + down, (cells.at(-1) % size) + right];
    const isInside = Math.min(row, column) >= 0 && Math.max(row, column) < size;
    if (isInside && (slants || !(down && right)) && !cells.includes(row * size + column))
      cells.push(row * size + column);
  }
  return cells;
}

function randomCells(rule, size, length, random) {
  const line = random.below(size);
  if (rule === "sandwich") {
    const isRow = random.below(2);
    return upTo(size).map((at) => (isRow ? line * size + at : at * size + line));
  }
  if (rule === "little-killer") {
    const [flipsRows, flipsColumns, isBackwards] = upTo(3).map(() => random.below(2));
    const flipped = (at, flips) => (flips ? size - 1 - at : at);
    const cells = upTo(line + 1).map(
      (at) => flipped(at, flipsRows) * size + flipped(line - at, flipsColumns),
    );
    return isBackwards ? cells.reverse() : cells;
  }
  if (rule === "quadruple") {
    const first = random.below(size - 1) * size + random.below(size - 1);
    return [first, first + 1, first + size, first + size + 1];
  }
  const isPair = ["white-dot", "black-dot", "x", "v", "greater"].includes(rule);
  return randomWalk(size, isPair ? 2 : length, random, !isPair);
}

function randomClue(rule, solution, length, random) {
  const size = Math.sqrt(solution.length);
  const cells = randomCells(rule, size, length, random);
  const digits = cells.map((cell) => solution[cell]);
  const more = {
    whisper: () => ({
      value: Math.max(2, Math.min(...steps(digits).map(([a, b]) => Math.abs(a - b)))),
    }),
    "little-killer": () => ({ value: total(digits) }),
    sandwich: () => ({ value: filling(digits) }),
    quadruple: () => ({ digits: sorted(random.shuffled(digits).slice(random.below(4))) }),
    "one-of": () => ({ digits: sorted(new Set([...digits, 1 + random.below(size)])) }),
  };
  return { rule, cells, ...more[rule]?.() };
}

/** Up to `count` clues of these local rules that a solution meets, laid as a setter could lay them. */
export function randomClues(solution, rules, count, random, regions?) {
  const puzzle = { size: Math.sqrt(solution.length), regions };
  return upTo(count).flatMap(() => {
    const [rule, longest] = [pick(rules, random), 3 + random.below(5)];
    for (let tries = 0; tries < 400; tries++) {
      const clue = randomClue(
        rule,
        solution,
        Math.max(2, longest - Math.floor(tries / 80)),
        random,
      );
      const isWhole = clue.cells.length > 1 || rule === "little-killer";
      if (
        isWhole &&
        HOLDS[rule](
          clue.cells.map((cell) => solution[cell]),
          clue,
          puzzle,
        )
      )
        return [clue];
    }
    return [];
  });
}

/** The first grid that meets a rule for every cell, with the digits tried in a random order; or null. */
function fillWith(puzzle, random) {
  const { size } = puzzle;
  const { peers } = shapeFor(sudokuOf(puzzle));
  const checks = checksOf(puzzle);
  const checksAt = peers.map((_, cell) => checks.filter(({ cells }) => cells[1] === cell));
  const [grid, order] = [peers.map(() => 0), random.shuffled(upTo(size))];
  let left = 3000;
  const fill = (cell) =>
    cell === grid.length ||
    (left-- > 0 &&
      order.some((index) => {
        if (peers[cell].some((peer) => peer < cell && grid[peer] === index + 1)) return false;
        grid[cell] = index + 1;
        return (
          checksAt[cell].every(({ cells, holds }) => holds(cells.map((at) => grid[at]))) &&
          fill(cell + 1)
        );
      }));
  return fill(0) ? grid : null;
}

/** Every dot, or every X and V, that a solution has, and the rule that there are no others. */
function everyMark(rule, solution, size) {
  const marksOf = (cells) =>
    EVERYWHERE[rule][2].filter((mark) => HOLDS[mark](cells.map((cell) => solution[cell])));
  const marks = pairsApart(size, isSideBySide).flatMap((cells) =>
    marksOf(cells)
      .slice(0, 1)
      .map((mark) => ({ rule: mark, cells })),
  );
  return [...marks, { rule }];
}

/**
 * A puzzle with about `count` clues of these rules, any of `ALL_RULES`, and one of its solutions.
 * Each cell is given with a chance of `percent`. A rule for which no grid turns up is left out.
 */
export function cluedPuzzle(seed, size, { rules = ALL_RULES, count = size, percent = 0 } = {}) {
  const random = new Random(seed);
  const chosen = upTo(count).map(() => pick(rules, random));
  const binding = chosen.find((rule) => EVERYWHERE[rule]?.[2].length === 0);
  let puzzle, solution;
  for (let tries = 0; !solution; tries++) {
    puzzle = { size, givens: ".".repeat(size * size), clues: [] };
    if (boxHeightOf(size) === 1 && size > 9)
      puzzle.regions = lineOf(upTo(size * size).map((cell) => 1 + Math.floor(cell / size)));
    else if (boxHeightOf(size) === 1 || (size <= 9 && random.below(5) === 0))
      puzzle.regions = randomRegions(size, random);
    if (binding && tries < 20 && size <= 9) puzzle.clues.push({ rule: binding });
    solution = puzzle.clues.length
      ? fillWith(puzzle, random)
      : fillShape(shapeFor(sudokuOf(puzzle)), random);
  }
  for (const rule of chosen) {
    if (HOLDS[rule]) puzzle.clues.push(...randomClues(solution, [rule], 1, random, puzzle.regions));
    else if (EVERYWHERE[rule][2].length > 0 && !puzzle.clues.some((clue) => clue.rule === rule))
      puzzle.clues.push(...everyMark(rule, solution, size));
  }
  const givens = lineOf(solution.map((digit) => (random.below(100) < percent ? digit : 0)));
  return { puzzle: { ...puzzle, givens }, solution: lineOf(solution) };
}

/** Takes givens away from a solution for as long as `count` finds just one, down to `fewest`. */
export function dug(puzzle, solution, count, random, fewest = 0) {
  const digits = digitsOf(solution);
  for (const cell of random.shuffled([...digits.keys()])) {
    if (digits.filter(Boolean).length === fewest) break;
    const [digit] = digits.splice(cell, 1, 0);
    if (count({ ...puzzle, givens: lineOf(digits) }) > 1) digits[cell] = digit;
  }
  return { ...puzzle, givens: lineOf(digits) };
}
