// A puzzle as a graph, whose nodes are its rows, columns, digits, cages, regions and diagonals. Each
// node gets a colour, a hash of what it meets, so that no disguise can change it. A row with four givens
// differs from one with three; next round, so do the columns and digits of those givens; and so on.

/** The rows are nodes 0 to size - 1, and the columns the next. Everything else comes after them. */
export interface Graph {
  size: number;
  /** How many rows make a band, and how many columns a stack. */
  together: readonly [number, number];
  /** Three nodes each: a cell's row, its column, and something that the cell holds or belongs to. */
  marks: number[];
  /** What tells the nodes apart from the start. */
  colours: Int32Array;
}

export function mix(a: number, b: number): number {
  let hash = Math.imul(a ^ 0x9e3779b9, 0x85ebca6b) + b;
  hash = Math.imul(hash ^ (hash >>> 15), 0xc2b2ae35);
  hash = Math.imul(hash ^ (hash >>> 13), 0x27d4eb2f);
  return hash ^ (hash >>> 16);
}

function countDistinct(colours: Int32Array): number {
  const sorted = colours.slice().sort();
  let count = 1;
  for (let i = 1; i < sorted.length; i++) if (sorted[i] !== sorted[i - 1]) count++;
  return count;
}

/** Recolours the nodes, in place, until no more of them come apart. Sums ignore order, as they must. */
export function refine({ size, together, marks }: Graph, colours: Int32Array): void {
  const met = new Int32Array(colours.length);
  for (let distinct = 0, now; (now = countDistinct(colours)) > distinct; distinct = now) {
    met.fill(0);
    for (let i = 0; i < marks.length; i += 3) {
      const [row, column, thing] = [marks[i]!, marks[i + 1]!, marks[i + 2]!];
      const hash = mix(mix(colours[row]!, colours[column]!), colours[thing]!);
      met[row]! += hash;
      met[column]! += hash;
      met[thing]! += hash;
    }
    for (let first = 0, length; first < 2 * size; first += length) {
      length = together[first < size ? 0 : 1];
      let band = 0;
      for (let line = first; line < first + length; line++)
        band = (band + mix(colours[line]!, 1)) | 0;
      for (let line = first; line < first + length; line++) met[line]! += band;
    }
    for (let node = 0; node < colours.length; node++)
      colours[node] = mix(colours[node]!, met[node]!);
  }
}
