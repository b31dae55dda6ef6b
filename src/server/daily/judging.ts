// The rules of an attempt at a daily Sudoku, whether the arcade's or a group's.
import type { Calendar } from "../calendar.ts";
import type { Schema } from "../db/schema.ts";
import { ApiError } from "../errors.ts";
import { isTooFast } from "./pace.ts";

type Attempt = Schema["daily_attempts"];

export const alreadyPlayed = () =>
  new ApiError("daily-already-played", "You have had your attempt at this day's challenge.");

export const notStarted = (day: string) =>
  new ApiError("daily-not-started", `You began no attempt on ${day}.`);

export function requireOpen(calendar: Calendar, { state, day }: Attempt): void {
  if (state !== "open") throw alreadyPlayed();
  if (!calendar.attemptsAreOpen(day)) {
    throw new ApiError("daily-closed", `The attempts of ${day} have closed.`);
  }
}

/** Instances' clocks may differ a little, which must not make a time negative. */
export const elapsed = (attempt: Attempt, now: number) => Math.max(0, now - attempt.started_at);

/** The verdict on a grid that arrives at some time. A repeat gets the first one. */
export function judgeFinish(
  calendar: Calendar,
  attempt: Attempt,
  { puzzle, solution }: { puzzle: string; solution: string },
  grid: string,
  at: number,
): { ms: number; reason?: "too-fast" } {
  if (grid !== solution || attempt.ms === null) requireOpen(calendar, attempt);
  if (grid !== solution) {
    throw new ApiError("daily-wrong-grid", "This grid does not solve the puzzle.");
  }
  const ms = attempt.ms ?? elapsed(attempt, at);
  return isTooFast(puzzle, ms) ? { ms, reason: "too-fast" } : { ms };
}
