import { expect, test } from "vitest";
import { workbookOf } from "../../testing/workbooks.ts";
import { HugeWorkbook, sheetsIn } from "./workbook.ts";

test("a workbook's sheets read as their cells would if they were copied", async () => {
  const sheets = {
    Empty: {},
    "2B": { A1: "Name", B1: "No.", A3: "Smith, Ann", B3: 7, A4: 'Bo "B" Li' },
  };
  expect(await sheetsIn(workbookOf(sheets))).toEqual([
    { name: "2B", text: 'Name\tNo.\n\t\nSmith, Ann\t7\n"Bo ""B"" Li"\t' },
  ]);
});

test.each([
  ["a far cell", { A1: "Ann", XFD1048576: "x" }],
  ["a row beyond any sheet", { A99999999999: "x" }],
  ["a small file that unpacks to much", { A1: "a".repeat(17 * 1024 * 1024) }],
])("%s is refused before it is read", async (_, cells) => {
  await expect(sheetsIn(workbookOf({ Sheet: cells }))).rejects.toThrow(HugeWorkbook);
});

test("a workbook that is cut short or garbled fails, and does not hang", async () => {
  const bytes = workbookOf({ Sheet: { A1: "Ann" } });
  for (const damaged of [bytes.slice(0, 200), bytes.slice().fill(7, 60, 400), new Uint8Array()])
    await expect(sheetsIn(damaged)).rejects.toThrow();
});
