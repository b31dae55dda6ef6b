// Where a race's standings are hidden, only its group's leaders are sent who did what. Everyone else
// gets their own figures, and the room's tally.
import { FRESH, hidesStandings, type Member } from "../../contract/room-rules.ts";
import { type RoomEvent, type Signal, tallyOf } from "../../contract/room-rules.ts";
import type { State } from "./state.ts";

/** On a shared board, everyone sees each digit go in. */
export const isVeiledFor = ({ room, leaders }: State, viewer: number): boolean =>
  room.round !== null &&
  room.round.mode !== "together" &&
  hidesStandings(room) &&
  !leaders.includes(viewer);

export const veiledMembers = (members: Member[], viewer: number): Member[] =>
  members.map((member) => (member.id === viewer ? member : { ...member, ...FRESH, points: 0 }));

function veiledEvent(event: RoomEvent, viewer: number): RoomEvent {
  if (event.type === "ended") {
    return { ...event, results: event.results.filter(({ player }) => player === viewer) };
  }
  const isFigure = event.type === "filled" || event.type === "finished";
  return isFigure && event.player !== viewer ? { type: "hidden" } : event;
}

/** Each carries the latest tally, so a page that catches up has it at once. */
export function eventsFor<Sent extends { event: RoomEvent }>(
  state: State,
  viewer: number,
  all: Sent[],
): Sent[] {
  if (!isVeiledFor(state, viewer)) return all;
  const tally = tallyOf(state.room);
  return all.map((one) => ({ ...one, event: { ...veiledEvent(one.event, viewer), tally } }));
}

/** In a signal, after the player's id and their Pacman's place, way and level. */
export const SCORE_AT = 5;

export const veiledSignals = (signals: Signal[], total: number): Signal[] =>
  signals.map(([player, ...place]) => [player, ...place.slice(0, SCORE_AT - 1), total]);
