// What one caller is told of a room.
import { isPlaying, type Member, memberOf, type Room, tallyOf } from "../../contract/room-rules.ts";
import type { RoomFace, RoomView } from "../../contract/rooms.ts";
import { boardOf, gridOf, puzzleOf } from "./boards.ts";
import type { State } from "./state.ts";
import { isVeiledFor, veiledMembers } from "./veil.ts";

export function viewOf(state: State, member: Member, now: number): RoomView {
  const veiled = isVeiledFor(state, member.id) && {
    members: veiledMembers(state.room.members, member.id),
    removed: veiledMembers(state.room.removed, member.id),
    tally: tallyOf(state.room),
  };
  const { members, puzzle, ...room } = { ...state.room, ...veiled };
  const run = state.runs[member.id];
  return {
    ...room,
    players: members.filter(({ role }) => role === "player"),
    watchers: members.filter(({ role }) => role !== "player"),
    puzzle: puzzle && puzzleOf(state, member),
    grid: puzzle && gridOf(state, member),
    board: boardOf(state, member),
    run: run ? { inputs: run.inputs, ticks: run.ticks } : null,
    playerId: member.id,
    now,
  };
}

export function faceOf(room: Room, member: Member | undefined): RoomFace {
  return {
    code: room.code,
    mode: (room.state === "playing" ? room.round! : room.settings).mode,
    owner: memberOf(room, room.owner)?.name ?? null,
    players: room.members.filter(isPlaying).length,
    locked: room.locked,
    role: member?.role ?? null,
  };
}
