// Patterns of cells that have the same two candidates.
import { lowest, membersOf, sizeOf } from "../../geometry/bits.ts";
import { type Finding, striking } from "../../logic/finding.ts";
import { type Grid, markOf } from "../../logic/grid.ts";
import { type Scene, Shortest } from "../../logic/scene.ts";
import { marksOf, victimsOf } from "../../logic/victims.ts";

function cellsByPair(grid: Grid): Map<number, number[]> {
  const pairs = new Map<number, number[]>();
  for (let cell = 0; cell < grid.shape.cellCount; cell++) {
    const pair = grid.digits[cell]!;
    if (sizeOf(pair) === 2) pairs.set(pair, [...(pairs.get(pair) ?? []), cell]);
  }
  return pairs;
}

/** Two cells xz, and a unit whose two places for x see one each. They cannot both be x, so one is z. */
export function wWings(grid: Grid): Finding[] {
  const found = [];
  for (const [pair, cells] of cellsByPair(grid)) {
    for (const first of cells) {
      for (const second of cells) {
        if (first >= second || grid.shape.sees(first, second)) continue;
        for (const x of membersOf(pair)) found.push(...bridged(grid, [first, second], x));
      }
    }
  }
  return found;
}

function bridged(grid: Grid, wings: [number, number], x: number): Finding[] {
  const z = lowest(grid.digits[wings[0]]! & ~(1 << x));
  const strikes = victimsOf(grid, wings, z);
  const found = [];
  for (let unit = 0; unit < grid.shape.units.length && strikes.length > 0; unit++) {
    if (sizeOf(grid.placesOf(unit, x)) !== 2) continue;
    const places = grid.shape.cellsAt(unit, grid.placesOf(unit, x));
    const bridge = [places, [...places].reverse()].find((ends) =>
      ends.every((end, i) => !wings.includes(end) && grid.shape.sees(end, wings[i]!)),
    );
    if (!bridge) continue;
    const path = marksOf([wings[0], ...bridge, wings[1]], x);
    found.push(
      striking("w-wing", strikes, () => ({
        digits: [x, z],
        units: { base: [unit] },
        cells: { pattern: wings, helper: bridge },
        marks: { pattern: path, extra: marksOf(wings, z) },
        links: [0, 1, 2].map((i) => [[path[i]!], [path[i + 1]!], i === 1]),
      })),
    );
  }
  return found;
}

const LONGEST_RUN = 10;

/** Along a run of cells xy that each see the next, the two digits alternate. */
export function remotePairs(scene: Scene): Finding[] {
  const { grid } = scene;
  const shortest = new Shortest(scene);
  for (const [pair, cells] of cellsByPair(grid)) {
    const extend = (run: number[]) => {
      if (run.length >= 4 && run.length % 2 === 0 && run[0]! < run.at(-1)!) offerRun(run, pair);
      if (run.length >= Math.min(LONGEST_RUN, shortest.limit)) return;
      for (const next of cells) {
        if (!run.includes(next) && grid.shape.sees(run.at(-1)!, next)) extend([...run, next]);
      }
    };
    if (cells.length >= 4) for (const cell of cells) extend([cell]);
  }
  return shortest.findings;

  function offerRun(run: number[], pair: number): void {
    const halves = [0, 1].map((half) => run.filter((_, i) => i % 2 === half));
    const victims = halves[0]!.flatMap((odd) =>
      halves[1]!.flatMap((even) => grid.shape.seeingAll([odd, even])),
    );
    const [x, y] = membersOf(pair) as [number, number];
    const alternating = (first: number, second: number) =>
      run.map((cell, i) => markOf(cell, i % 2 === 0 ? first : second));
    shortest.offer("remote-pairs", grid.marks(victims, pair), run.length, () => ({
      digits: [x, y],
      cells: { pattern: run },
      marks: { "colour-1": alternating(x, y), "colour-2": alternating(y, x) },
      links: run.slice(1).map((cell, i) => [[markOf(run[i]!, x)], [markOf(cell, x)], true]),
    }));
  }
}
