import { useEvent } from "../../shell/lifecycle.ts";
import { intentOf, type KeyIntent } from "../keys.ts";

/** Hears the board's keys anywhere on the page, so that they still work after a button is clicked. */
export function useBoardKeys(
  follow: (intent: KeyIntent, event: KeyboardEvent) => void,
  size = () => 9,
): void {
  useEvent(window, "keydown", (event) => {
    const typing =
      event.target instanceof Element && event.target.matches("input, textarea, select");
    const intent = typing ? undefined : intentOf(event, size());
    if (!intent) return;
    event.preventDefault();
    // A digit that is held down would switch itself on and off.
    if (!event.repeat || intent.type !== "enter") follow(intent, event);
  });
}
