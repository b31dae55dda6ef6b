// What Pacman's events sound like.
import type { GameEvent } from "ninedots-pacman";
import { playTune, type Tune } from "../feel/tunes.ts";

const TUNES: Partial<Record<GameEvent["type"], Tune>> = {
  ready: { notes: [0, 7, 4, 9], beat: 0.16 },
  go: { notes: [12, 19], beat: 0.09 },
  pellet: { notes: [-5, 2, 7, 14], beat: 0.07, wave: "square", slide: 3, volume: 0.05 },
  "power-over": { notes: [7, 0], beat: 0.1, volume: 0.1 },
  ghost: { notes: [7], beat: 0.28, wave: "square", slide: 24, volume: 0.05 },
  born: { notes: [-12], beat: 0.3, wave: "sine", slide: 9 },
  spotted: { notes: [18, 18], beat: 0.05, wave: "sawtooth", volume: 0.03 },
  "fruit-shown": { notes: [21, 28], beat: 0.08, wave: "sine", volume: 0.08 },
  fruit: { notes: [16, 19, 24, 28], beat: 0.06 },
  "extra-life": { notes: [12, 16, 19, 24, 19, 24], beat: 0.09 },
  death: { notes: [9, 5, 2, -3, -10], beat: 0.2, slide: -2 },
  clear: { notes: [0, 4, 7, 9, 12, 9, 12, 16], beat: 0.11 },
  over: { notes: [4, 2, 0, -5], beat: 0.28 },
};

/** Dots walk up and down a pentatonic scale, which stays pleasant for hundreds of notes. */
const DOT_NOTES = [0, 2, 4, 7, 9, 7, 4, 2];
let dots = 0;

export function playSounds(events: readonly GameEvent[]): void {
  for (const type of new Set(events.map((event) => event.type))) {
    const tune =
      type === "dot"
        ? { notes: [DOT_NOTES[dots++ % DOT_NOTES.length]!], beat: 0.06, volume: 0.09 }
        : TUNES[type];
    if (tune) playTune(tune);
  }
}
