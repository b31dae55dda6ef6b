import { useInterval } from "../shell/lifecycle.ts";
import { startButtonPoller } from "./gamepad.ts";
import { useKeys } from "./keys.ts";

const POLL_MS = 30;

/** Lets Enter, Space and a gamepad press a screen's main button. */
export function useStart(start: () => void): void {
  useKeys({ Enter: start, NumpadEnter: start, Space: start });
  const poll = startButtonPoller(start);
  poll();
  useInterval(POLL_MS, poll);
}
