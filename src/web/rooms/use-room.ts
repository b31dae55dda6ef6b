// A page's copy of a room. It is read once, and then follows the room's events.
import { mayHaveSettersRules } from "ninedots-sudoku/game";
import { computed, inject, type InjectionKey, onScopeDispose, provide, ref, shallowRef } from "vue";
import type { ShallowRef } from "vue";
import {
  hidesStandings,
  memberOf,
  type Room,
  type RoomEvent,
  type Signal,
  withEvent,
} from "../../contract/room-rules.ts";
import type { RoomFace, RoomView } from "../../contract/rooms.ts";
import { api, ApiError, failedWith } from "../offline/api.ts";
import { isPassing } from "../results/outbox.ts";
import { knowPlayer, syncNow } from "../offline/sync.ts";
import { describe } from "../shell/errors.ts";
import { t } from "../shell/i18n.ts";
import { usePicturesIn } from "../sudoku/board/symbols.ts";
import { useInterval } from "../shell/lifecycle.ts";
import { keepStream, POLL_TIMEOUT_MS } from "../topics/stream.ts";
import { ServerClock } from "./server-clock.ts";
import { forgetUnsent } from "./unsent.ts";

const RETRY_MS = 2000;
const POLL_MS = 500;
/** A connection that is back within this time is not worth a word. */
const BLINK_MS = 1500;
/** How often a page looks whether its clock has been set, or its player let back in. */
const LOOK_MS = 2000;
/** A countdown is never longer, so one that seems so shows that the server's clock has been set. */
const LONGEST_COUNTDOWN_MS = 4000;

/** Says whether the player can go straight in, having joined them if need be. */
type Entering = (face: RoomFace) => boolean | Promise<boolean>;

interface Hooks {
  /** After the room has taken the event in. */
  event(event: RoomEvent): void;
  signals(signals: Signal[]): void;
  /** What a part of the page has to say about the race. */
  news(text: string): void;
  /** The room was read afresh, by a request that began at this `performance.now()`. */
  read(askedAt: number): void;
}

/** A failure that time will mend. Being signed out is not one, here. */
export const willPass = (error: unknown): boolean =>
  error instanceof ApiError && isPassing(error) && !failedWith(error, "sign-in-required");

function toRoom({ players, watchers, ...view }: RoomView): Room {
  const { code, seq, state, group, owner, locked, settings, round, puzzle, setup } = view;
  const { blanks, board, removed, tally } = view;
  const members = [...players, ...watchers];
  return {
    code,
    seq,
    state,
    group,
    owner,
    locked,
    settings,
    round,
    puzzle,
    setup,
    blanks,
    board,
    members,
    removed,
    tally,
  };
}

/** A projector stays when the player whose browser it is in leaves. */
function connect(code: string, isScreen: boolean) {
  const params = { code };
  const room = shallowRef<Room>();
  /** Set while the player stands before a room that they have not joined. */
  const door = shallowRef<RoomFace>();
  /** Why the room is closed to this page. */
  const problem = ref<string>();
  const connected = ref(true);
  const playerId = ref(0);
  const lastView = shallowRef<RoomView>();
  const hooks = new Set<Partial<Hooks>>();
  const clock = new ServerClock();
  let enters: Entering = () => false;
  let removed = false;
  let stopStream: (() => void) | undefined;
  let blink: ReturnType<typeof setTimeout> | undefined;
  /** Events that came while the room was being read. */
  let held: [number, RoomEvent][] | undefined;
  let reading: Promise<void> | undefined;
  let again = false;
  let ended = false;

  function end(why?: string): void {
    ended = true;
    problem.value ??= why;
    stopStream?.();
    clearTimeout(blink);
  }

  function fail(error: unknown): void {
    removed = failedWith(error, "room-removed");
    end(room.value && failedWith(error, "room-not-found") ? t("rooms.closed") : describe(error));
  }

  function enterAgain(): void {
    stopStream?.();
    [ended, removed, stopStream, blink] = [false, false, undefined, undefined];
    void knock(enters);
  }

  function goOut(how: "left" | "removed"): void {
    if (how === "removed") return fail(new ApiError("room-removed"));
    forgetUnsent();
    if (isScreen) enterAgain();
    else end(t("rooms.left"));
  }

  function take(id: number, event: RoomEvent): void {
    if (held) return void held.push([id, event]);
    if (id <= room.value!.seq) return;
    if (id > room.value!.seq + 1) return void read();
    if (event.type === "left" && event.player === playerId.value) {
      return goOut(event.removed ? "removed" : "left");
    }
    // The standings are shown again, and this copy lacks the others' figures.
    if (room.value!.tally && !event.tally) return void read();
    const next = withEvent(room.value!, event);
    const eased = memberOf(next, playerId.value)!.easier > 0 && next.round?.mode === "race";
    const ownStart =
      event.type === "member" && event.player === playerId.value && "easier" in event.changes;
    // Only this player is told of an easier start's givens.
    if (eased && (event.type === "started" || ownStart)) return void read();
    // A reply waits for its puzzle's rules to load, and an event cannot.
    if (event.type === "started" && mayHaveSettersRules(event.puzzle ?? "")) return void read();
    room.value = next;
    const wait = event.type === "countdown" ? event.round.startsAt - clock.now() : 0;
    if (event.type === "clock" || wait < 0 || wait > LONGEST_COUNTDOWN_MS) void read();
    for (const hook of hooks) hook.event?.(event);
  }

  const pass = (signals: Signal[]) => hooks.forEach((hook) => hook.signals?.(signals));

  /** It also finds out why a stream has failed, which the stream does not say. */
  async function poll(): Promise<void> {
    const request = { params, query: { after: room.value!.seq }, timeoutMs: POLL_TIMEOUT_MS };
    const news = await api("GET /api/rooms/:code/poll", request).catch((error: unknown) => {
      if (!willPass(error)) fail(error);
      throw error;
    });
    if (news.gone) return goOut(news.gone);
    if (news.reset) return void read();
    for (const { id, data } of news.events) if (!ended) take(id, data as RoomEvent);
    if (news.signals.length > 0) pass(news.signals as Signal[]);
  }

  function follow(): void {
    stopStream ??= keepStream({
      address: () => `/api/rooms/${code}/events?after=${room.value!.seq}`,
      events: {
        message: ({ lastEventId, data }) =>
          take(Number(lastEventId), JSON.parse(data) as RoomEvent),
        signals: ({ data }) => pass(JSON.parse(data) as Signal[]),
        reset: () => void read(),
      },
      poll,
      pollMs: POLL_MS,
      onContact(heard) {
        if (!heard) return void (blink ??= setTimeout(() => (connected.value = false), BLINK_MS));
        clearTimeout(blink);
        [blink, connected.value] = [undefined, true];
      },
    });
  }

  /** Until it works, or fails for good. */
  async function persist(work: () => Promise<void>): Promise<void> {
    while (!ended) {
      try {
        return await work();
      } catch (error) {
        if (!willPass(error) || failedWith(error, "rate-limited")) {
          if (!room.value || !willPass(error)) return fail(error);
        }
        connected.value = false;
        await new Promise((done) => setTimeout(done, RETRY_MS));
      }
    }
  }

  async function readOnce(): Promise<void> {
    const askedAt = performance.now();
    const view = await api("GET /api/rooms/:code", { params, timeoutMs: 10_000 });
    if (ended) return;
    clock.set(view.now, askedAt);
    problem.value = undefined;
    [playerId.value, lastView.value, room.value, door.value] = [
      view.playerId,
      view,
      toRoom(view),
      undefined,
    ];
    if (!blink) connected.value = true;
    for (const hook of hooks) hook.read?.(askedAt);
    follow();
  }

  function read(): Promise<void> {
    again = true;
    return (reading ??= (async () => {
      held = [];
      while (again) {
        again = false;
        await persist(readOnce);
      }
      const waiting = held;
      held = reading = undefined;
      if (!ended) for (const [id, event] of waiting) take(id, event);
    })());
  }

  const knock = (entering: Entering) =>
    persist(async () => {
      enters = entering;
      if (!(await knowPlayer())) await syncNow();
      const ask = () => api("GET /api/rooms/:code/door", { params, timeoutMs: 10_000 });
      // The cookie may be on its way, or have to be renewed.
      const face = await ask().catch(async (error: unknown) => {
        if (!failedWith(error, "sign-in-required")) throw error;
        await syncNow();
        return ask();
      });
      connected.value = true;
      if (await enters(face)) void read();
      else door.value = face;
    });

  useInterval(LOOK_MS, () => {
    if (removed && !document.hidden) enterAgain();
    else if (room.value && !ended && !reading && clock.isInDoubt()) void read();
  });
  onScopeDispose(() => end());

  const members = computed(() => room.value?.members ?? []);
  return {
    params,
    room,
    door,
    problem,
    connected,
    lastView,
    members,
    playerId,
    me: computed(() => memberOf({ members: members.value }, playerId.value)!),
    unranked: computed(() => Boolean(room.value && hidesStandings(room.value))),
    owns: computed(() => room.value?.owner === playerId.value),
    /** The server's time. */
    now: clock.now,
    /** Names the room, the player and the round, for what is kept of it on the device. */
    roundName: () => `${code} ${playerId.value} ${room.value!.round!.number}`,
    knock,
    read,
    end,
    announce: (text: string) => hooks.forEach((hook) => hook.news?.(text)),
    /** For as long as the calling component lives. */
    on(hook: Partial<Hooks>): void {
      hooks.add(hook);
      onScopeDispose(() => hooks.delete(hook));
    },
  };
}

type Connection = ReturnType<typeof connect>;
const KEY: InjectionKey<Connection> = Symbol("room");

export function provideRoom(code: string, isScreen = false): Connection {
  const connection = connect(code, isScreen);
  provide(KEY, connection);
  usePicturesIn(() => connection.room.value?.round?.pictures && code);
  return connection;
}

/** For the parts of a page, which are shown only once the room has been read. */
export const useRoom = () => inject(KEY) as Omit<Connection, "room"> & { room: ShallowRef<Room> };
