// Winds a practice run back, by a tap or for as long as a button is held.
import type { LiveGame } from "./live-game.ts";

/** One tap goes back past a death, with time to do better. */
const TAP_TICKS = 180;
const SPEED = 5;

export function rewinder(live: LiveGame, onTap: () => void) {
  let [ticksLeft, held] = [0, false];
  const isOn = () => held || ticksLeft > 0;
  return {
    isOn,
    tap(): void {
      ticksLeft += TAP_TICKS;
      onTap();
    },
    /** Letting go ends a rewind on the next frame. */
    hold(isHeld: boolean): void {
      if (held && !isHeld) ticksLeft ||= 1;
      held = isHeld;
    },
    /** Goes back by one frame's worth, and says whether there is more to come. */
    frame(now: number): boolean {
      const ticks = live.clock.due(now, SPEED).length;
      const tick = Math.max(0, live.game.tick - (held ? ticks : Math.min(ticks, ticksLeft)));
      if (tick < live.game.tick) live.rewindTo(tick);
      ticksLeft = Math.max(0, ticksLeft - ticks);
      if (tick === 0) [ticksLeft, held] = [0, false];
      return isOn();
    },
  };
}
