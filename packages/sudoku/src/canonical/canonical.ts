// Trying all 3,359,232 ways to reorder a classic grid would take a second. Instead the lines are sorted
// by colours that no disguise can change. Where lines tie, each is singled out in turn, which breaks the
// tie, and the least of the resulting texts is kept. Digits are then numbered as they appear.
import { regionsOf, textOf, type Variant } from "../puzzle/sudoku.ts";
import { SYMBOLS } from "../puzzle/variant.ts";
import { type Graph, mix, refine } from "./colours.ts";

const upTo = (length: number) => {
  const numbers = [];
  for (let i = 0; i < length; i++) numbers.push(i);
  return numbers;
};

/** The puzzle with these rows and columns, in this order. A cage's sum forbids relabelling. */
function rearranged(
  variant: Variant,
  rows: number[],
  columns: number[],
  transposed = false,
): Variant {
  const { size, givens, cages } = variant;
  const sources: number[] = [];
  for (const row of rows) {
    for (const column of columns)
      sources.push(transposed ? column * size + row : row * size + column);
  }
  const labels = new Map([[".", "."]]);
  let moved = "";
  for (const cell of sources) {
    const digit = givens[cell]!;
    if (!labels.has(digit)) labels.set(digit, cages ? digit : SYMBOLS[labels.size]!);
    moved += labels.get(digit)!;
  }
  if (!cages && !variant.regions && !variant.diagonals) return { size, givens: moved };
  const regions = regionsOf(variant);
  return {
    ...variant,
    givens: moved,
    regions: sources.map((cell) => regions[cell]!.toString(16)).join(""),
    cages: cages?.map(({ sum, cells }) => ({ sum, cells: cells.map((at) => sources.indexOf(at)) })),
  };
}

/** The one relabelling that cages allow: 1 swaps with the highest digit, 2 with the next, and so on. */
function inverted(variant: Variant): Variant {
  const { size, givens, cages = [] } = variant;
  return {
    ...variant,
    givens: givens.replace(/[^.]/g, (digit) => SYMBOLS[size + 1 - SYMBOLS.indexOf(digit)]!),
    cages: cages.map(({ sum, cells }) => ({ sum: cells.length * (size + 1) - sum, cells })),
  };
}

function graphOf(variant: Variant, jigsaw: boolean): Graph {
  const { size, givens, cages, diagonals } = variant;
  const colours = upTo(2 * size).map((line): number => (line < size ? 1 : 2));
  const marks: number[] = [];
  const mark = (cell: number, node: number) =>
    marks.push(Math.floor(cell / size), size + (cell % size), node);
  function addNode(colour: number, cells: number[]): void {
    for (const cell of cells) mark(cell, colours.length);
    colours.push(colour);
  }

  for (let digit = 1; digit <= size; digit++) colours.push(cages ? mix(3, digit) : 3);
  for (let cell = 0; cell < givens.length; cell++) {
    if (givens[cell] !== ".") mark(cell, 2 * size + SYMBOLS.indexOf(givens[cell]!) - 1);
  }
  for (const { sum, cells } of cages ?? []) addNode(mix(4, sum), cells);
  if (jigsaw) {
    const regions = regionsOf(variant);
    for (const region of upTo(size))
      addNode(
        5,
        upTo(size * size).filter((at) => regions[at] === region),
      );
  }
  if (diagonals) {
    addNode(
      6,
      upTo(size).map((i) => i * (size + 1)),
    );
    addNode(
      6,
      upTo(size).map((i) => (i + 1) * (size - 1)),
    );
  }
  const height = Math.floor(Math.sqrt(size));
  const together = jigsaw ? ([size, size] as const) : ([height, size / height] as const);
  return { size, together, marks, colours: Int32Array.from(colours) };
}

/** The lines from the highest rank down, with each band kept together. */
function sortedLines(size: number, together: number, rank: (line: number) => number): number[] {
  const bands: number[][] = [];
  for (let line = 0; line < size; line++) (bands[Math.floor(line / together)] ??= []).push(line);
  for (const band of bands) band.sort((a, b) => rank(b) - rank(a));
  return ([] as number[]).concat(...bands.sort((a, b) => rank(b[0]!) - rank(a[0]!)));
}

/** Diagonals stay whole only if lines that mirror each other still do. */
function mirrored(lines: number[], together: number): number[] {
  const last = lines.length - 1;
  const bandOf = (line: number) => Math.floor(line / together);
  const isMiddle = (line: number) => bandOf(line) === bandOf(last - line);
  const leading = lines.filter((line, at) => lines.indexOf(last - line) > at);
  const half = [...leading.filter((line) => !isMiddle(line)), ...leading.filter(isMiddle)];
  return [...half, ...(last % 2 ? [] : [last / 2]), ...half.map((line) => last - line).reverse()];
}

const leastOf = (texts: string[]) => texts.reduce((a, b) => (b < a ? b : a));

function leastText(variant: Variant, jigsaw: boolean): string {
  const { size, diagonals } = variant;
  const graph = graphOf(variant, jigsaw);
  // The order of empty lines changes nothing, so their ties can stand.
  const isUsed = new Uint8Array(graph.colours.length);
  for (const node of graph.marks) isUsed[node] = 1;
  const used = upTo(2 * size).filter((line) => isUsed[line]);
  const texts: string[] = [];
  const paths = new Map<string, number[]>();

  /** Gives the depth at which the search goes on. */
  function settle(colours: Int32Array, path: number[]): number {
    const rank = (line: number) => (isUsed[line] ? colours[line]! : -(2 ** 32));
    let rows = sortedLines(size, graph.together[0], rank);
    let columns = sortedLines(size, graph.together[1], (column) => rank(size + column));
    if (diagonals) {
      rows = mirrored(rows, graph.together[0]);
      const [left, right] = [rank(size + rows[0]!), rank(size + rows.at(-1)!)];
      columns = left > right ? rows : [...rows].reverse();
    }
    const result = rearranged(variant, rows, columns);
    const text = result.regions ? textOf(result) : result.givens;
    texts.push(text);
    // The same text with the singled-out lines in the same places shows a symmetry of the puzzle.
    // Then everything below the point where the two paths parted has been seen already.
    const places = path.map((line) =>
      line < size ? rows.indexOf(line) : size + columns.indexOf(line - size),
    );
    const key = `${text} ${places}`;
    const twin = paths.get(key);
    if (twin) return path.findIndex((line, depth) => line !== twin[depth]);
    paths.set(key, path);
    return path.length;
  }

  /** Lines of one colour. In a full grid, rows alone tell nothing apart, so the two sides take turns. */
  function tieIn(colours: Int32Array, path: number[]): number[] {
    const free = used.filter((line) => !path.includes(line));
    const sides = [free.filter((line) => line < size), free.filter((line) => line >= size)];
    for (const lines of path.length % 2 ? sides.reverse() : sides) {
      const sorted = lines.map((line) => colours[line]!).sort((a, b) => a - b);
      const tied = sorted.find((colour, at) => colour === sorted[at + 1]);
      if (tied !== undefined) return lines.filter((line) => colours[line] === tied);
    }
    return [];
  }

  function search(colours: Int32Array, path: number[]): number {
    const branches = tieIn(colours, path).map((line) => {
      const singled = colours.slice();
      singled[line] = mix(colours[line]!, 7);
      refine(graph, singled);
      return { line, singled, total: singled.reduce((sum, colour) => sum + colour) };
    });
    if (branches.length === 0) return settle(colours, path);
    // Any rule that a disguise cannot sway may choose among the branches.
    const least = Math.min(...branches.map(({ total }) => total));
    for (const { line, singled } of branches.filter(({ total }) => total === least)) {
      const depth = search(singled, [...path, line]);
      if (depth < path.length) return depth;
    }
    return path.length;
  }

  refine(graph, graph.colours);
  search(graph.colours, []);
  return leastOf(texts);
}

/** For a well-formed puzzle, with `regions` only if they are not its boxes. */
export function canonicalText(variant: Variant): string {
  const { size, cages, regions } = variant;
  const forms = [variant];
  // Transposed, the boxes of a 6 × 6 would stand on end.
  if (size !== 6 || regions) forms.push(rearranged(variant, upTo(size), upTo(size), true));
  if (cages) forms.push(...forms.map(inverted));
  return leastOf(forms.map((form) => leastText(form, regions !== undefined)));
}
