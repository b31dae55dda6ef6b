import type { ParseError } from "./parse-error.ts";

/** A puzzle that was read: its 81 cells with `.` for a blank, and the line where it begins. */
export interface Found {
  puzzle: string;
  line: number;
}

export type Entry = Found | ParseError;

export type Emit = (entry: Entry) => void;
