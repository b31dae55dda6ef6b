// Reads an Excel workbook's sheets as the text that copying their cells would give.
import { strFromU8, unzipSync, zipSync } from "fflate";
import Papa from "papaparse";
import readWorkbook from "read-excel-file/universal";

/** A school's whole roll, with 40 columns, is a tenth of these. */
const MOST_XML_BYTES = 16 * 1024 * 1024;
const MOST_CELLS = 2_000_000;

export class HugeWorkbook extends Error {}

/** The reader fills in every empty cell above and to the left of the furthest full one. */
function cellsSpanned(xml: string): number {
  let [rows, columns, lastRow] = [0, 0, 0];
  for (const [tag, letters = "", digits] of xml.matchAll(/<[^<>]*\sr=["']([A-Z]*)(\d+)[^<>]*>/g)) {
    lastRow = Math.max(lastRow, Number(digits));
    if (!letters || tag.endsWith("/>")) continue;
    rows = Math.max(rows, Number(digits));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, one) => sum * 26 + one.charCodeAt(0) - 64, 0),
    );
  }
  return rows * columns + lastRow;
}

/** The workbook's XML, no longer compressed, once it is known to be of a size that can be read. */
function checkedCopy(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  let size = 0;
  const files = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      size += originalSize;
      if (size > MOST_XML_BYTES) throw new HugeWorkbook();
      return true;
    },
  });
  const sheets = Object.entries(files).filter(([name]) => name.includes("sheet"));
  const cells = sheets.reduce((sum, [, xml]) => sum + cellsSpanned(strFromU8(xml, true)), 0);
  if (cells > MOST_CELLS) throw new HugeWorkbook();
  return zipSync(files, { level: 0 });
}

/** Those that are not empty. Throws `HugeWorkbook`, or any other error for a damaged file. */
export async function sheetsIn(bytes: Uint8Array): Promise<{ name: string; text: string }[]> {
  const sheets = await readWorkbook(checkedCopy(bytes).buffer);
  return sheets
    .filter(({ data }) => data.length > 0)
    .map(({ sheet, data }) => {
      const rows = data.map((row) =>
        row.map((cell) => (cell instanceof Date ? cell.toISOString().slice(0, 10) : cell)),
      );
      return { name: sheet, text: Papa.unparse(rows, { delimiter: "\t", newline: "\n" }) };
    });
}
