import { move, pastCentre, reverseOf, tileAt, wayOf, type MazeLayout } from "./layout.ts";
import { EARLY_TURN_TICKS, LATE_TURN_DISTANCE, PACMAN_SPEED } from "./rules.ts";
import type { Direction, GameEvent, Pacman } from "./state.ts";

/** The newest wish replaces any older one. */
export function press(pacman: Pacman, direction: Direction): void {
  pacman.wanted = direction;
  pacman.wantedTicks = EARLY_TURN_TICKS;
}

export function movePacman(pacman: Pacman, layout: MazeLayout, events: GameEvent[]): void {
  const exits = layout.exits[tileAt(pacman)]!;
  const { wanted } = pacman;
  if (wanted !== null) {
    const turned = wanted !== pacman.direction && turn(pacman, wanted, exits);
    if (turned) events.push({ type: "turn", direction: wanted });
    if (wanted === pacman.direction || --pacman.wantedTicks === 0) {
      pacman.wanted = null;
      pacman.wantedTicks = 0;
    }
  }
  pacman.moving = pastCentre(pacman) > 0 || (exits & wayOf(pacman.direction)) !== 0;
  if (pacman.moving) move(pacman, PACMAN_SPEED);
}

function turn(pacman: Pacman, wanted: Direction, exits: number): boolean {
  const past = pastCentre(pacman);
  const reversing = past > 0 && wayOf(wanted) === reverseOf(wayOf(pacman.direction));
  if (!reversing) {
    if (past > LATE_TURN_DISTANCE || (exits & wayOf(wanted)) === 0) return false;
    move(pacman, -past);
  }
  pacman.direction = wanted;
  return true;
}
