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
const [POOR, FAIR, GOOD] = [0.5, 0.7, 0.83];

export const SMALL_SIZES = [6, 4];

function covers({ mesh }: Traced, seed: Frame): boolean {
  const middle = plus(plus(seed.at, seed.across, 0.5), seed.down, 0.5);
  const corners = cornersOf(mesh);
  const inside = corners.every(
    (at, side) => cross(minus(corners[(side + 1) % 4]!, at), minus(middle, at)) > 0,
  );
  return inside && pitchOf(seed) < 1.5 * meanPitch(mesh);
}

const byQuality = (a: Traced, b: Traced) => b.quality - a.quality;

/** Clear lines count most. Between two clear grids, the smaller is yesterday's solution. */
const meritOf = ({ mesh, quality }: Traced) => quality + 0.25 * Math.log2(meanPitch(mesh));

/** What may be grids of these sizes, the likeliest first. It looks at small planes first, and stops at a good grid. */
export function findGrids(planes: Plane[], sizes: number[]): Mesh[] {
  const found: Traced[] = [];
  const smallest = Math.min(...sizes);
  // Much else looks a little like a small grid.
  const least = smallest < 9 ? FAIR : POOR;
  const isDone = () => found.some(({ quality }) => quality >= GOOD);
  const tryAll = (seeds: Frame[], polarity: Polarity) => {
    let tried = 0;
    for (const seed of seeds) {
      if (found.some((grid) => grid.quality >= GOOD && covers(grid, seed))) continue;
      if (tried++ >= SEEDS_TRIED) return;
      const lines = new Lines(planeFor(planes, pitchOf(seed), CELL_PIXELS), polarity);
      found.push(...trace(lines, seed, sizes).filter(({ quality }) => quality >= least));
    }
  };
  const searched = planes.filter(({ grey }) => grey.length <= MOST_PIXELS).reverse();
  for (const plane of searched) {
    const relief = reliefOf(plane);
    const seeds = (polarity: Polarity) => seedsIn(plane, relief, polarity, (7 * smallest) / 9);
    const [dark, light] = [seeds(1), seeds(-1)];
    tryAll(dark, 1);
    tryAll(light, -1);
    if (!isDone()) tryAll([...dark.slice(0, 3), ...light.slice(0, 3)], 0);
    if (isDone()) break;
  }
  return found.sort((a, b) => meritOf(b) - meritOf(a)).map(({ mesh }) => mesh);
}

/**
 * The grids between corners that someone has placed, the clearest first.
 * If the lines of a 9 × 9 cannot be made out, it is taken as flat.
 */
export function gridsBetween(planes: Plane[], corners: readonly Point[]): Mesh[] {
  const [classic, ...small] = [9, ...SMALL_SIZES].map((size) => {
    const flat = meshBetween(corners, size);
    const plane = planeFor(planes, meanPitch(flat), CELL_PIXELS);
    const [best] = ([1, -1] as const)
      .map((polarity) => fitted(new Lines(plane, polarity), flat))
      .sort(byQuality);
    return best!.quality >= 0.6 ? best! : { mesh: flat, quality: 0 };
  });
  const clear = small.filter(({ quality }) => quality >= FAIR);
  return [classic!, ...clear].sort(byQuality).map(({ mesh }) => mesh);
}
