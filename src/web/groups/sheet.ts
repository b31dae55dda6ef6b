// Text as rows of cells, whichever separator it was saved or pasted with.
import Papa from "papaparse";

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

/** A list's rows differ in width, with a title above and "Smith, Ann" within, which misleads Papa Parse's guess. */
function separatorOf(text: string): string {
  const lines = text.replace(/"[^"\n]*"/g, "x").split("\n");
  const linesWith = (separator: string) => lines.filter((line) => line.includes(separator)).length;
  const most = Math.max(...SEPARATORS.map(linesWith));
  // The earlier ones win a near tie, as only commas are also written inside a name.
  return SEPARATORS.find((one) => linesWith(one) >= most * 0.6)!;
}

export function readSheet(typed: string): { rows: Row[]; separator: string } {
  const text = typed.replace(/\r+\n|[\r\u2028\u2029\v\f]/g, "\n");
  const declared = /^\ufeff?"?sep=([\t;|,:])"?\n/i.exec(text)?.[1];
  const delimiter = declared ?? separatorOf(text);
  const quoted = Papa.parse<string[]>(text, { delimiter });
  // A quote that is never closed, or that opens a nickname, would swallow the children below it.
  const { data } =
    quoted.errors.length > 0 ? Papa.parse<string[]>(text, { delimiter, quoteChar: "\0" }) : quoted;
  const rows = data.map((cells, index) => ({ line: index + 1, cells: cells.map(tidy) }));
  return { rows: rows.slice(declared ? 1 : 0), separator: delimiter };
}
