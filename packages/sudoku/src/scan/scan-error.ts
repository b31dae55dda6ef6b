export const MAX_PIXELS = 100_000_000;

const MESSAGES = {
  "no-grid": "no Sudoku grid was found in it",
  "no-digits": "the grid in it has no digits that can be read",
  "too-large": `it is larger than ${MAX_PIXELS / 1e6} megapixels`,
  damaged: "it is damaged, or is no JPEG, PNG or WebP picture",
  "bad-corners": "the four corners do not go around a grid",
};

export type ScanErrorCode = keyof typeof MESSAGES;

/** A picture that gives no puzzle. `code` is stable, so that a caller can translate. */
export class ScanError extends Error {
  override readonly name = "ScanError";
  readonly code: ScanErrorCode;

  constructor(code: ScanErrorCode) {
    super(MESSAGES[code]);
    this.code = code;
  }
}
