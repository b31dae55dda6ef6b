import { type LessonId, LESSONS } from "../lessons/lessons.ts";
import { lessonMissedAt } from "./advice.ts";
import { medianOf, type Review } from "./review.ts";

export interface Strength {
  lesson: LessonId;
  /** Digits that took this technique, and were found with no hint and no long pause over it. */
  found: number;
  /** Hints and long pauses where it was the way on. */
  missed: number;
  /** The median time for a digit that took it. 0 if no game was timed. */
  usualMs: number;
}

/** Each technique that some games called for, in the order of the course. */
export function strengthsIn(reviews: readonly Review[]): Strength[] {
  const misses = reviews.flatMap(({ moments }) =>
    moments.filter(({ kind }) => kind === "pause" || kind === "hint").map(lessonMissedAt),
  );
  const finds = reviews.flatMap(({ finds, moments }) => {
    const pauses = moments.flatMap((moment) => (moment.kind === "pause" ? moment.length : []));
    return finds.filter(({ helped, spent }) => !helped && !pauses.includes(spent));
  });
  return LESSONS.map(({ id: lesson }) => {
    const times = finds.filter((find) => find.lesson === lesson).map(({ spent }) => spent);
    const missed = misses.filter((one) => one === lesson).length;
    return { lesson, found: times.length, missed, usualMs: medianOf(times) };
  }).filter(({ found, missed }) => found + missed > 0);
}
