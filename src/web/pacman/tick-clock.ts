import { TICKS_PER_SECOND } from "ninedots-pacman";

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** After a longer stall the game carries on from where it stood, rather than jump ahead unseen. */
const LONGEST_FRAME_MS = 200;

/** Turns frames, at whatever rate the screen has, into 60 ticks a second. */
export class TickClock {
  private last: number | undefined;
  /** How far the last frame was on its way to the next tick, from 0 to 1. */
  between = 0;

  /** The moment of each tick that has come due by `now`. */
  due(now: number, speed = 1): number[] {
    const passed = Math.min(now - (this.last ?? now), LONGEST_FRAME_MS);
    this.last = now;
    const owed = this.between + (passed * speed) / TICK_MS;
    const ticks = Math.floor(owed + 1e-6);
    this.between = owed - ticks;
    return Array.from({ length: ticks }, (_, tick) => now - ((owed - tick - 1) * TICK_MS) / speed);
  }

  stop(): void {
    this.last = undefined;
  }
}
