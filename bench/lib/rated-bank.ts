import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The bands in which ratings are judged, and the share that must be within each tolerance. */
export const BANDS = [
  { name: "up to 4.4", holds: (r: number) => r <= 4.4, tolerance: 0, share: 98 },
  { name: "4.5 to 6.4", holds: (r: number) => r > 4.4 && r <= 6.4, tolerance: 0.1, share: 90 },
  { name: "above 6.4", holds: (r: number) => r > 6.4, tolerance: 0.3, share: 85 },
];

/** The lines of a file in the data folder. Without it, ends the program with a message. */
export function readLines(folder: string | undefined, file: string): string[] {
  if (folder === undefined || !existsSync(join(folder, file))) {
    console.error(`Give the path of a data folder that holds ${file}.`);
    process.exit(2);
  }
  return readFileSync(join(folder, file), "utf8").trim().split(/\r?\n/);
}

export function readBank(folder: string | undefined): { puzzle: string; rating: number }[] {
  return readLines(folder, "rated/sudoku-exchange.txt").map((line) => {
    const [puzzle = "", rating] = line.split(/\s+/);
    return { puzzle, rating: Number(rating) };
  });
}
