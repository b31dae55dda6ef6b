import { memberOf, type RoomEvent } from "../../contract/room-rules.ts";
import type { Reader, Tx } from "../db/database.ts";
import { lock } from "../db/locks.ts";
import type { Belongings } from "../players/belongings.ts";
import { announce } from "../topics/announce.ts";
import { leave } from "./members.ts";
import { Draft } from "./state.ts";
import { loadState, roomLock, roomTopic, saveSnapshot, storeDrafts } from "./store.ts";

const seatsOf = (db: Reader, playerId: number) =>
  db
    .selectFrom("room_members")
    .select(["room", "member"])
    .where("player_id", "=", playerId)
    .execute();

async function eraseName(tx: Tx, room: string, member: number): Promise<void> {
  const events = tx.selectFrom("room_events").select(["seq", "event"]).where("room", "=", room);
  const naming = `%"player":${member},%"name":%`;
  for (const { seq, event } of await events.where("event", "like", naming).execute()) {
    const nameless = JSON.stringify(JSON.parse(event) as RoomEvent, (key, value: unknown) =>
      key === "name" ? "" : value,
    );
    const row = tx.updateTable("room_events").where((eb) => eb.and({ room, seq }));
    await row.set({ event: nameless }).execute();
  }
}

/** They are removed from each room, and their name from its past. */
async function leaveAllRooms(tx: Tx, playerId: number, at: number): Promise<void> {
  for (const { room, member } of await seatsOf(tx, playerId)) {
    await lock(tx, roomLock(room));
    const state = await loadState(tx, room);
    if (!state) continue;
    const draft = new Draft(state, at);
    leave(draft, member, true, true);
    await storeDrafts(tx, [draft]);
    await saveSnapshot(tx, draft.state);
    await eraseName(tx, room, member);
    announce(tx, roomTopic(room));
  }
}

async function roomsOf(db: Reader, playerId: number) {
  const rooms = [];
  for (const { room: code, member: id } of await seatsOf(db, playerId)) {
    const state = await loadState(db, code);
    const members = state ? [...state.room.members, ...state.room.removed] : [];
    const member = memberOf({ members }, id);
    if (member) rooms.push({ code, name: member.name, points: member.points });
  }
  return { rooms };
}

export const roomBelongings: Belongings = {
  room_members: {
    export: roomsOf,
    /** Where the account is a member too, the guest's seat goes with the guest. */
    async merge(tx, { guestId, accountId }) {
      const taken = tx.selectFrom("room_members").select("room").where("player_id", "=", accountId);
      await tx
        .updateTable("room_members")
        .set({ player_id: accountId })
        .where("player_id", "=", guestId)
        .where("room", "not in", taken)
        .execute();
      return false;
    },
    beforeDeletion: leaveAllRooms,
  },
};
