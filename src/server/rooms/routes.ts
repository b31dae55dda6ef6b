import { plainCode } from "../../contract/group-rules.ts";
import { gameOf, isPlaying, type RoomMode, type RoomRole } from "../../contract/room-rules.ts";
import { MAX_ID } from "../../contract/route.ts";
import { ACCESS_TOPIC, requireOffered } from "../arcade/settings.ts";
import { SECOND } from "../calendar.ts";
import type { Tx } from "../db/database.ts";
import { ApiError } from "../errors.ts";
import { groupById, requireActiveMember } from "../groups/groups.ts";
import { sharesResults } from "../arcade/class-games.ts";
import { onceFor } from "../http/receipts.ts";
import { OK, type Router } from "../http/router.ts";
import { countUse } from "../limits/rates.ts";
import { paceCounter } from "../limits/game-writes.ts";
import { requireMaze } from "../mazes/viewing.ts";
import { describePlayer, type Player } from "../players/players.ts";
import type { Services } from "../services.ts";
import { signOutTopic } from "../sessions/sessions.ts";
import { dealFor } from "./deals.ts";
import { Doors, type RoomCall } from "./doors.ts";
import type { Hub } from "./hub.ts";
import { change, checkNickname, join, leave, readmit, requireIn } from "./members.ts";
import { requireOwner, requirePlayers, requirePowerOver } from "./members.ts";
import { extendRun, isFullButWrong, makeMove, moveIn, moveKey } from "./moves.ts";
import { closeRoom, openRoom, roomsFor, settingsWith } from "./opening.ts";
import type { Rooms } from "./rooms.ts";
import { countDown, dueAt, endEarly, isOn } from "./rounds.ts";
import type { Draft } from "./state.ts";
import { faceOf, viewOf } from "./views.ts";

/** What one player may send. A whole 16 × 16 that was filled in with no network fits at once. */
export const PACES = {
  changes: { atOnce: 300, perSecond: 20, of: "moves" },
  signals: { atOnce: 30, perSecond: 15, of: "signals" },
  reactions: { atOnce: 5, perSecond: 1, of: "reactions" },
};

const COUNTDOWN_MS = 3 * SECOND;
/** A puzzle that was slow to make shortens the countdown, so that play begins this soon if it can. */
const START_WITHIN_MS = 4.5 * SECOND;
const STREAMS_PER_PLAYER = 10;

export function addRoomRoutes(route: Router, services: Services, rooms: Rooms): void {
  const { db, now, topics } = services;
  const doors = new Doors(services, rooms);
  const countChange = paceCounter(services, PACES.changes);
  const countSignal = paceCounter(services, PACES.signals);
  const countReaction = paceCounter(services, PACES.reactions);
  topics.allow("rooms", (name, viewerId) => Number(name) === viewerId);

  /** A member's change to their room. */
  async function act(call: RoomCall, make: (draft: Draft, id: number) => void) {
    countChange(call.player.id);
    const { hub, id } = await doors.enter(call);
    await rooms.change(hub, (draft) => make(draft, requireIn(draft.room, id).id));
    return OK;
  }

  /** In a group's room, everyone goes by the name that the group knows. */
  async function nameOf(player: Player, group: number | null, typed?: string): Promise<string> {
    if (typed !== undefined && group === null) return checkNickname(typed);
    return (await describePlayer(db.read, player.id)).name;
  }

  /** A class's choice of games holds for its rooms, whoever opens them. */
  const requireMode = (mode: RoomMode, group: number | null) =>
    requireOffered(services, gameOf(mode), { classId: group ?? undefined });

  /** So does a group's choice to keep its members' results from each other. */
  async function imposedBy(groupId: number | null) {
    const group = groupId === null ? undefined : await groupById(db.read, groupId);
    return group && !sharesResults(group) ? { unranked: true } : undefined;
  }

  /** Whoever chooses a maze must be able to open it. */
  async function withMazeChecked<Body extends { maze?: string | null }>(
    body: Body,
    player: Player,
  ) {
    if (!body.maze) return body;
    return { ...body, maze: (await requireMaze(db.read, plainCode(body.maze), player)).code };
  }

  route("POST /api/rooms", async (call) => {
    const { player, body } = call;
    const group = body.group ?? player.classId ?? null;
    const membership =
      group === null ? undefined : await requireActiveMember(db.read, group, player.id);
    const settings = settingsWith({
      ...(await withMazeChecked(body, player)),
      ...(await imposedBy(group)),
    });
    await requireMode(settings.mode, group);
    const name = await nameOf(player, group, body.name);
    await countUse(services, { roomsByPlayer: player.id });
    const role: RoomRole = body.role ?? "player";
    const owner = { id: player.id, name, role, leads: membership?.role === "leader" };
    const open = (tx: Tx) => openRoom(tx, services, call.request, { owner, settings, group });
    const code = await db.writeUnder([], (tx) => onceFor(services, call)(tx, () => open(tx)));
    return { code, playerId: player.id };
  });

  route("GET /api/rooms", async ({ player }) => ({
    rooms: await roomsFor(services, rooms, player.id, player.classId),
  }));

  route("GET /api/rooms/:code/door", async (call) => {
    const { hub, member } = await doors.knock(call);
    return faceOf(hub.state.room, member);
  });

  route("POST /api/rooms/:code/join", async (call) => {
    countChange(call.player.id);
    const { hub, id, leads } = await doors.knock(call);
    const name = await nameOf(call.player, hub.state.room.group, call.body.name);
    const role = call.body.role ?? "player";
    await rooms.change(hub, (draft) => join(draft, { id, name, role, leads }));
    return { playerId: id };
  });

  route("GET /api/rooms/:code", async (call) => {
    const { hub, id } = await doors.enter(call, { fresh: true });
    if (rooms.isDue(hub)) await rooms.change(hub, () => {});
    return viewOf(hub.state, requireIn(hub.state.room, id), now());
  });

  route("GET /api/rooms/:code/events", async (call) => {
    const { player, query, request } = call;
    const after = Number(request.headers["last-event-id"] ?? query.after ?? 0);
    if (!Number.isInteger(after) || after < 0 || after > MAX_ID) {
      throw new ApiError("invalid-request", "Last-Event-ID is not an event's id.");
    }
    countChange(player.id);
    const { hub, id } = await doors.enter(call, { fresh: true });
    const limit = { holder: `rooms ${player.id}`, most: STREAMS_PER_PLAYER };
    const stream = topics.streams.open(call, { ...limit, pings: query.pings });
    // It carries names, so a reader who may have been shut out must be admitted afresh.
    const ending = { hear: () => stream.end(), missed() {} };
    for (const topic of [signOutTopic(player.id), ...(player.guest ? [ACCESS_TOPIC] : [])]) {
      void stream.closed.then(topics.bus.subscribe(topic, ending));
    }
    await hub.feed(db.read, stream, id, after).catch(() => stream.end());
    return "";
  });

  route("GET /api/rooms/:code/poll", async (call) => {
    const nothing = { events: [], signals: [] };
    try {
      const { hub, member } = await doors.knock(call);
      if (!member) return { ...nothing, gone: "left" as const };
      return await hub.poll(db.read, member.id, call.query.after ?? 0);
    } catch (error) {
      // A stream would have brought this as its last event.
      if (error instanceof ApiError && error.code === "room-removed")
        return { ...nothing, gone: "removed" as const };
      throw error;
    }
  });

  route("PATCH /api/rooms/:code", async (call) => {
    const { locked, ...changes } = await withMazeChecked(call.body, call.player);
    const { group } = (await doors.enter(call)).hub.state.room;
    if (changes.mode) await requireMode(changes.mode, group);
    if (changes.unranked === false && (await imposedBy(group))) {
      throw new ApiError("rankings-off", "This group's leaders have switched rankings off.");
    }
    return act(call, (draft, id) => {
      requireOwner(draft.room, id);
      const settings = settingsWith(changes, draft.room.settings);
      draft.add({ type: "room", changes: { settings, locked: locked ?? draft.room.locked } });
    });
  });

  route("PATCH /api/rooms/:code/members", (call) => {
    const { playerId, ...changes } = call.body;
    if (changes.name !== undefined && call.player.classId) {
      throw new ApiError("not-for-pupils", "A pupil gives no one a name.");
    }
    if (changes.name !== undefined) changes.name = checkNickname(changes.name);
    const onlyRole = changes.name === undefined && changes.easier === undefined;
    return act(call, (draft, id) => {
      if (playerId !== id || !onlyRole) requirePowerOver(draft, id, playerId);
      if (requireIn(draft.room, playerId).role === "screen") {
        throw new ApiError("invalid-request", "A screen becomes a player by joining.");
      }
      change(draft, playerId, changes);
    });
  });

  route("DELETE /api/rooms/:code/members", (call) =>
    act(call, (draft, id) => {
      const { playerId } = call.body;
      if (playerId !== id) requirePowerOver(draft, id, playerId);
      leave(draft, playerId, playerId !== id);
    }),
  );

  route("POST /api/rooms/:code/readmit", (call) =>
    act(call, (draft, id) => {
      requireOwner(draft.room, id);
      readmit(draft, call.body.playerId);
    }),
  );

  route("DELETE /api/rooms/:code", async (call) => {
    countChange(call.player.id);
    const { hub, id, leads } = await doors.enter(call, { fresh: true });
    const { room, rightfulOwner } = hub.state;
    requireOwner(room, id);
    if (id !== rightfulOwner && !leads)
      throw new ApiError("owner-required", "A stand-in cannot close the room.");
    await closeRoom(services, room);
    await rooms.refresh(hub);
    return OK;
  });

  async function start(hub: Hub, id: number, playerId: number, askedAt: number) {
    const { round, group } = hub.state.room;
    const settings = { ...hub.state.room.settings, ...(await imposedBy(group)) };
    await requireMode(settings.mode, group);
    requirePlayers(hub.state.room);
    const deal = await dealFor(services, settings, playerId);
    await rooms.change(hub, (draft) => {
      requireOwner(draft.room, id);
      if (isOn(draft.state) || draft.room.round?.number !== round?.number) return;
      requirePlayers(draft.room);
      const latest = Math.max(askedAt + START_WITHIN_MS, draft.now + SECOND);
      countDown(draft, settings, deal, Math.min(draft.now + COUNTDOWN_MS, latest));
    });
  }

  route("POST /api/rooms/:code/start", async (call) => {
    const askedAt = now();
    countChange(call.player.id);
    const { hub, id } = await doors.enter(call, { fresh: true });
    requireOwner(hub.state.room, id);
    if (isOn(hub.state) && dueAt(hub.state) > askedAt) return OK;
    await (hub.starting ??= start(hub, id, call.player.id, askedAt).finally(() => {
      hub.starting = undefined;
    }));
    return OK;
  });

  route("POST /api/rooms/:code/end", (call) =>
    act(call, (draft, id) => {
      requireOwner(draft.room, id);
      const current = draft.room.round?.number;
      if ((call.body.round ?? current) === current) endEarly(draft);
    }),
  );

  route("POST /api/rooms/:code/moves", async (call) => {
    countChange(call.player.id);
    const { body } = call;
    const move = moveIn(body);
    const { hub, id } = await doors.enter(call);
    let wrong = false;
    const make = (draft: Draft) => {
      makeMove(draft, id, body, move);
      wrong = isFullButWrong(draft.state, requireIn(draft.room, id));
    };
    await rooms.change(hub, make, moveKey(hub.code, id, body.id));
    return { ...OK, wrong };
  });

  route("POST /api/rooms/:code/run", (call) =>
    act(call, (draft, id) => extendRun(draft, id, call.body)),
  );

  route("POST /api/rooms/:code/signal", async (call) => {
    countSignal(call.player.id);
    const { hub, id, member } = await doors.enter(call);
    const { state, round } = hub.state.room;
    // In a race, even where someone is looking is their own affair.
    const shown = state === "playing" && round!.mode !== "race" && isPlaying(member!);
    if (shown) rooms.signal(hub, [id, ...call.body.values]);
    return OK;
  });

  route("POST /api/rooms/:code/react", (call) => {
    countReaction(call.player.id);
    return act(call, (draft, player) => {
      if (requireIn(draft.room, player).role === "screen") {
        throw new ApiError("invalid-request", "A screen only looks on.");
      }
      draft.add({ type: "reaction", player, ...call.body });
    });
  });
}
