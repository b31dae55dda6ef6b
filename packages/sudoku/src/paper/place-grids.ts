export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Square {
  x: number;
  y: number;
  side: number;
}

/** The room that each grid needs above it, to its right and below it. */
export interface Surround {
  above: number;
  beside: number;
  below: number;
}

/** Where `count` grids go in an area, in reading order: as large as they fit, and evenly spread. */
export function placeGrids(area: Box, count: number, { above, beside, below }: Surround): Square[] {
  const gap = Math.min(20, area.width / 24);
  const sideWith = (columns: number, rows = count / columns) =>
    Math.min(
      (area.width - (columns - 1) * gap) / columns - beside,
      (area.height - (rows - 1) * gap * 0.6) / rows - above - below,
    );
  const columns = [1, 2, 3, 4, 6]
    .filter((one) => count % one === 0)
    .reduce((a, b) => (sideWith(b) > sideWith(a) ? b : a));
  const rows = count / columns;
  const side = sideWith(columns);
  const [width, height] = [side + beside, side + above + below];
  const spareX = (area.width - columns * width - (columns - 1) * gap) / (columns + 1);
  const spareY = (area.height - rows * height - (rows - 1) * gap * 0.6) / (rows + 1);
  return Array.from({ length: count }, (_, index) => ({
    x: area.x + spareX + (index % columns) * (width + gap + spareX),
    y: area.y + spareY * 0.7 + above + Math.floor(index / columns) * (height + gap * 0.6 + spareY),
    side,
  }));
}
