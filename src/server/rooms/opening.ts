// Opening a room, finding those that are in use, and closing those that are not.
import type { FastifyRequest } from "fastify";
import { KIND } from "ninedots-sudoku/game";
import { memberOf, ROOM, type RoomSettings } from "../../contract/room-rules.ts";
import { HOUR, MINUTE } from "../calendar.ts";
import type { Reader, Tx } from "../db/database.ts";
import { lock } from "../db/locks.ts";
import { ApiError } from "../errors.ts";
import { randomCode } from "../groups/codes.ts";
import { networkOf } from "../limits/rates.ts";
import type { Services } from "../services.ts";
import { signToken } from "../sessions/sessions.ts";
import { announce } from "../topics/announce.ts";
import { join, type Newcomer } from "./members.ts";
import type { Rooms } from "./rooms.ts";
import { Draft, newState } from "./state.ts";
import { roomLock, roomTopic, storeDrafts } from "./store.ts";
import { faceOf } from "./views.ts";

const IDLE_AFTER = 2 * HOUR;
/** A room is listed for this long after anyone last had it open. */
const LISTED_FOR = 10 * MINUTE;
const MOST_LISTED = 5;

const DEFAULTS: RoomSettings = {
  mode: "race",
  kind: "classic",
  level: "easy",
  minutes: 0,
  hints: false,
};

/** A level that the new kind lacks gives way, unless it was asked for. */
export function settingsWith(changes: Partial<RoomSettings>, before = DEFAULTS): RoomSettings {
  const { mode = before.mode, kind = before.kind, minutes = before.minutes } = changes;
  const levels: readonly string[] = KIND[kind].levels;
  const level = changes.level ?? (levels.includes(before.level) ? before.level : DEFAULTS.level);
  if (!levels.includes(level)) {
    throw new ApiError("invalid-request", `The levels of ${kind} are ${levels.join(", ")}.`);
  }
  const { hints = before.hints, maze = before.maze, unranked = before.unranked } = changes;
  const pictures = KIND[kind].pictures && (changes.pictures ?? before.pictures);
  return {
    mode,
    kind,
    level,
    minutes,
    hints,
    ...(pictures && { pictures }),
    ...(maze && { maze }),
    ...(unranked && { unranked }),
  };
}

/** Tells the members' home pages. */
async function announceTo(tx: Tx, group: number): Promise<void> {
  const members = tx.selectFrom("group_members").select("player_id").where("group_id", "=", group);
  for (const { player_id } of await members.execute()) announce(tx, `rooms:${player_id}`);
}

const networkSign = ({ cookieSecret }: Services, { ip }: FastifyRequest) =>
  signToken(`network ${networkOf(ip)}`, cookieSecret);

/** Whether the room was opened at the address that the request comes from. */
export async function isOpenedFrom(services: Services, request: FastifyRequest, code: string) {
  const rooms = services.db.read.selectFrom("rooms").select("network");
  const room = await rooms.where("code", "=", code).executeTakeFirst();
  return room?.network === networkSign(services, request);
}

export async function openRoom(
  tx: Tx,
  services: Services,
  request: FastifyRequest,
  { owner, settings, group }: { owner: Newcomer; settings: RoomSettings; group: number | null },
): Promise<string> {
  const origin = { group_id: group, opener: owner.id, network: networkSign(services, request) };
  for (;;) {
    const code = randomCode(ROOM.codeLength);
    await lock(tx, roomLock(code));
    const draft = new Draft(newState(code, settings, group), services.now());
    join(draft, owner);
    const { numInsertedOrUpdatedRows } = await tx
      .insertInto("rooms")
      .values({ ...origin, code, snapshot: JSON.stringify(draft.state) })
      .onConflict((on) => on.doNothing())
      .executeTakeFirstOrThrow();
    if (!numInsertedOrUpdatedRows) continue;
    await storeDrafts(tx, [draft]);
    if (group !== null) await announceTo(tx, group);
    return code;
  }
}

/** For a group that has just stopped sharing its members' results. */
export async function hideStandings({ db }: Services, rooms: Rooms, group: number): Promise<void> {
  const open = db.read.selectFrom("rooms").select("code").where("group_id", "=", group);
  for (const { code } of await open.execute()) {
    const hub = await rooms.find(code);
    if (!hub) continue;
    await rooms.change(hub, (draft) => {
      const { settings, locked } = draft.room;
      if (settings.unranked) return;
      draft.add({ type: "room", changes: { settings: { ...settings, unranked: true }, locked } });
    });
  }
}

export async function roomsFor(
  services: Services,
  rooms: Rooms,
  playerId: number,
  classId?: number,
) {
  const { read } = services.db;
  const own = read.selectFrom("room_members").where("player_id", "=", playerId);
  const groups = read
    .selectFrom("group_members")
    .select("group_id")
    .where("player_id", "=", playerId);
  const ofGroups = read.selectFrom("rooms").select("code as room").where("group_id", "in", groups);
  const rows = await read
    .selectFrom("rooms")
    .innerJoin("room_members", "room_members.room", "rooms.code")
    .leftJoin("groups", "groups.id", "rooms.group_id")
    .leftJoin("group_members as opened", (join) =>
      join.onRef("opened.group_id", "=", "rooms.group_id").onRef("opened.player_id", "=", "opener"),
    )
    .select(["rooms.code", "groups.name", "opener", "opened.role"])
    .where("rooms.code", "in", own.select("room").union(ofGroups))
    .where(({ eb }) => eb("rooms.group_id", "is", null).or("rooms.group_id", "in", groups))
    .where("seen_at", ">", services.now() - LISTED_FOR)
    .groupBy(["rooms.code", "groups.name", "opener", "opened.role"])
    .orderBy(({ fn }) => fn.max("seen_at"), "desc")
    .execute();
  const seats = await own.select(["room", "member"]).execute();
  const ids = seats.map(({ member }) => member);

  // Leaders' rooms come first, then the player's own, and then only the latest of each other opener.
  const entered = new Set(seats.map(({ room }) => room));
  const latest = new Map([...rows].reverse().map((row) => [row.opener, row]));
  const candidates = new Set([
    ...rows.filter(({ role }) => role === "leader"),
    ...rows.filter(({ code }) => entered.has(code)),
    ...rows.filter((row) => latest.get(row.opener) === row),
  ]);

  const listed = [];
  for (const { code, name } of [...candidates].slice(0, 4 * MOST_LISTED)) {
    const hub = await rooms.find(code);
    if (hub) await rooms.refresh(hub);
    if (!hub || hub.closed || hub.state.removed.includes(playerId)) continue;
    const { room } = hub.state;
    const face = faceOf(room, ids.map((id) => memberOf(room, id)).find(Boolean));
    const invites = name !== null && face.owner !== null && !face.locked;
    const joined = face.role !== null && face.role !== "screen" && (!classId || name !== null);
    if (invites || joined) listed.push({ ...face, group: name });
    if (listed.length === MOST_LISTED) break;
  }
  return listed;
}

const idleRooms = (db: Reader, before: number) =>
  db
    .selectFrom("rooms")
    .select("code")
    .where(({ eb, selectFrom }) => {
      const events = selectFrom("room_events").select("at").whereRef("room", "=", "rooms.code");
      return eb(events.orderBy("seq", "desc").limit(1), "<", before);
    });

/** One to a write, as a room can have many events. */
export async function closeIdleRooms({ db, steady }: Services): Promise<void> {
  const before = steady.earliest() - IDLE_AFTER;
  for (const { code } of await idleRooms(db.read, before).execute()) {
    await db.writeUnder([], async (tx) => {
      await lock(tx, roomLock(code));
      const stillIdle = idleRooms(tx, before).where("code", "=", code);
      await tx.deleteFrom("rooms").where("code", "in", stillIdle).execute();
      announce(tx, roomTopic(code));
    });
    await new Promise(setImmediate);
  }
}
