// The task that a report offers to hand out next.
import { TO_FIND } from "ninedots-sudoku/game";
import type { Suggestion } from "../../contract/reports.ts";
import type { Folder, Handout } from "./gathering.ts";
import { latestReviewed } from "./judging.ts";

const PUZZLES = 3;

/** An assignment of theirs that `fits`, and has not ended. */
function currentOf({ marks }: Folder, handouts: Handout[], fits: (one: Handout) => boolean) {
  const fitting = new Set(handouts.filter((one) => !one.ended && fits(one)).map(({ id }) => id));
  return marks.filter(({ id }) => fitting.has(id));
}

const isOpen = ({ state }: Folder["marks"][number]) => state !== "finished";

/** For those of `folders` who have not been handed this lesson lately. */
export function lessonFor(folders: Folder[], handouts: Handout[], technique: string): Suggestion {
  const theirs = folders.map((one) => currentOf(one, handouts, (it) => it.lesson === technique));
  const without = folders.filter((_, index) => theirs[index]!.length === 0);
  const members = (without.length > 0 ? without : folders).map(({ id }) => id);
  const given = without.length > 0 ? null : theirs[0]![0]!.id;
  return { reason: "hard", technique, count: TO_FIND, members, given };
}

/** The lesson of what they find hardest. Once they have taken it, or if nothing is hard, puzzles. */
export function nextFor(folder: Folder, handouts: Handout[], hardest?: string): Suggestion {
  const openOne = (fits: (one: Handout) => boolean) =>
    currentOf(folder, handouts, fits).find(isOpen)?.id ?? null;
  const members = [folder.id];
  const lastPuzzleAt = Math.max(...latestReviewed(folder).map((one) => one.finished_at!));
  const hasTakenIt = folder.positions.some(
    ({ lesson, finished_at }) => lesson === hardest && (finished_at ?? 0) >= lastPuzzleAt,
  );
  const lesson = hardest ? openOne((one) => one.lesson === hardest) : null;
  if (hardest && (lesson || !hasTakenIt)) {
    return { reason: "hard", technique: hardest, count: TO_FIND, members, given: lesson };
  }
  const given = openOne((one) => one.atOwnLevel);
  return {
    reason: hardest ? "apply" : "practise",
    technique: null,
    count: PUZZLES,
    members,
    given,
  };
}
