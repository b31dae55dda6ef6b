// Keeps a round's times right when the server's clock is set, as it may be soon after a start or a sleep.
import { SECOND } from "../calendar.ts";
import type { Clocks } from "../steady-clock.ts";
import type { State } from "./state.ts";

/** Less than this is the difference between two instances' clocks, or is not worth an event. */
const NOTICEABLE_MS = 5 * SECOND;

/** It stays the same for as long as no one sets the clock. */
export const clockOffsetOf = ({ now, uptime }: Clocks): number => Math.round(now() - uptime());

/**
 * By how much the clock has been set since the room's last event, or 0. `jump` is what this
 * instance has seen of that. Without it, a last event that lies in the future still shows it.
 */
export function clockChangeFor({ at }: State, now: number, jump: number): number {
  // Another instance may have seen the same jump, and moved the room first.
  const isOnOldTime = Math.abs(now - jump - at) < Math.abs(now - at) || (jump < 0 && at > now);
  if (Math.abs(jump) >= NOTICEABLE_MS && isOnOldTime) return jump;
  return at - now >= NOTICEABLE_MS ? now - at : 0;
}
