import type { Lesson } from "ninedots-sudoku/game";

/** Whether a lesson is for children, and so tells its steps with no rows and columns by number. */
export const isPlain = ({ chapter }: Lesson): boolean => ["start", "greater"].includes(chapter);
