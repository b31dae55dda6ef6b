import type { Step, Technique, TechniqueInfo } from "ninedots-sudoku";
import { engine } from "../engine.ts";

const HARDEST_LESSON = 4.5;

/** The lessons that teach only one form of their technique. */
export const FORM_TAUGHT: Partial<Record<Technique, Step["variant"]>> = {
  "unique-rectangle": "type-1",
};

export const hasLesson = ({ rating, technique, variant }: Step): boolean =>
  rating <= HARDEST_LESSON && variant === (FORM_TAUGHT[technique] ?? variant);

export const lessons = async (): Promise<TechniqueInfo[]> =>
  (await engine.techniques()).filter(({ rating }) => rating <= HARDEST_LESSON);
