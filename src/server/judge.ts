// Judges what a player hands in, wherever the result is to go. A grid is held against its puzzle's
// rules, and a run is played again from its inputs, so neither is taken on the device's word.
import { checkInputs, InvalidInputsError, TICKS_PER_SECOND } from "ninedots-pacman";
import { digitsOf, isSolved, shapeOf } from "ninedots-sudoku/game";
import type { Recording, RunSetup } from "../contract/pacman.ts";
import { SECOND } from "./calendar.ts";
import { ApiError } from "./errors.ts";
import type { Services } from "./services.ts";

export function solves(grid: string, puzzle: string): boolean {
  const [digits, givens] = [digitsOf(grid), digitsOf(puzzle)];
  const keepsGivens = givens.every((given, cell) => !given || given === digits[cell]);
  return digits.length === givens.length && keepsGivens && isSolved(digits, shapeOf(puzzle));
}

export function requireSolved(
  grid: string,
  puzzle: string,
  refusal: "wrong-grid" | "daily-wrong-grid" = "wrong-grid",
): void {
  if (!solves(grid, puzzle)) throw new ApiError(refusal, "This grid does not solve the puzzle.");
}

export const msOfTicks = (ticks: number) => Math.floor((ticks * SECOND) / TICKS_PER_SECOND);

/** Nothing after the game's end, and of a tick's inputs only the one that counts. */
export const playedPart = (inputs: Recording["inputs"], ticks: number) =>
  inputs.filter(([tick], index) => tick < ticks && tick !== inputs[index + 1]?.[0]);

export function checkRecording({ inputs, ticks }: Recording): void {
  try {
    checkInputs(inputs, ticks);
  } catch (error) {
    if (!(error instanceof InvalidInputsError)) throw error;
    throw error.reason === "oversized"
      ? new ApiError("run-too-long", `A replay is at most 4 hours long. ${error.message}`)
      : new ApiError("invalid-inputs", error.message);
  }
}

/** What came of a run. Its `inputs` and `ticks` are the part that was played, which is what is stored. */
export async function judgeRun(
  { workers }: Services,
  playerId: number,
  setup: RunSetup,
  { inputs, ticks }: Recording,
) {
  checkRecording({ inputs, ticks });
  const played = await workers.run("replayWithFeats", { setup, inputs, ticks }, playerId);
  return { ...played, inputs: playedPart(inputs, played.ticks), cleared: played.passedLevel > 0 };
}

export type JudgedRun = Awaited<ReturnType<typeof judgeRun>>;
