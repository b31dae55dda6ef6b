// An assignment's table as a CSV file.
import Papa from "papaparse";
import type { MemberProgress } from "../../contract/assignments.ts";
import type { Language } from "../../contract/constants.ts";
import { type Calendar, SECOND, wallClock } from "../calendar.ts";
import { textsIn } from "../texts.ts";
import type { AssignmentRow } from "./assignments.ts";

/** Without it, Excel takes UTF-8 for a local code page. */
const BYTE_ORDER_MARK = "\ufeff";

/** A spreadsheet runs a cell that starts like a formula, quoted or not, unless an apostrophe leads. */
function asText(value: string | number | null) {
  if (typeof value !== "string") return value;
  const plain = /^[=+\-@\t\r]/.test(value.normalize("NFKC")) ? `'${value}` : value;
  // Where the separator is a semicolon, the quotes are ignored and a new cell starts after one.
  return plain.replace(/;(?=[\s"]*[=+\-@])/g, ";'");
}

const COLUMNS = "name assignment state done of seconds hints slips score finishedAt".split(" ");

export function progressSheet(
  row: AssignmentRow,
  members: MemberProgress[],
  { timeZone }: Calendar,
  language: Language,
): string {
  const t = textsIn(language);
  const stateOf = ({ state, late }: MemberProgress) =>
    late ? "late" : state === "playing" || state === "stuck" ? "begun" : state;
  const rows = [...members]
    .sort((a, b) => a.name.localeCompare(b.name, language))
    .map((member) => [
      member.name,
      row.title,
      t(`sheet.states.${stateOf(member)}`),
      member.done,
      row.items,
      Math.floor(member.ms / SECOND),
      member.hints,
      member.slips,
      member.items[0]?.score ?? null,
      member.finishedAt && wallClock(member.finishedAt, timeZone),
    ]);
  const lines = [COLUMNS.map((column) => t(`sheet.columns.${column}`)), ...rows];
  const cells = lines.map((line) => line.map(asText));
  return `${BYTE_ORDER_MARK}${Papa.unparse(cells, { quotes: (cell) => typeof cell === "string" })}\r\n`;
}
