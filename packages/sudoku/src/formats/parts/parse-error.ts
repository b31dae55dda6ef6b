/** Each cause of a refusal, with the values that its message names. */
export interface ParseProblems {
  empty: Record<string, never>;
  "not-text": Record<string, never>;
  "line-too-long": Record<string, never>;
  "bad-cell": { text: string };
  "row-length": { count: number };
  "line-length": { count: number };
  "row-count": { count: number };
  "bad-json": Record<string, never>;
  "json-shape": Record<string, never>;
  "bad-game": Record<string, never>;
  "bad-link": Record<string, never>;
  "link-id": Record<string, never>;
  "link-too-large": Record<string, never>;
  "other-rule": { rule: string };
  "other-size": { size: number };
  "unknown-size": { size: number };
  "bad-variant": { cause: string };
  "variant-rows": { size: number; count: number };
  "variant-digit": { size: number };
  "variants-too-long": Record<string, never>;
}

export type ParseErrorCode = keyof ParseProblems;

const plural = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

const messages: { [C in ParseErrorCode]: (line: number, params: ParseProblems[C]) => string } = {
  empty: () => "there is no puzzle in it",
  "not-text": () => "it is not a text file",
  "line-too-long": (line) => `line ${line} is longer than 1 MB`,
  "bad-cell": (line, { text }) => `line ${line} holds ${text}, which is not a digit`,
  "row-length": (line, { count }) => `line ${line} has ${plural(count, "cell")}, not 9`,
  "line-length": (line, { count }) => `line ${line} has ${plural(count, "cell")}, not 81`,
  "row-count": (line, { count }) => `the grid at line ${line} has ${plural(count, "row")}, not 9`,
  "bad-json": (line) => `line ${line} is not valid JSON`,
  "json-shape": (line) => `the JSON at line ${line} is not 81 cells or 9 rows of 9`,
  "bad-game": (line) => `the game at line ${line} has no data attribute`,
  "bad-link": (line) => `the link or code at line ${line} is damaged or cut short`,
  "link-id": (line) =>
    `the link at line ${line} holds only an id, not the puzzle, and nothing is fetched: open it, and export or share the puzzle as a long link, or ask its setter for one (a plain grid's digits or a screenshot will do too)`,
  "link-too-large": (line) => `the link at line ${line} unpacks to more than 1 MB`,
  "other-rule": (line, { rule }) =>
    `the puzzle at line ${line} has a rule that cannot be played here: ${rule}`,
  "other-size": (line, { size }) => `the puzzle at line ${line} is ${size} × ${size}, not 9 × 9`,
  "unknown-size": (line, { size }) =>
    `the puzzle at line ${line} is ${size} × ${size}, but the sizes are from 4 to 16`,
  "bad-variant": (line, { cause }) => `the puzzle at line ${line} is malformed. ${cause}`,
  "variant-rows": (line, { size, count }) =>
    `the grid at line ${line} has ${plural(count, "row")}, not ${size}`,
  "variant-digit": (line, { size }) =>
    `the grid at line ${line} has a cell that is not one of its ${size} digits`,
  "variants-too-long": (line) =>
    `the JSON at line ${line} is too long to hold: write each puzzle on a line of its own`,
};

/** Text that is not a puzzle. `code` and `params` are stable, so that a caller can translate. */
export class ParseError<Code extends ParseErrorCode = ParseErrorCode> extends Error {
  override readonly name = "ParseError";
  readonly code: Code;
  readonly params: ParseProblems[Code];
  /** Counted from 1. */
  readonly line: number;
  /** Counted from 1. */
  readonly column: number;

  constructor(code: Code, params: ParseProblems[Code], line: number, column = 1) {
    super(messages[code](line, params));
    this.code = code;
    this.params = params;
    this.line = line;
    this.column = column;
  }
}
