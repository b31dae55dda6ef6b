// Which children of a list are in the class already. The server knows only short names, such as
// "Ann S.", so where one could be more than one child, the teacher is asked.
import { type Child, keyOf } from "./children.ts";
import { lookOf, shortFormsOf } from "./pupil-names.ts";

export interface Question {
  /** The name of a pupil who is in the class. */
  pupil: string;
  /** Those on the list who could be that pupil. */
  choices: Child[];
  /** False where no name fits, and the pupil has more likely left than been renamed. */
  needsAnswer: boolean;
}

/** For a pupil's name, the line of that child on the list, or null if they are not on it. */
export type Answers = ReadonlyMap<string, number | null>;

const plainLookOf = (name: string) => lookOf(name).replace(/ \d+$/, "").replaceAll(" ", "");

function fitsByLook(children: Child[]): Map<string, Child[]> {
  const fits = new Map<string, Child[]>();
  for (const child of children) {
    const forms = [child.given, child.whole, child.given + child.family, ...shortFormsOf(child)];
    for (const look of new Set(forms.map(plainLookOf)))
      fits.set(look, [...(fits.get(look) ?? []), child]);
  }
  return fits;
}

export function matchPupils(children: Child[], present: string[], answers: Answers) {
  const fits = fitsByLook(children);
  const fitting = (pupil: string) => fits.get(plainLookOf(pupil)) ?? [];
  /** The class's own list, pasted again, as against a few newcomers. */
  const found = present.filter((pupil) => fitting(pupil).length > 0).length;
  const isWholeClass = found > 1 && found >= present.length / 2;

  const matched = new Map<Child, string>();
  const free = (pupil: string) => fitting(pupil).filter((child) => !matched.has(child));
  // The longest names first, as they fit the fewest children.
  const pupils = [...present].sort((a, b) => b.length - a.length);
  const open = pupils.filter((pupil) => {
    const exact = free(pupil).filter(({ whole }) => plainLookOf(whole) === plainLookOf(pupil));
    const [first, ...others] = exact.length > 0 ? exact : free(pupil);
    const isOneName = first && others.every(({ whole }) => keyOf(whole) === keyOf(first.whole));
    const isSure = isOneName && (isWholeClass || exact.length > 0);
    if (isSure) matched.set(first, pupil);
    return !isSure;
  });

  const unmatched = children.filter((child) => !matched.has(child));
  const questions = open
    .map((pupil): Question => {
      const choices = free(pupil);
      if (choices.length > 0) return { pupil, choices, needsAnswer: true };
      return { pupil, choices: isWholeClass ? unmatched : [], needsAnswer: false };
    })
    .filter(({ choices }) => choices.length > 0);
  for (const { pupil, choices } of questions) {
    const child = choices.find(({ line }) => line === answers.get(pupil));
    if (child) matched.set(child, pupil);
  }
  return { matched, questions };
}
