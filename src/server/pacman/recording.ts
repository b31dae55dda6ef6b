import { checkInputs, InvalidInputsError } from "ninedots-pacman";
import type { Recording } from "../../contract/pacman.ts";
import { ApiError } from "../errors.ts";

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

/** As it is stored: nothing after the game's end, and of a tick's inputs only the one that counts. */
export function playedPart({ inputs }: Pick<Recording, "inputs">, playedTicks: number) {
  const played = inputs.filter(([tick], i) => tick < playedTicks && tick !== inputs[i + 1]?.[0]);
  return { inputs: JSON.stringify(played), ticks: playedTicks };
}

export type Stored = ReturnType<typeof playedPart>;
