// Some apps part their cells with dashes, with wide gaps or not at all, which leaves no lattice to follow.
// What they all draw is a large square, whole or as nine boxes.
import type { Point } from "./geometry.ts";
import type { Plane } from "./plane.ts";
import { flood, reliefOf } from "./seeds.ts";

const MOST_PIXELS = 700_000;
/** In greys. */
const CLEAR = 6;
/** In the plane's pixels. */
const SMALLEST_BOX = 36;

interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const widthOf = ({ left, right }: Bounds) => right - left;
const isSquare = (bounds: Bounds) =>
  Math.abs(widthOf(bounds) / (bounds.bottom - bounds.top) - 1) < 0.15;

const joined = (a: Bounds, b: Bounds): Bounds => ({
  left: Math.min(a.left, b.left),
  top: Math.min(a.top, b.top),
  right: Math.max(a.right, b.right),
  bottom: Math.max(a.bottom, b.bottom),
});

/** The square figures that are drawn in dark, or in light. */
function squaresIn({ width, height }: Plane, relief: Float32Array, polarity: number): Bounds[] {
  const drawn = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let at = y * width; at < (y + 1) * width - 1; at++) {
      drawn[at] = relief[at]! * polarity < -CLEAR ? 1 : 0;
    }
  }
  const patch = new Int32Array(drawn.length);
  const squares: Bounds[] = [];
  for (let start = 0; start < drawn.length; start++) {
    const count = drawn[start] ? flood(drawn, width, start, patch) : 0;
    if (count < 2 * SMALLEST_BOX) continue;
    const bounds = { left: width, top: Math.floor(start / width), right: 0, bottom: 0 };
    for (const at of patch.subarray(0, count)) {
      bounds.left = Math.min(bounds.left, at % width);
      bounds.right = Math.max(bounds.right, (at % width) + 1);
      bounds.bottom = Math.max(bounds.bottom, Math.floor(at / width) + 1);
    }
    if (widthOf(bounds) >= SMALLEST_BOX && isSquare(bounds)) squares.push(bounds);
  }
  return squares;
}

function gridsAmong(squares: Bounds[]): Bounds[] {
  const like = (box: Bounds) =>
    squares.filter((other) => Math.abs(widthOf(other) / widthOf(box) - 1) < 0.08);
  const boxes = squares.map(like).filter((group) => group.length >= 5 && group.length <= 9);
  return [...squares, ...boxes.map((group) => group.reduce(joined))].filter(
    (bounds) => isSquare(bounds) && widthOf(bounds) >= 3 * SMALLEST_BOX,
  );
}

/** The corners of upright squares that could be a grid, the largest first. */
export function outlinesIn(planes: Plane[]): Point[][] {
  const plane = planes.find(({ grey }) => grey.length <= MOST_PIXELS);
  if (!plane) return [];
  const relief = reliefOf(plane);
  const [dark, light] = [1, -1].map((polarity) => gridsAmong(squaresIn(plane, relief, polarity)));
  const grids = [...dark!, ...light!].sort((a, b) => widthOf(b) - widthOf(a));
  // A line has a halo of the other polarity around it, so the smaller of two alike is the line.
  const hasInside = (grid: Bounds, index: number) => {
    const next = grids[index + 1];
    return next && widthOf(joined(grid, next)) - widthOf(next) < 14;
  };
  return grids
    .filter((grid, index) => !hasInside(grid, index))
    .map(({ left, top, right, bottom }) =>
      [
        [left, top],
        [right, top],
        [right, bottom],
        [left, bottom],
      ].map(([x, y]) => ({ x: x! * plane.scale, y: y! * plane.scale })),
    );
}
