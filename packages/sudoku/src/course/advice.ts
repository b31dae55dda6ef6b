import { type LessonId, lessonNamed, LESSONS } from "../lessons/lessons.ts";
import type { Moment } from "./review.ts";

export interface Advice {
  lesson: LessonId;
  /** The kind of moment that it would have helped most with; else `stop` if the game was given up. */
  reason: Moment["kind"] | "stop" | "onward";
}

/** What each kind of moment counts as, beside a pause's length. */
const COST_MS = { hint: 60_000, leap: 30_000, slip: 20_000 };

const costOf = (moment: Moment) => (moment.kind === "pause" ? moment.length : COST_MS[moment.kind]);

/** A slip that is mended this soon was a slip of the finger. */
const TYPO_MS = 5000;

/** The lesson that was missing at a moment. With a slip on the board, no lesson would have helped. */
export function lessonMissedAt(moment: Moment): LessonId | undefined {
  if (moment.kind !== "slip")
    return "withSlip" in moment && moment.withSlip ? undefined : moment.opening?.lesson;
  if ((moment.stood ?? Infinity) <= TYPO_MS) return undefined;
  return moment.fault === "clash" ? "sees" : moment.opening?.lesson;
}

/** Whoever takes on more than singles knows what a cell sees, and has only not looked. */
const needsNoRules = (hardest?: LessonId) =>
  !["start", "singles"].includes(lessonNamed(hardest ?? "rules")!.chapter);

/** The lesson whose lack cost most, the one that the game stopped at, or the one after its hardest. */
export function adviceOn(moments: Moment[], hardest?: LessonId, stoppedAt?: LessonId): Advice {
  const costFor = (lesson: LessonId) =>
    moments.reduce((sum, one) => sum + (lessonMissedAt(one) === lesson ? costOf(one) : 0), 0);
  const [worst] = moments
    .flatMap((moment) => {
      const lesson = lessonMissedAt(moment);
      if (lesson === "sees" && needsNoRules(hardest)) return [];
      return lesson ? [{ lesson, moment, total: costFor(lesson) }] : [];
    })
    .sort((a, b) => b.total - a.total || costOf(b.moment) - costOf(a.moment));
  if (worst) return { lesson: worst.lesson, reason: worst.moment.kind };
  if (stoppedAt) return { lesson: stoppedAt, reason: "stop" };
  const index = LESSONS.findIndex(({ id }) => id === hardest);
  return { lesson: (LESSONS[index + 1] ?? LESSONS[index]!).id, reason: "onward" };
}
