import type { Member } from "../../contract/room-rules.ts";

/** Steps of the golden angle keep neighbours apart, however many there are. */
export const hueOf = ({ seat }: Pick<Member, "seat">): number =>
  Math.round(215 + seat * 137.5) % 360;

/** Readable on the page in either theme. `rooms.css` sets the lightness. */
export const inkOf = (member: Pick<Member, "seat">): string =>
  `hsl(${hueOf(member)} 80% var(--seat-lightness))`;

export const initialOf = ({ name }: Pick<Member, "name">): string =>
  ([...name][0] ?? "").toLocaleUpperCase();
