import type { TechniqueInfo } from "ninedots-sudoku";
import type { Step, Technique } from "ninedots-sudoku/variants";
import { HARDEST_LESSON } from "../../../contract/constants.ts";
import { uuid } from "../../shell/uuid.ts";
import { engine } from "../engine.ts";

/** The lessons that teach only one form of their technique. */
export const FORM_TAUGHT: Partial<Record<Technique, Step["variant"]>> = {
  "unique-rectangle": "type-1",
};

export const hasLesson = ({ rating, technique, variant }: Step): boolean =>
  rating <= HARDEST_LESSON && variant === (FORM_TAUGHT[technique] ?? variant);

export const lessons = async (): Promise<TechniqueInfo[]> =>
  (await engine.techniques()).filter(({ rating }) => rating <= HARDEST_LESSON);

/** A new position to practise on, with every right answer. Null if there is no such lesson. */
export async function practiceOf(asked: string) {
  const known = (await lessons()).find(({ technique }) => technique === asked);
  if (!known) return null;
  const { technique } = known;
  const found = await engine.findPractice(technique, uuid(), { variant: FORM_TAUGHT[technique] });
  return { ...found, instances: await engine.findSteps(found, technique) };
}
