import { readdirSync, readFileSync } from "node:fs";
import { join, parse } from "node:path";
import type { Variant } from "ninedots-sudoku/variants";

export type Solved = Variant & { solution: string };

/** Each `.jsonl` file of a folder: one puzzle a line, with its solution. */
export function readSets(folder: string): [name: string, puzzles: Solved[]][] {
  return readdirSync(folder)
    .filter((file) => file.endsWith(".jsonl"))
    .map((file) => {
      const lines = readFileSync(join(folder, file), "utf8").trim().split("\n");
      return [parse(file).name, lines.map((line) => JSON.parse(line) as Solved)];
    });
}

export function cpuSeconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}
