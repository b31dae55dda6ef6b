// How a race against a replay came out.
import { replay, trialMs } from "ninedots-pacman";
import type { RunRecord } from "../storage/records.ts";

/**
 * By how much the player won, or lost if negative: milliseconds in a trial, and otherwise points.
 * A trial that was not cleared is lost by no figure.
 */
export function marginOf({ rival, setup, score, ticks, cleared }: RunRecord): number | undefined {
  if (!rival) return undefined;
  if (!setup.trial) return score - replay({ ...rival, setup }).score;
  return cleared ? trialMs(rival.ticks) - trialMs(ticks) : -Infinity;
}

/** Whoever races their own best, and beats it, races the new best next. */
export function nextRival(run: RunRecord): RunRecord["rival"] {
  const { rival, inputs, ticks, setup } = run;
  return rival?.own && setup.trial && marginOf(run)! > 0 ? { ...rival, inputs, ticks } : rival;
}
