import type { Direction } from "ninedots-pacman";
import { useEvent } from "../../shell/lifecycle.ts";
import type { Steering } from "./steering.ts";

// By place, not letter, so that WASD keeps its shape on any layout.
const KEYS: Record<string, Direction> = {
  ArrowUp: "up",
  ArrowRight: "right",
  ArrowDown: "down",
  ArrowLeft: "left",
  KeyW: "up",
  KeyD: "right",
  KeyS: "down",
  KeyA: "left",
};

export const directionOf = (x: number, y: number): Direction =>
  Math.abs(x) > Math.abs(y) ? (x > 0 ? "right" : "left") : y > 0 ? "down" : "up";

export function useKeyboard(steering: Steering, commands: Record<string, () => void>): void {
  useEvent(window, "keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const direction = KEYS[event.code];
    const command = commands[event.code];
    // Space belongs to a button or a link that has the focus.
    const taken =
      event.code === "Space" &&
      event.target instanceof Element &&
      event.target.matches("button, a");
    if (taken || !(direction || command)) return;
    event.preventDefault();
    if (event.repeat) return;
    if (direction) steering.add("hold", direction, event.timeStamp);
    else command?.();
  });
  useEvent(
    window,
    "keyup",
    ({ code, timeStamp }) => KEYS[code] && steering.add("release", KEYS[code], timeStamp),
  );
}

const SWIPE_PIXELS = 14;

/** Steers while the finger moves, so one unbroken stroke can take several corners. */
export function swipeListeners(steering: Steering) {
  let from: { x: number; y: number } | undefined;
  return {
    pointerdown: ({ clientX: x, clientY: y }: PointerEvent) => void (from = { x, y }),
    pointermove({ clientX: x, clientY: y, buttons, timeStamp }: PointerEvent) {
      if (buttons === 0) from = undefined;
      if (!from || Math.hypot(x - from.x, y - from.y) < SWIPE_PIXELS) return;
      steering.add("tap", directionOf(x - from.x, y - from.y), timeStamp);
      from = { x, y };
    },
  };
}

const CROSS: [button: number, Direction][] = [
  [12, "up"],
  [13, "down"],
  [14, "left"],
  [15, "right"],
];
const START_BUTTONS = [0, 9];
const STICK_DEAD_ZONE = 0.5;

function pointing({ buttons, axes: [x = 0, y = 0] }: Gamepad): Direction | undefined {
  const pressed = CROSS.find(([button]) => buttons[button]?.pressed)?.[1];
  return pressed ?? (Math.hypot(x, y) > STICK_DEAD_ZONE ? directionOf(x, y) : undefined);
}

/** Gamepads send no events, so the result must be called on every frame. */
export function gamepadPoller(steering: Steering, onStart: () => void): (now: number) => void {
  let held: Direction | undefined;
  let startWasDown = false;
  return (now) => {
    const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
    const direction = pads.map(pointing).find(Boolean);
    if (direction !== held) steering.add(direction ? "hold" : "release", (direction ?? held)!, now);
    held = direction;
    const startIsDown = pads.some(({ buttons }) =>
      START_BUTTONS.some((button) => buttons[button]?.pressed),
    );
    if (startIsDown && !startWasDown) onStart();
    startWasDown = startIsDown;
  };
}
