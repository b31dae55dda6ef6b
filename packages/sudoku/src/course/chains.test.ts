// Practice must take every right chain. The finder here shares nothing with the engine's: it tries every path.
import { expect, test } from "vitest";
import { lessonNamed } from "../lessons/lessons.ts";
import { practiceOf } from "./exercises.ts";

/** Among them are positions whose shortest way between two ends meets a candidate twice. */
const SEEDS = [0, 2, 4, 10, 21, 23];

const unitsOf = (cell) => [
  Math.floor(cell / 9),
  9 + (cell % 9),
  18 + 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3),
];
const shared = (a, b) => unitsOf(a.cell).filter((unit) => unitsOf(b.cell).includes(unit));

function linked(notes, onlyCells) {
  const all = notes.flatMap((digits, cell) => digits.map((digit) => ({ cell, digit })));
  const placesIn = (unit, digit) =>
    all.filter((one) => one.digit === digit && unitsOf(one.cell).includes(unit)).length;
  const isStrong = (a, b) =>
    a.cell === b.cell
      ? notes[a.cell].length === 2
      : !onlyCells && shared(a, b).some((unit) => placesIn(unit, a.digit) === 2);
  for (const a of all) {
    a.rivals = all.filter(
      (b) => a !== b && (a.cell === b.cell || (a.digit === b.digit && shared(a, b).length > 0)),
    );
    a.strong = a.rivals.filter((b) => isStrong(a, b));
  }
  for (const a of all)
    a.weak = a.rivals.filter((b) => b.strong.length > 0 && !(onlyCells && a.cell === b.cell));
  return all;
}

/** What goes by chains of up to `most` candidates that meet none twice. */
function struckByChains(notes, onlyCells, most) {
  const struck = new Set();
  function follow(path) {
    for (const end of path.at(-1).strong.filter((one) => !path.includes(one))) {
      if (path.length > 1 && (!onlyCells || end.digit === path[0].digit))
        for (const one of end.rivals) if (path[0].rivals.includes(one)) struck.add(one);
      if (path.length + 1 >= most) continue;
      for (const next of end.weak) if (!path.includes(next)) follow([...path, end, next]);
    }
  }
  for (const start of linked(notes, onlyCells)) follow([start]);
  return [...struck].map(({ cell, digit }) => `${cell} ${digit}`);
}

test.each([
  ["xy-chain", true, 26],
  ["alternating-chain", false, 12],
])("practice of %s takes all that a search of every path finds", (id, onlyCells, most) => {
  let compared = 0;
  for (const seed of SEEDS) {
    const { notes, instances } = practiceOf(lessonNamed(id), seed);
    const taken = instances.flatMap(({ eliminations }) =>
      eliminations.map(({ row, col, digit }) => `${row * 9 + col} ${digit}`),
    );
    const found = struckByChains(notes, onlyCells, most);
    compared += found.length;
    expect
      .soft(
        found.filter((one) => !taken.includes(one)),
        `seed ${seed}`,
      )
      .toEqual([]);
    for (const { links } of instances) {
      const inner = links.slice(1).map(({ from }) => JSON.stringify(from));
      expect(new Set(inner).size).toBe(inner.length);
    }
  }
  expect(compared).toBeGreaterThan(20);
});
