// Plays short tunes on the browser's oscillators, so that no sound is ever downloaded.
import { useEvent } from "../shell/lifecycle.ts";
import { soundOn } from "./switch.ts";

export interface Tune {
  /** Semitones above middle C. */
  notes: number[];
  /** Seconds for each note. */
  beat: number;
  wave?: OscillatorType;
  /** Semitones by which each note slides. */
  slide?: number;
  volume?: number;
}

/** A running speaker drains a tablet's battery, even in silence. */
const REST_AFTER_MS = 4000;
/** A tune that had to wait longer for the speaker would belong to nothing. */
const LATE_MS = 250;

let audio: AudioContext | undefined;
let rest: ReturnType<typeof setTimeout> | undefined;

function wake(): Promise<AudioContext> {
  const speaker = (audio ??= new AudioContext());
  clearTimeout(rest);
  rest = setTimeout(() => void speaker.suspend(), REST_AFTER_MS);
  return speaker.resume().then(() => speaker);
}

/** Browsers let the first sound start only in answer to a tap or a key. */
export function wakeSound(): void {
  if (soundOn.value) wake().catch(console.warn);
}

/** For a page whose sounds come by themselves, some time after a tap. */
export function useWakingTaps(): void {
  for (const gesture of ["click", "pointerup", "keydown"] as const)
    useEvent(window, gesture, wakeSound);
}

const pitchOf = (semitones: number) => 261.63 * 2 ** (semitones / 12);

function schedule(
  speaker: AudioContext,
  { notes, beat, wave = "triangle", slide = 0, volume = 0.16 }: Tune,
): void {
  notes.forEach((note, index) => {
    const start = speaker.currentTime + index * beat;
    const tone = new OscillatorNode(speaker, { type: wave });
    tone.frequency
      .setValueAtTime(pitchOf(note), start)
      .exponentialRampToValueAtTime(pitchOf(note + slide), start + beat);
    const envelope = new GainNode(speaker, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(volume, start + 0.008)
      .exponentialRampToValueAtTime(0.001, start + beat * 1.4);
    tone.connect(envelope).connect(speaker.destination);
    tone.start(start);
    tone.stop(start + beat * 1.4);
  });
}

export function playTune(tune: Tune): void {
  if (!soundOn.value) return;
  const asked = performance.now();
  wake().then((speaker) => {
    if (performance.now() - asked < LATE_MS) schedule(speaker, tune);
  }, console.warn);
}
