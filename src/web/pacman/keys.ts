import { useEvent } from "../shell/lifecycle.ts";

/** Whether a key is the game's. Space and Enter belong to a control that has the focus. */
export function isForGame({ code, target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey) return false;
  const presses = code === "Space" || code.endsWith("Enter");
  return !(presses && target instanceof Element && target.matches("button, a"));
}

/** Runs commands by `KeyboardEvent.code`. Only the arrows repeat while held. */
export function useKeys(commands: Record<string, () => void>): void {
  useEvent(window, "keydown", (event) => {
    const command = commands[event.code];
    if (!command || !isForGame(event)) return;
    event.preventDefault();
    if (!event.repeat || event.code.startsWith("Arrow")) command();
  });
}
