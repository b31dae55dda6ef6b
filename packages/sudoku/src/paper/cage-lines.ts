import { outlineOf } from "../geometry/outline.ts";
import type { Shape } from "../geometry/shape.ts";

const INSET = 0.08;

/** Each cage's line, with a gap at its first corner, and where its sum stands in that gap. Cells are 1 wide. */
export function cageLines({ size, cages }: Shape) {
  const corners = cages
    .map(({ cells }) => Math.min(...cells))
    .map((at) => [at % size, Math.floor(at / size)] as const);
  const lines = cages.flatMap(({ sum, cells }, index) =>
    outlineOf(cells, size, INSET).map(([first, ...rest], loop) => {
      if (loop > 0) return `M${[first, ...rest].join("L")}z`;
      const [x, y] = corners[index]!;
      const gap = 0.1 + 0.15 * String(sum).length;
      return `M${x + gap} ${y + INSET}L${rest.join("L")}L${x + INSET} ${y + 0.33}`;
    }),
  );
  const sums = corners.map(([x, y], index) => ({
    sum: cages[index]!.sum,
    x: x + 0.06,
    y: y + 0.26,
  }));
  return { lines: lines.join(""), sums };
}
