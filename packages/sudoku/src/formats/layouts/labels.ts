import { cut } from "../parts/cells.ts";
import { isProse } from "../parts/prose.ts";
import { readGrid, toRow } from "../parts/row.ts";
import type { OddLayout } from "./mender.ts";

/** `A`, `3`, `r3` or `Row 3:`, and the comma or tab after it. */
const LABEL = /^[\s|]*"?(?:(?:r|row ?)?(\d)|([a-j]))"?(?:[:.)](?= )|:|(?=[\s|,;*]))[,;\t]?/i;
const ORDERS = ["123456789", "012345678", "abcdefghi", "abcdefghj"];

function split(text: string) {
  const [whole, digit, letter] = LABEL.exec(text) ?? [];
  if (whole === undefined) return undefined;
  const label = (digit ?? letter)!;
  const rest = text.slice(whole.length).replace(new RegExp(`\\| *${label} *$`), (end) =>
    // The label again, outside a frame.
    /^\s*\|/.test(text.slice(whole.length)) ? "|" : end,
  );
  return { label: label.toLowerCase(), rest };
}

function isGrid(lines: string[]): boolean {
  const bare = lines.map((line) => line.replace(/\s(#|\/\/).*/, ""));
  return typeof readGrid(bare.map((text) => toRow(cut(text), { text, line: 0 }))) === "string";
}

/** Rows that begin with A to I or 1 to 9, perhaps under a line that labels the columns. */
export const labelled: OddLayout = {
  mayBeHeading: (text) =>
    (!/[0.]/.test(text) &&
      ORDERS.includes(
        text.toLowerCase().replace(/c(?:ol(?:umn)? ?)?(?=\d)|^\W*row|[^a-z\d]/g, ""),
      )) ||
    (/^\W*0\W+1\W+2\W+3\W+4\W+5\W+6\W+7\W+8\W*$/.test(text) && !text.includes(".")),
  // The labels show that no row is missing.
  mayBeSpacer: (text) => /^[\s,;]*$/.test(text),
  mayBeRow(text, above) {
    const { label, rest = "" } = split(text) ?? {};
    return (
      ORDERS.some((order) => order[above] === label) &&
      !isProse(rest.replace(/[oO]/g, "0")) &&
      !/\S{28}/.test(rest.replace(/[,;]/g, " "))
    );
  },
  mend(rows, headed) {
    const parts = rows.map((row) => split(row)!);
    const inOrder = ORDERS.includes(parts.map(({ label }) => label).join(""));
    const rests = parts.map(({ rest }) => rest);
    // A grid's own first column may run from 1 to 9.
    const plain = isGrid(rows) && !(headed && isGrid(rests));
    return inOrder && !plain ? rests : undefined;
  },
};
