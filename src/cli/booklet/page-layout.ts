export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Square {
  x: number;
  y: number;
  size: number;
}

/** The room above a grid for its caption, in points. */
const CAPTION = 18;
const GAP = 22;

/** Where `count` grids go in an area, in reading order: as large as they fit, and evenly spread. */
export function placeGrids(area: Box, count: number): Square[] {
  const columns = count <= 2 ? 1 : count <= 6 ? 2 : 3;
  const rows = count / columns;
  const size = Math.min(
    (area.width - (columns - 1) * GAP) / columns,
    (area.height - (rows - 1) * GAP) / rows - CAPTION,
  );
  const spareX = (area.width - columns * size - (columns - 1) * GAP) / (columns + 1);
  const spareY = (area.height - rows * (size + CAPTION) - (rows - 1) * GAP) / (rows + 1);
  return Array.from({ length: count }, (_, i) => ({
    x: area.x + spareX + (i % columns) * (size + GAP + spareX),
    y: area.y + spareY + CAPTION + Math.floor(i / columns) * (size + CAPTION + GAP + spareY),
    size,
  }));
}
