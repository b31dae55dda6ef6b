// The lines of a board whose cells are 1 wide, as SVG paths and as corners.
import { placeOf } from "./cells.ts";

export function cellLines(size: number): string {
  const inner = Array.from({ length: size - 1 }, (_, index) => index + 1);
  return inner.map((at) => `M${at} 0V${size}M0 ${at}H${size}`).join("");
}

/** The walls between cells that are in different regions. Regions that are just the rows have none. */
export function wallsBetween(regions: readonly number[], size: number): string {
  if (regions.every((region, cell) => region === regions[cell - (cell % size)])) return "";
  const walls = regions.map((region, cell) => {
    const { row: y, col: x } = placeOf(cell, size);
    const left = x > 0 && regions[cell - 1] !== region ? `M${x} ${y}v1` : "";
    return left + (y > 0 && regions[cell - size] !== region ? `M${x} ${y}h1` : "");
  });
  return walls.join("");
}

export type Point = [x: number, y: number];

/** Right, down, left and up. */
const HEADINGS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;

/**
 * The corners of a line that runs `inset` inside the edge of some cells, which are 1 wide. There is
 * a loop for each piece and each hole. The first starts at the top left of the first cell, clockwise.
 */
export function outlineOf(cells: readonly number[], size: number, inset: number): Point[][] {
  const has = (x: number, y: number) => x >= 0 && x < size && cells.includes(y * size + x);
  const walked = new Set<string>();

  // A walk keeps the edge on its left, and notes a corner wherever it has to turn.
  function walk(x: number, y: number, heading: number): Point[] {
    const corners: Point[] = [];
    while (!walked.has(`${[x, y, heading]}`)) {
      walked.add(`${[x, y, heading]}`);
      const [dx, dy] = HEADINGS[heading]!;
      const [leftX, leftY] = [dy, -dx];
      const corner = (ahead: number): Point => [
        x + 0.5 + dx * ahead + leftX * (0.5 - inset),
        y + 0.5 + dy * ahead + leftY * (0.5 - inset),
      ];
      if (!has(x + dx, y + dy)) {
        corners.push(corner(0.5 - inset));
        heading = (heading + 1) % 4;
      } else if (has(x + dx + leftX, y + dy + leftY)) {
        corners.push(corner(0.5 + inset));
        [x, y, heading] = [x + dx + leftX, y + dy + leftY, (heading + 3) % 4];
      } else [x, y] = [x + dx, y + dy];
    }
    return [...corners.slice(-1), ...corners.slice(0, -1)];
  }

  return [...cells]
    .sort((a, b) => a - b)
    .flatMap((cell) => {
      const [x, y] = [cell % size, Math.floor(cell / size)];
      return has(x, y - 1) || walked.has(`${[x, y, 0]}`) ? [] : [walk(x, y, 0)];
    });
}
