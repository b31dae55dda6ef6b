import { ParseError } from "./parse-error.ts";

/** One line of input. */
export interface Source {
  text: string;
  line: number;
}

/** A line, cut into the groups of characters that stand for its cells. */
export interface Cut {
  groups: string[];
  /** Whether delimiters mark the cells, so that an empty group is a blank. */
  sheet: boolean;
}

const CELL_TEXT = /^[-\d._*xX]*$/;

/** Fewer of one stray character are more likely slips than blanks. */
export const FEWEST_BLANKS = 5;

export const isCellText = (text: string): boolean => CELL_TEXT.test(text);

export const countCellText = (text: string): number => text.replace(/[^-\d._*xX]/g, "").length;

/** Cell text with every kind of blank as `.`. */
export const withDots = (text: string): string => text.replace(/[^1-9]/g, ".");

/** Cuts a line at its delimiter if it has one, and else at spaces and bars. */
export function cut(text: string): Cut {
  const fields = fieldsOf(text)?.map(unwrap);
  const filled = fields?.filter((field) => field !== "");
  // A spreadsheet pads a lone column of text with empty fields.
  const padded = filled?.length === 1 && filled[0]!.length >= 9;
  if (fields && !padded) return { groups: fields, sheet: true };
  return { groups: (filled?.[0] ?? text).match(/[^\s|"]+/g) ?? [], sheet: false };
}

function fieldsOf(text: string): string[] | undefined {
  const [commas, semicolons] = [text.split(","), text.split(";")];
  const fields = semicolons.length > commas.length ? semicolons : commas;
  if (fields.length > 1) return fields;
  // Tabs and bars also indent rows and set boxes apart, so only a row of them counts.
  const tabs = text.split("\t");
  if (tabs.length >= 8 && !text.includes("|")) return tabs;
  const bars = text.trim().split("|").filter(Boolean);
  return bars.length >= 8 ? bars : undefined;
}

/** A field without its quotes, or the ".0" or "E+00" that programs put after a whole number. */
export function unwrap(field: string): string {
  const bare = field.trim().replace(/^"(.*)"$/, "$1");
  return bare.trim().replace(/^(\d\d?)(\.0+)?(e\+?0+)?$/i, "$1");
}

/** The refusal of `text`, which stands where a cell should. */
export function badCell(text: string, source: Source, column?: number): ParseError {
  const short = text.length > 20 ? `${text.slice(0, 20)}…` : text;
  const shown = short.replace(/\p{C}/gu, "\ufffd");
  const at = column ?? Math.max(source.text.indexOf(text), 0) + 1;
  return new ParseError("bad-cell", { text: shown }, source.line, at);
}

/** A whole puzzle from one run of characters in `source`, or the reason why it is none. */
export function readRun(run: string, source: Source): string | ParseError {
  const start = Math.max(source.text.indexOf(run), 0) + 1;
  const stray = /[^-\d._*xX]+/.exec(run);
  if (stray) return badCell(stray[0], source, start + stray.index);
  if (run.length === 81) return withDots(run);
  return new ParseError("line-length", { count: run.length }, source.line, start);
}
