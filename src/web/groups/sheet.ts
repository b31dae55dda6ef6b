// Text as rows of cells, whichever separator it was saved or pasted with.

export interface Row {
  /** From 1. */
  line: number;
  cells: string[];
}

const SEPARATORS = ["\t", ";", "|", ",", "、"];

const tidy = (cell: string) =>
  cell
    .replace(/\s+/g, " ")
    .replace(/(?![\u200c\u200d])[\p{Cc}\p{Cf}]/gu, "")
    .trim()
    .normalize();

function split(text: string, separator: string): Row[] {
  const end = `[${separator}\\n]`;
  // A quote that is never closed, or that opens a nickname, is a letter like any other.
  const cell = new RegExp(`(?: *"((?:[^"]|"")*)" *|([^${separator}\\n]*))(${end}|$)`, "y");
  const rows: Row[] = [];
  let row: Row = { line: 1, cells: [] };
  for (let line = 1; cell.lastIndex < text.length;) {
    const [whole, quoted, plain, after] = cell.exec(text)!;
    row.cells.push(tidy(quoted?.replaceAll('""', '"') ?? plain!));
    line += whole.split("\n").length - 1;
    if (after === separator) continue;
    rows.push(row);
    row = { line, cells: [] };
  }
  return row.cells.length > 0 ? [...rows, row] : rows;
}

export function readSheet(typed: string): { rows: Row[]; separator: string } {
  const text = typed.replace(/^\ufeff/, "").replace(/\r+\n|[\r\u2028\u2029\v\f]/g, "\n");
  const declared = /^"?sep=([\t;|,:])"?\n/i.exec(text)?.[1];
  if (declared) return { rows: split(text, declared).slice(1), separator: declared };

  const lines = text.replace(/"[^"\n]*"/g, "x").split("\n");
  const linesWith = (separator: string) => lines.filter((line) => line.includes(separator)).length;
  const most = Math.max(...SEPARATORS.map(linesWith));
  // The earlier ones win a near tie, as only commas are also written inside a name.
  const separator = SEPARATORS.find((one) => linesWith(one) >= most * 0.6)!;
  return { rows: split(text, separator), separator };
}
