import type { ParseError } from "./parse-error.ts";
import type { Progress } from "./progress.ts";

/** A puzzle as its text, which for a classic one is 81 cells, and how far its player had come. */
export interface Reading {
  puzzle: string;
  /** Where a file keeps this below the grid, it is added once those lines have been read. */
  progress?: Progress;
  /** For a puzzle that is drawn only, the name of a rule that makes it so. */
  lacks?: string;
  /**
   * What the puzzle may turn out to be, the likeliest first. The first that has one solution takes its
   * place, if that is the setter's `solution` where there is one. No reader hands on either field.
   */
  guesses?: string[];
  solution?: string;
}

/** A puzzle that was read, and the line where it begins. */
export interface Found extends Reading {
  line: number;
}

export type Entry = Found | ParseError;

export type Emit = (entry: Entry) => void;
