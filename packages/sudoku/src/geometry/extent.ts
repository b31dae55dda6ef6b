// The room that a puzzle's drawing takes, in cells.
import type { Room } from "./rule.ts";
import type { Shape } from "./shape.ts";

/** On each side, the most that any asks for. */
export function joinRooms(rooms: readonly Room[]): Required<Room> {
  const most = (part: keyof Room, least: number[]) =>
    least.map((own, side) => Math.max(own, ...rooms.map((room) => room[part]?.[side] ?? 0)));
  return { margins: most("margins", [0, 0, 0, 0]), notes: most("notes", [0.05, 0.05, 0.05]) };
}

export const roomIn = ({ rules }: Shape) => joinRooms(rules.map((rule) => rule.room()));

/** The square that holds the grid and all that is drawn outside it: its side, and where in it the grid starts. */
export function extentOf(shape: Shape) {
  const [left, top, right, bottom] = roomIn(shape).margins as [number, number, number, number];
  const more = Math.max(left + right, top + bottom);
  return {
    span: shape.size + more,
    left: (more + left - right) / 2,
    top: (more + top - bottom) / 2,
  };
}
