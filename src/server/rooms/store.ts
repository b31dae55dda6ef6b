// A room in the database: a snapshot, and its events. To load it, the later events are played on top.
import { PostgresAdapter, sql } from "kysely";
import type { Room } from "../../contract/room-rules.ts";
import type { Topic } from "../../contract/topics.ts";
import type { Reader, Tx } from "../db/database.ts";
import { lockOn } from "../db/locks.ts";
import { prepared } from "../db/prepared.ts";
import type { Schema } from "../db/schema.ts";
import { announce } from "../topics/announce.ts";
import {
  type Draft,
  ROOM_VERSION,
  type State,
  type Stored,
  upgraded,
  withStored,
} from "./state.ts";

type Row = Schema["room_events"];

const SNAPSHOT_EVERY = 1000;
/** A stream that is further behind is told to read the room afresh. */
const EVENTS_KEPT = 100_000;

export const roomLock = (code: string) => lockOn("room", code);
export const roomTopic = (code: string): Topic => `room:${code}`;

const toStored = ({ seq, at, event, secret }: Row): Stored => ({
  seq,
  at,
  event: JSON.parse(event) as Stored["event"],
  secret: secret === null ? undefined : (JSON.parse(secret) as Stored["secret"]),
});

export async function loadState(db: Reader, code: string): Promise<State | undefined> {
  const rooms = db.selectFrom("rooms").select("snapshot");
  const row = await rooms.where("code", "=", code).executeTakeFirst();
  const state = row && upgraded(JSON.parse(row.snapshot) as State);
  if (state?.version !== ROOM_VERSION) return undefined;
  const later = await eventsAfter(db, code, state.room.seq).selectAll().execute();
  return later.map(toStored).reduce(withStored, state);
}

export const eventsAfter = (db: Reader, code: string, seq: number) =>
  db.selectFrom("room_events").where("room", "=", code).where("seq", ">", seq).orderBy("seq");

/** One statement for any number of rooms: each one's events from a given one on, and those with some keys. */
const eventsFromOrKeyed = prepared((db, seqs: string, keys: string) =>
  db.getExecutor().adapter instanceof PostgresAdapter
    ? sql<Row & { keyed: number }>`
        select e.*, 0 as keyed from json_each_text(${seqs}::json) as j, lateral (
          select * from room_events where room = j.key and seq >= j.value::integer offset 0) as e
        union all
        select e.*, 1 from json_array_elements_text(${keys}::json) as j, lateral (
          select * from room_events where move_key = j.value offset 0) as e`
    : sql<Row & { keyed: number }>`
        select e.*, 0 as keyed from json_each(${seqs}) as j
          cross join room_events as e on e.room = j.key and e.seq >= j.value
        union all
        select e.*, 1 from json_each(${keys}) as j
          cross join room_events as e on e.move_key = j.value`,
);

export interface CaughtUp {
  state: State;
  /** Those that led to it. */
  events: Stored[];
}

/**
 * Brings copies of rooms up to date, and says which of some moves are stored. A copy's own last
 * event is read too: if that is gone, so is the room, which is then left out.
 */
export async function catchUp(db: Reader, copies: State[], moveKeys: string[] = []) {
  const seqs = Object.fromEntries(copies.map(({ room }) => [room.code, room.seq]));
  const rows = await eventsFromOrKeyed(db, JSON.stringify(seqs), JSON.stringify(moveKeys));
  const keys = new Set<string>();
  const byRoom = new Map<string, Row[]>(copies.map(({ room }) => [room.code, []]));
  for (const row of rows) {
    if (row.keyed) keys.add(row.move_key!);
    else byRoom.get(row.room)!.push(row);
  }
  const rooms = new Map<string, CaughtUp>();
  for (const copy of copies) {
    const [own, ...later] = byRoom.get(copy.room.code)!.sort((a, b) => a.seq - b.seq);
    if (own?.seq !== copy.room.seq) continue;
    const events = later.map(toStored);
    rooms.set(copy.room.code, { state: events.reduce(withStored, copy), events });
  }
  return { rooms, keys };
}

export async function saveSnapshot(tx: Tx, state: State): Promise<void> {
  const { code, seq } = state.room;
  const snapshot = JSON.stringify(state);
  await tx.updateTable("rooms").set({ snapshot }).where("code", "=", code).execute();
  if (seq <= EVENTS_KEPT) return;
  const events = tx.deleteFrom("room_events").where("room", "=", code);
  await events.where("seq", "<=", seq - EVENTS_KEPT).execute();
}

async function noteMember(tx: Tx, room: string, member: number, seen_at: number): Promise<void> {
  const own = tx.updateTable("room_members").where((eb) => eb.and({ room, member }));
  if ((await own.set({ seen_at }).executeTakeFirstOrThrow()).numUpdatedRows > 0) return;
  await tx
    .insertInto("room_members")
    .values({ room, member, player_id: member, seen_at })
    .execute();
}

/** Tells the home pages that may list the room: its members', and its group's. */
export async function announceCard(tx: Tx, { code, group }: Room): Promise<void> {
  const inRoom = tx.selectFrom("room_members").select("player_id").where("room", "=", code);
  const inGroup = tx
    .selectFrom("group_members")
    .select("player_id")
    .where("group_id", "=", group ?? 0);
  for (const { player_id } of await inRoom.union(inGroup).execute())
    announce(tx, `rooms:${player_id}`);
}

const changesCard = ({ event }: Stored) =>
  ["room", "readmitted", "ended"].includes(event.type) || (event.type === "left" && event.removed);

/** One statement for any number of rows, so that it is built and planned once. */
const insertEvents = prepared((db, rows: string) => {
  const into = sql`insert into room_events (room, seq, at, event, secret, move_key)`;
  return db.getExecutor().adapter instanceof PostgresAdapter
    ? sql`${into} select * from json_to_recordset(${rows}::json)
        as e(room text, seq integer, at bigint, event text, secret text, move_key text)`
    : sql`${into} select value ->> 'room', value ->> 'seq', value ->> 'at', value ->> 'event',
        value ->> 'secret', value ->> 'move_key' from json_each(${rows})`;
});

/** The caller holds each room's lock. */
export async function storeDrafts(tx: Tx, drafts: Draft[]): Promise<void> {
  const rows = drafts.flatMap(({ room, added }) =>
    added.map(({ seq, at, event, secret, key }) => ({
      room: room.code,
      seq,
      at,
      event: JSON.stringify(event),
      secret: secret ? JSON.stringify(secret) : null,
      move_key: key ?? null,
    })),
  );
  if (rows.length > 0) await insertEvents(tx, JSON.stringify(rows));
  for (const { state, added } of drafts) {
    for (const { event, at } of added) {
      const arrives =
        event.type === "joined" ||
        event.type === "readmitted" ||
        (event.type === "member" && event.changes.away === false);
      if (arrives) await noteMember(tx, state.room.code, event.player, at);
    }
    if (added.some(changesCard)) await announceCard(tx, state.room);
    if (added.some(({ seq }) => seq % SNAPSHOT_EVERY === 0)) await saveSnapshot(tx, state);
  }
}
