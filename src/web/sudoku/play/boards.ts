// The three boards: what each has in view, and which tools a saved game shows its player to have used.
import { type Game, LINK, type Move } from "ninedots-sudoku/game";
import type { SudokuBoard } from "../../../contract/group-rules.ts";

// Every board has the digits and the eraser. `several` selects more than one cell, and `counts` are
// the pad's small figures. Where `pause` and `redo` are not in view, they are in the game's menu.
const SIMPLE = ["undo", "centre", "hint"] as const;
const STANDARD = [...SIMPLE, "candidates", "check", "several", "counts", "clock"] as const;
const EXPERT = [...STANDARD, "pause", "redo", "digitFirst", "corner", "colour", "draw"] as const;
export type Tool = (typeof EXPERT)[number];

interface Board {
  tools: readonly Tool[];
  /** The smallest grid on which it has notes. */
  notesFrom: number;
  /** A wrong digit gets a sign, where no ranked time is at stake. */
  showsWrong: boolean;
}

export const BOARDS: Record<SudokuBoard, Board> = {
  simple: { tools: SIMPLE, notesFrom: 6, showsWrong: true },
  standard: { tools: STANDARD, notesFrom: 4, showsWrong: false },
  expert: { tools: EXPERT, notesFrom: 4, showsWrong: false },
};

/** Choices and habits are kept apart for these, so a parent's 9 × 9 does not crowd a child's 4 × 4. */
export const gridOf = (size: number) => (size < 9 ? "small" : "large");

export const usualBoard = (size: number): SudokuBoard => (size < 9 ? "simple" : "standard");

export const toolsOf = (name: SudokuBoard, size: number): Tool[] =>
  BOARDS[name].tools.filter((tool) => tool !== "centre" || size >= BOARDS[name].notesFrom);

const MADE_WITH: Partial<Record<Move["type"], Tool[]>> = {
  centre: ["centre"],
  corner: ["corner"],
  colour: ["colour"],
  mark: ["colour", "draw"],
  automatic: ["candidates", "centre"],
  redo: ["redo"],
};

export function toolsUsedIn({ log }: Pick<Game, "log">): Set<Tool> {
  // Entries had no `took` in the versions in which every grid had a clock, its pause and counts.
  const firstTimed = log.find(({ ms }) => ms > 0);
  const used = new Set<Tool>(firstTimed && !firstTimed.took ? ["clock", "pause", "counts"] : []);
  for (const { by, move } of log) {
    if (by === LINK) continue;
    MADE_WITH[move.type]?.forEach((tool) => used.add(tool));
    if (move.type === "aid" && move.aid === "check") used.add("check");
    if ("cells" in move && move.cells.length > 1) used.add("several");
  }
  return used;
}
