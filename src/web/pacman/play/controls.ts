import type { Direction } from "ninedots-pacman";
import { useEvent } from "../../shell/lifecycle.ts";
import { gamepads } from "../gamepad.ts";
import { isForGame } from "../keys.ts";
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

export function useSteeringKeys(steering: Steering): void {
  const down = new Set<string>();
  function release(code: string, at: number): void {
    if (down.delete(code)) steering.add("release", KEYS[code]!, at);
  }
  useEvent(window, "keydown", (event) => {
    const direction = KEYS[event.code];
    if (!direction || !isForGame(event)) return;
    event.preventDefault();
    // A repeat is news only of a key that went down before this window was listening.
    if (event.repeat && down.has(event.code)) return;
    down.add(event.code);
    steering.add("hold", direction, event.timeStamp);
  });
  useEvent(window, "keyup", ({ code, timeStamp }) => release(code, timeStamp));
  // Another window will get the keys' releases.
  useEvent(window, "blur", ({ timeStamp }) => down.forEach((code) => release(code, timeStamp)));
}

const SWIPE_PIXELS = 14;

/** Steers while a finger moves, so one unbroken stroke can take several corners. */
export function swipeListeners(steering: Steering) {
  const starts = new Map<number, { x: number; y: number }>();
  const lift = ({ pointerId }: PointerEvent) => void starts.delete(pointerId);
  return {
    pointerdown: ({ pointerId, clientX: x, clientY: y }: PointerEvent) =>
      void starts.set(pointerId, { x, y }),
    pointermove({ pointerId, clientX: x, clientY: y, buttons, timeStamp }: PointerEvent) {
      if (buttons === 0) starts.delete(pointerId);
      const from = starts.get(pointerId);
      if (!from || Math.hypot(x - from.x, y - from.y) < SWIPE_PIXELS) return;
      steering.add("tap", directionOf(x - from.x, y - from.y), timeStamp);
      starts.set(pointerId, { x, y });
    },
    pointerup: lift,
    pointercancel: lift,
  };
}

const CROSS: [button: number, Direction][] = [
  [12, "up"],
  [13, "down"],
  [14, "left"],
  [15, "right"],
];
const STICK_DEAD_ZONE = 0.5;

function pointing({ buttons, axes: [x = 0, y = 0] }: Gamepad): Direction | undefined {
  const pressed = CROSS.find(([button]) => buttons[button]?.pressed)?.[1];
  return pressed ?? (Math.hypot(x, y) > STICK_DEAD_ZONE ? directionOf(x, y) : undefined);
}

/** Gamepads send no events, so the result must be called on every frame. */
export function gamepadPoller(steering: Steering): (now: number) => void {
  let held: Direction | undefined;
  return (now) => {
    const direction = gamepads().map(pointing).find(Boolean);
    if (direction !== held) steering.add(direction ? "hold" : "release", (direction ?? held)!, now);
    held = direction;
  };
}
