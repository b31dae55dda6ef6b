// What a moment of play sounds and feels like. All of it is quiet, and none of it scolds.
import { soundOn } from "./switch.ts";
import { playTune, type Tune } from "./tunes.ts";

/** `buzz` is milliseconds of vibration and of pause, in turn. */
const MOMENTS = {
  digit: { notes: [12], beat: 0.06, wave: "sine", volume: 0.07, buzz: [8] },
  wrong: { notes: [-1, -3], beat: 0.1, wave: "sine", volume: 0.07, buzz: [15, 60, 15] },
  unit: { notes: [12, 16, 19], beat: 0.08, wave: "sine", volume: 0.09, buzz: [20] },
  win: { notes: [7, 12, 16, 14, 19, 24], beat: 0.13, volume: 0.11, buzz: [30, 70, 30, 70, 60] },
  count: { notes: [7], beat: 0.15, wave: "sine", volume: 0.1, buzz: [15] },
  go: { notes: [19], beat: 0.35, wave: "sine", volume: 0.1, buzz: [50] },
} satisfies Record<string, Tune & { buzz: number[] }>;

export type Moment = keyof typeof MOMENTS;

export function feel(moment: Moment): void {
  if (!soundOn.value) return;
  playTune(MOMENTS[moment]);
  // Before the first tap, Chrome refuses with an error.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(MOMENTS[moment].buzz);
}
