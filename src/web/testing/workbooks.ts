import { strToU8, zipSync } from "fflate";

const RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/** An .xlsx file, from each sheet's cells by address, in reading order. */
export function workbookOf(sheets: Record<string, Record<string, string | number>>): Uint8Array {
  const names = Object.keys(sheets);
  const each = (write: (name: string, index: number) => string) => names.map(write).join("");
  const files: Record<string, string> = {
    "xl/workbook.xml": `<workbook xmlns:r="${RELATION}"><sheets>${each((name, index) => `<sheet name="${name}" sheetId="${index + 1}" r:id="s${index}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each((_, index) => `<Relationship Id="s${index}" Type="${RELATION}/worksheet" Target="worksheets/sheet${index}.xml"/>`)}</Relationships>`,
  };
  for (const [index, cells] of Object.values(sheets).entries()) {
    const rows: Record<string, string> = {};
    for (const [at, value] of Object.entries(cells)) {
      const row = at.replace(/\D/g, "");
      const content =
        typeof value === "number" ? `><v>${value}</v>` : ` t="inlineStr"><is><t>${value}</t></is>`;
      rows[row] = `${rows[row] ?? ""}<c r="${at}"${content}</c>`;
    }
    const data = Object.entries(rows).map(([row, xml]) => `<row r="${row}">${xml}</row>`);
    files[`xl/worksheets/sheet${index}.xml`] =
      `<worksheet><sheetData>${data.join("")}</sheetData></worksheet>`;
  }
  const packed = Object.entries(files).map(([name, xml]) => [name, strToU8(xml)] as const);
  return zipSync(Object.fromEntries(packed), { level: 1 });
}
