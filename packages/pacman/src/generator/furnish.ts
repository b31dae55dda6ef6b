import { MAZE_HEIGHT } from "../mazes.ts";
import type { Dice } from "./dice.ts";
import { MIDDLE } from "./walls.ts";

const BOTTOM = MAZE_HEIGHT - 1;

const range = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);

const placesIn = (rows: number[]) =>
  rows.flatMap((y) => range(3, MIDDLE - 2).map((x) => [x, y] as const));
const GRAVEYARDS = [/* @__PURE__ */ placesIn(range(3, 8)), /* @__PURE__ */ placesIn(range(14, 19))];

/** Gives half a maze its tunnels, start, graves and pellets. Undefined if they do not fit. */
export function furnish(dice: Dice, walls: boolean[][]): string[][] | undefined {
  const half = walls.map((row) => row.map((wall): string => (wall ? "#" : ".")));
  const isOpen = (x: number, y: number) => walls[y]![x] === false;

  // A tunnel carries on a street, but not one that would then be in sight from end to end.
  const gates = range(4, BOTTOM - 4).filter(
    (y) => isOpen(1, y) && isOpen(2, y) && walls[y]!.includes(true, 1),
  );
  const starts = range(12, 18).filter((y) => isOpen(MIDDLE, y) && isOpen(MIDDLE - 1, y));
  if (gates.length === 0 || starts.length === 0) return undefined;
  const gate = dice.pick(gates);
  const twin = BOTTOM - gate;
  for (const y of gates.includes(twin) && Math.abs(twin - gate) > 4 ? [gate, twin] : [gate]) {
    half[y]![0] = " ";
  }
  // Two shafts close to the middle would leave a scrap of border between them.
  const shafts = [4, 5, 6, MIDDLE].filter((x) =>
    [1, 2, BOTTOM - 2, BOTTOM - 1].every((y) => isOpen(x, y)),
  );
  if (shafts.length > 0 && dice.chance(30)) {
    const x = dice.pick(shafts);
    half[0]![x] = half[BOTTOM]![x] = " ";
  }
  const start = dice.pick(starts);
  half[start]![MIDDLE] = "P";

  // Ghosts rise at crossings, some way from the start and out of its sight.
  for (const places of GRAVEYARDS) {
    const fit = places.filter(([x, y]) => {
      if (!isOpen(x, y) || y === start || MIDDLE - x + Math.abs(y - start) < 6) return false;
      const ways = [isOpen(x - 1, y), isOpen(x + 1, y), isOpen(x, y - 1), isOpen(x, y + 1)];
      return ways.filter(Boolean).length >= 3;
    });
    if (fit.length === 0) return undefined;
    const [x, y] = dice.pick(fit);
    half[y]![x] = "G";
  }
  half[1]![1] = half[BOTTOM - 1]![1] = "o";
  return half;
}

export const mirrored = (half: string[][]): string[] =>
  half.map((row) => [...row, ...row.slice(0, MIDDLE).reverse()].join(""));
