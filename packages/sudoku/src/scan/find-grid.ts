import { cornersOf, cross, meanPitch, meshBetween, minus, pitchOf, plus } from "./geometry.ts";
import type { Frame, Mesh, Point } from "./geometry.ts";
import { fitted, trace, type Traced } from "./lattice.ts";
import { Lines, type Polarity } from "./lines.ts";
import { planeFor, type Plane } from "./plane.ts";
import { reliefOf, seedsIn } from "./seeds.ts";

/** Lines are looked for on a plane where a cell is at least this many pixels wide. */
const CELL_PIXELS = 22;
const MOST_PIXELS = 1_500_000;
const SEEDS_TRIED = 14;
const [POOR, GOOD] = [0.5, 0.83];

function covers({ mesh }: Traced, seed: Frame): boolean {
  const middle = plus(plus(seed.at, seed.across, 0.5), seed.down, 0.5);
  const corners = cornersOf(mesh);
  const inside = corners.every(
    (at, side) => cross(minus(corners[(side + 1) % 4]!, at), minus(middle, at)) > 0,
  );
  return inside && pitchOf(seed) < 1.5 * meanPitch(mesh);
}

/** Clear lines count most. Between two clear grids, the smaller is yesterday's solution. */
const meritOf = ({ mesh, quality }: Traced) => quality + 0.25 * Math.log2(meanPitch(mesh));

/** What may be grids, the likeliest first. It looks at small planes first, and stops at a good grid. */
export function findGrids(planes: Plane[]): Mesh[] {
  const found: Traced[] = [];
  const isDone = () => found.some(({ quality }) => quality >= GOOD);
  const tryAll = (seeds: Frame[], polarity: Polarity) => {
    let tried = 0;
    for (const seed of seeds) {
      if (found.some((grid) => grid.quality >= GOOD && covers(grid, seed))) continue;
      if (tried++ >= SEEDS_TRIED) return;
      const grid = trace(new Lines(planeFor(planes, pitchOf(seed), CELL_PIXELS), polarity), seed);
      if (grid && grid.quality >= POOR) found.push(grid);
    }
  };
  const searched = planes.filter(({ grey }) => grey.length <= MOST_PIXELS).reverse();
  for (const plane of searched) {
    const relief = reliefOf(plane);
    const [dark, light] = [seedsIn(plane, relief, 1), seedsIn(plane, relief, -1)];
    tryAll(dark, 1);
    tryAll(light, -1);
    if (!isDone()) tryAll([...dark.slice(0, 3), ...light.slice(0, 3)], 0);
    if (isDone()) break;
  }
  return found.sort((a, b) => meritOf(b) - meritOf(a)).map(({ mesh }) => mesh);
}

/** The grid between corners that someone has placed. If its lines cannot be made out, it is taken as flat. */
export function gridBetween(planes: Plane[], corners: readonly Point[]): Mesh {
  const flat = meshBetween(corners);
  const plane = planeFor(planes, meanPitch(flat), CELL_PIXELS);
  const [best] = ([1, -1] as const)
    .map((polarity) => fitted(new Lines(plane, polarity), flat))
    .sort((a, b) => b.quality - a.quality);
  return best!.quality >= 0.6 ? best!.mesh : flat;
}
