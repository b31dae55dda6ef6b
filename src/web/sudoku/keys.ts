// What a key means on a Sudoku board.
export const MODES = ["digit", "centre", "corner", "colour", "draw"] as const;
export type Mode = (typeof MODES)[number];

export type KeyIntent =
  /** `mode` is set when a held key overrides the chosen mode. */
  | { type: "enter"; digit: number; mode?: Mode }
  | { type: "move"; rows: number; columns: number; extend: boolean }
  | { type: "mode"; mode: Mode }
  | { type: "erase" | "undo" | "redo" | "pause" | "deselect" | "select-all" | "hint" };

type Key = Pick<KeyboardEvent, "key" | "code" | "shiftKey" | "ctrlKey" | "metaKey" | "altKey"> & {
  getModifierState(name: string): boolean;
};

const MOVES: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -16],
  End: [0, 16],
  PageUp: [-16, 0],
  PageDown: [16, 0],
};

const PLAIN: Record<string, KeyIntent> = {
  z: { type: "mode", mode: "digit" },
  x: { type: "mode", mode: "centre" },
  c: { type: "mode", mode: "corner" },
  v: { type: "mode", mode: "colour" },
  b: { type: "mode", mode: "draw" },
  p: { type: "pause" },
  h: { type: "hint" },
  backspace: { type: "erase" },
  delete: { type: "erase" },
  escape: { type: "deselect" },
};

/** Goes by the key's place, because what it types depends on the layout, Shift and the input method. */
function digitIntent(event: Key): KeyIntent | undefined {
  const typed = /^\d$/.exec(event.key.normalize("NFKC"))?.[0];
  const [, block, placed] = /^(Digit|Numpad)(\d)$/.exec(event.code) ?? [];
  const digit = Number(typed ?? placed);
  if (Number.isNaN(digit) || event.metaKey) return undefined;
  if (digit === 0) return event.ctrlKey ? undefined : { type: "erase" };
  if (event.ctrlKey || event.altKey) return { type: "enter", digit, mode: "corner" };
  const shifted =
    block === "Numpad"
      ? // Windows hides Shift on the number pad, and sends the key's other meaning in its place.
        event.shiftKey || (!typed && event.getModifierState("NumLock"))
      : // On AZERTY, Shift is how a digit is typed at all.
        event.shiftKey && !typed;
  return shifted ? { type: "enter", digit, mode: "centre" } : { type: "enter", digit };
}

/** Above 9 × 9, letters from A are digits. With Ctrl they stay the browser's and Select All. */
function letterIntent(event: Key, name: string): KeyIntent | undefined {
  if (!/^[a-g]$/.test(name) || event.ctrlKey || event.metaKey) return undefined;
  const mode = event.altKey ? "corner" : event.shiftKey ? "centre" : undefined;
  return { type: "enter", digit: parseInt(name, 17), ...(mode && { mode }) };
}

export function intentOf(event: Key, size = 9): KeyIntent | undefined {
  // A Cyrillic layout or a Japanese input method types no Latin letter, so the key's place decides.
  const latin = /^[a-z]$/i.test(event.key);
  const name = ((latin ? undefined : /^Key(.)$/.exec(event.code)?.[1]) ?? event.key).toLowerCase();

  const digit =
    digitIntent(event) ?? (parseInt(name, 17) <= size ? letterIntent(event, name) : undefined);
  if (digit?.type === "enter" && digit.digit > size) return undefined;
  if (digit || event.altKey) return digit;

  const move = MOVES[event.key];
  if (move) return { type: "move", rows: move[0], columns: move[1], extend: event.shiftKey };

  if (!event.ctrlKey && !event.metaKey) return PLAIN[name];
  if (name === "z") return { type: event.shiftKey ? "redo" : "undo" };
  if (name === "y") return { type: "redo" };
  return name === "a" ? { type: "select-all" } : undefined;
}
