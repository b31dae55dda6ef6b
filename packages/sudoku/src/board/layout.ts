/** Cuts text into pieces of `size` characters. */
export function piecesOf(text: string, size: number): string[] {
  return Array.from({ length: text.length / size }, (_, i) => text.slice(i * size, (i + 1) * size));
}

/** Lays 81 cells out as nine lines, with a rule between the bands. */
export function drawGrid(line: string, drawRow: (row: string) => string, rule?: string): string {
  const bands = piecesOf(line, 27).map((band) => piecesOf(band, 9).map(drawRow).join("\n") + "\n");
  return bands.join(rule === undefined ? "" : rule + "\n");
}

/** The `.sudoku` layout, in which a blank is 0. */
export function drawSudoku(line: string): string {
  const drawRow = (row: string) =>
    piecesOf(row, 3)
      .map((three) => [...three].join(" "))
      .join(" |");
  return drawGrid(line.replaceAll(".", "0"), drawRow, "------+------+------");
}
