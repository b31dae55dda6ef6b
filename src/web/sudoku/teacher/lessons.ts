import type { TechniqueInfo } from "ninedots-sudoku";
import { engine } from "../engine.ts";

const HARDEST_LESSON = 4.5;

export const hasLesson = ({ rating }: TechniqueInfo): boolean => rating <= HARDEST_LESSON;

export const lessons = async (): Promise<TechniqueInfo[]> =>
  (await engine.techniques()).filter(hasLesson);
