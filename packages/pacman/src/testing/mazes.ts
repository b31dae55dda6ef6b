/** A second opinion on a maze, which shares no code with `checkMaze`. */
export function isSoundMaze(rows: readonly string[]): boolean {
  if (rows.length !== 23 || !rows.every((row) => /^[#.oGP ]{19}$/.test(row))) return false;
  const open = (x: number, y: number) => rows[(y + 23) % 23]![(x + 19) % 19] !== "#";
  const count = (mark: string) => rows.join("").split(mark).length - 1;
  const corners = rows[1]![1]! + rows[1]![17]! + rows[21]![1]! + rows[21]![17]!;
  if (corners !== "oooo" || count("o") !== 4 || count("G") !== 4) return false;
  if (count("P") !== 1 || count(".") < 30) return false;

  const column = (x: number) => rows.map((row) => row[x]).join("");
  const gaps = (line: string) => line.replace(/[^#]/g, "_");
  for (const [near, far] of [
    [rows[0]!, rows[22]!],
    [column(0), column(18)],
  ] as const) {
    if (gaps(near) !== gaps(far) || /__|^_|_$/.test(gaps(near))) return false;
  }

  const seen = new Set<number>();
  function walk(x: number, y: number): boolean {
    const key = ((y + 23) % 23) * 100 + ((x + 19) % 19);
    if (!open(x, y) || seen.has(key)) return true;
    seen.add(key);
    [x, y] = [key % 100, Math.floor(key / 100)];
    const ways = [open(x + 1, y), open(x, y + 1), open(x - 1, y), open(x, y - 1)];
    if (ways.filter(Boolean).length < 2 || (ways[0] && ways[1] && open(x + 1, y + 1))) return false;
    return walk(x + 1, y) && walk(x - 1, y) && walk(x, y + 1) && walk(x, y - 1);
  }
  return walk(1, 1) && seen.size === 19 * 23 - count("#");
}

export type Edit = [column: number, row: number, mark: string];

export function edited(rows: readonly string[], edits: Edit[]): string[] {
  const tiles = rows.map((row) => [...row]);
  for (const [column, row, mark] of edits) tiles[row]![column] = mark;
  return tiles.map((row) => row.join(""));
}

/** The plainest of mazes: one loop. */
export const RING: string[] = [
  "###################",
  "#o...............o#",
  ...Array.from({ length: 19 }, (_, row) =>
    row === 6 || row === 8 ? "#G###############G#" : "# ############### #",
  ),
  "#o.......P.......o#",
  "###################",
].map((row, y) => (y === 20 ? "#.###############.#" : row));
