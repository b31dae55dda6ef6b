// Digits as characters and as masks. Digits above 9 are written from A, and a blank as a dot or 0.

export const SYMBOLS = ".123456789ABCDEFG";

const NO_DIGIT = 255;
const VALUES = /* @__PURE__ */ Uint8Array.from({ length: 128 }, (_, code) => {
  const symbol = String.fromCharCode(code).toUpperCase();
  return symbol === "0" ? 0 : SYMBOLS.indexOf(symbol) & NO_DIGIT;
});

/** The digit at one place of a line: 0 for a blank, and more than any size for what is no digit. */
export const digitAt = (line: string, cell: number): number =>
  VALUES[line.charCodeAt(cell)] ?? NO_DIGIT;

/** The start of a puzzle's text, before any rules. */
export const givensOf = (puzzle: string): string => puzzle.split("-", 1)[0]!;

/** Of a grid, or of a puzzle's givens. */
export function digitsOf(line: string): number[] {
  const digits = [];
  for (let cell = 0, { length } = givensOf(line); cell < length; cell++) {
    digits.push(digitAt(line, cell) % NO_DIGIT);
  }
  return digits;
}

export function lineOf(digits: ArrayLike<number>): string {
  const codes = new Array<number>(digits.length);
  for (let cell = 0; cell < codes.length; cell++) codes[cell] = SYMBOLS.charCodeAt(digits[cell]!);
  return String.fromCharCode(...codes);
}

export const blanksIn = (line: string): number => digitsOf(line).filter((digit) => !digit).length;

/** A set of digits is a mask in which bit n stands for the digit n. Digit 0 is no digit. */
export const bitOf = (digit: number): number => (digit === 0 ? 0 : 1 << digit);
export const maskOf = (digits: readonly number[]): number =>
  digits.reduce((mask, digit) => mask | bitOf(digit), 0);
