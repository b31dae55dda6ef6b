import type { ParseError } from "./parse-error.ts";
import type { Progress } from "./progress.ts";

/** A puzzle as its text, which for a classic one is 81 cells, and how far its player had come. */
export interface Reading {
  puzzle: string;
  /** Where a file keeps this below the grid, it is added once those lines have been read. */
  progress?: Progress;
  /** For a puzzle that is drawn only, the name of a rule that makes it so. */
  lacks?: string;
  /** A rule that could not be understood. It adds nothing if the puzzle has one solution without it. */
  doubt?: string;
}

/** A puzzle that was read, and the line where it begins. */
export interface Found extends Reading {
  line: number;
}

export type Entry = Found | ParseError;

export type Emit = (entry: Entry) => void;
