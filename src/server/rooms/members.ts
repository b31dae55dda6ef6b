// Who is in a room, and who owns it.
import {
  isPlaying,
  memberOf,
  type Member,
  type MemberChanges,
  ROOM,
} from "../../contract/room-rules.ts";
import type { Room, RoomRole } from "../../contract/room-rules.ts";
import { MINUTE, SECOND } from "../calendar.ts";
import { ApiError } from "../errors.ts";
import { checkName, nameKey } from "../players/credentials.ts";
import { defaultName } from "../players/players.ts";
import { endIfAllDone } from "./rounds.ts";
import type { Draft } from "./state.ts";

export const AWAY_AFTER = 30 * SECOND;
/** A teacher whose tablet has gone to sleep must not lose the room to a pupil at once. */
const LEADER_AWAY_AFTER = 5 * MINUTE;

export const noSuchRoom = () =>
  new ApiError("room-not-found", "No room that is open to you has this code.");

export const wasRemoved = () =>
  new ApiError("room-removed", "The owner has removed you from this room.");

export function requireIn(room: Room, id: number): Member {
  const member = memberOf(room, id);
  if (!member) throw noSuchRoom();
  return member;
}

export function requireOwner(room: Room, id: number): void {
  requireIn(room, id);
  if (room.owner !== id) throw new ApiError("owner-required", "Only the room's owner may do this.");
}

export function requirePlayers({ members }: Room): void {
  if (members.some(isPlaying)) return;
  throw new ApiError("no-players", "Everyone in the room is only watching.");
}

/** A typed name must fit. Another member's gets a number. */
export function checkNickname(typed: string): string {
  const name = checkName(typed);
  if ([...name].length <= ROOM.nameLength) return name;
  throw new ApiError("nickname-too-long", `A nickname has at most ${ROOM.nameLength} characters.`);
}

function freeName({ members }: Room, id: number, wanted: string): string {
  const others = members.filter((other) => other.id !== id && other.role !== "screen");
  const taken = new Set(others.map(({ name }) => nameKey(name)));
  let name = wanted;
  for (let number = 2; taken.has(nameKey(name)); number++) name = `${wanted} ${number}`;
  return name;
}

function requirePlace({ members }: Room, role: RoomRole): void {
  const plays = role === "player";
  const alike = members.filter((other) => (other.role === "player") === plays);
  const most = plays ? ROOM.players : ROOM.watchers;
  if (alike.length < most) return;
  throw new ApiError("room-full", `A room holds ${most} ${plays ? "players" : "watchers"}.`);
}

/** A leader of the room's group if there is one, and otherwise whoever has been there longest. */
function nextOwner({ room, state }: Draft, among: (member: Member) => boolean) {
  const able = room.members.filter((one) => one.role !== "screen" && among(one));
  return (able.find(({ id }) => state.leaders.includes(id)) ?? able[0])?.id;
}

export interface Newcomer {
  id: number;
  name: string;
  role: RoomRole;
  leads: boolean;
}

/** A leader who is there owns the room, or stands in for another leader who is away. */
function letLeaderTakeOver(draft: Draft): void {
  const { room, state } = draft;
  const leads = (id: number | null) => state.leaders.includes(id!);
  const owner = nextOwner(draft, ({ id, away }) => leads(id) && !away);
  if (owner === undefined || leads(room.owner)) return;
  draft.add({ type: "room", changes: { owner } }, { standIn: leads(state.rightfulOwner) });
}

/** For a member who has been made a leader of the room's group, or has stopped being one. */
export function noteLeading(draft: Draft, id: number, leads: boolean): void {
  if (!memberOf(draft.room, id) || draft.state.leaders.includes(id) === leads) return;
  draft.add({ type: "member", player: id, changes: {} }, { leads });
  letLeaderTakeOver(draft);
}

export function join(draft: Draft, { id, name, role, leads }: Newcomer): void {
  const { room, state } = draft;
  const known = memberOf(room, id);
  if (known && (known.role !== "screen" || role === "screen")) {
    const nameless = known.name === defaultName(id) && name !== known.name;
    if (nameless) change(draft, id, { name });
    return;
  }
  if (state.removed.includes(id) && !leads) throw wasRemoved();
  // A projector only looks on.
  if (room.locked && !leads && role !== "screen") {
    throw new ApiError("room-locked", "The owner has locked this room.");
  }
  requirePlace(room, role);
  draft.add({ type: "joined", player: id, name: freeName(room, id, name), role }, { leads });
  if (room.owner === null && role !== "screen") draft.add({ type: "room", changes: { owner: id } });
  letLeaderTakeOver(draft);
}

export function leave(draft: Draft, id: number, removed: boolean, deleted?: true): void {
  draft.add({ type: "left", player: id, removed, deleted });
  const { room, state } = draft;
  if (state.rightfulOwner === id || room.owner === id) {
    const stays = room.owner === id ? undefined : room.owner;
    const owner = stays ?? nextOwner(draft, ({ away }) => !away) ?? nextOwner(draft, () => true);
    const changes = owner === undefined ? { owner: null, locked: false } : { owner };
    draft.add({ type: "room", changes }, { standIn: state.rightfulOwner !== id });
  }
  endIfAllDone(draft);
}

/** A repeat changes nothing. */
export function readmit(draft: Draft, id: number): void {
  const { room } = draft;
  if (memberOf(room, id)) return;
  const member = memberOf({ members: room.removed }, id);
  if (!member) throw new ApiError("player-not-found", "They were not removed from this room.");
  requirePlace(room, member.role);
  draft.add({ type: "readmitted", player: id });
  const name = freeName(room, id, member.name);
  if (name !== member.name) draft.add({ type: "member", player: id, changes: { name } });
  letLeaderTakeOver(draft);
}

/** Whoever stands in for an owner has no say over them, and no one but a leader over a leader. */
export function requirePowerOver({ room, state }: Draft, actor: number, target: number): void {
  requireOwner(room, actor);
  if (!memberOf(room, target)) throw new ApiError("player-not-found", "They are not in this room.");
  const outranks = state.leaders.includes(target) && !state.leaders.includes(actor);
  if (target !== actor && (outranks || target === state.rightfulOwner)) {
    throw new ApiError("owner-required", "This member is beyond the owner's say.");
  }
}

export function change(draft: Draft, id: number, changes: MemberChanges): void {
  const { room, state } = draft;
  const member = memberOf(room, id)!;
  const { name, role = member.role, easier = member.easier } = changes;
  const begun = member.filled > 0 || id in state.runs;
  const unfair = begun ? role !== member.role || easier !== member.easier : easier < member.easier;
  if (room.state === "playing" && unfair) {
    throw new ApiError("round-under-way", "That can change when this round is over.");
  }
  if (role !== member.role && (role === "player" || member.role === "player")) {
    requirePlace(room, role);
  }
  const named = name === undefined ? changes : { ...changes, name: freeName(room, id, name) };
  draft.add({ type: "member", player: id, changes: named });
  endIfAllDone(draft);
}

export function comeBack(draft: Draft, id: number): void {
  if (!memberOf(draft.room, id)?.away) return;
  draft.add({ type: "member", player: id, changes: { away: false } });
  if (draft.state.rightfulOwner === id && draft.room.owner !== id) {
    draft.add({ type: "room", changes: { owner: id } });
  }
  letLeaderTakeOver(draft);
}

/** `silence` is how long each member's page has been closed. */
export function notePresence(draft: Draft, silence: Map<number, number>): void {
  for (const { id, away } of draft.room.members) {
    const ms = silence.get(id);
    if (ms === undefined || ms >= AWAY_AFTER === away) continue;
    if (away) comeBack(draft, id);
    else draft.add({ type: "member", player: id, changes: { away: true } });
  }
  endIfAllDone(draft);
  const { owner } = draft.room;
  const patience = draft.state.leaders.includes(owner!) ? LEADER_AWAY_AFTER : AWAY_AFTER;
  if ((silence.get(owner!) ?? 0) < patience) return;
  const next = nextOwner(draft, ({ away }) => !away);
  if (next !== undefined) draft.add({ type: "room", changes: { owner: next } }, { standIn: true });
}
