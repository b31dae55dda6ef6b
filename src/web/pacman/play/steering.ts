import type { Direction } from "ninedots-pacman";

interface Change {
  direction: Direction;
  kind: "tap" | "hold" | "release";
  at: number;
}

/** Hands presses to the tick in which they happened, so the frame rate has no say in a game. */
export class Steering {
  private changes: Change[] = [];
  private held: Direction | undefined;

  add(kind: Change["kind"], direction: Direction, at: number): void {
    this.changes.push({ kind, direction, at });
  }

  /** One press for each tick, so that neither of two quick ones is lost. Only the newest hold lasts. */
  take(moment: number): Direction | undefined {
    while (this.changes.length > 0 && this.changes[0]!.at <= moment) {
      const { kind, direction } = this.changes.shift()!;
      if (kind !== "release") {
        this.held = kind === "hold" ? direction : undefined;
        return direction;
      }
      if (direction === this.held) this.held = undefined;
    }
    return this.held;
  }

  /** Drops the presses that wait, as after a pause, but not a direction that is still held. */
  settle(): void {
    while (this.changes.length > 0) this.take(Infinity);
  }
}
