// A room as the server knows it: what its members see, and its secrets. A stored event has a part
// for each, and only `event` is ever sent.
import type { LogEntry } from "ninedots-sudoku/game";
import type { Recording } from "../../contract/pacman.ts";
import {
  type RoomBoard,
  EMPTY_BOARD,
  type Member,
  type PacmanSetup,
  type Room,
} from "../../contract/room-rules.ts";
import {
  type RoomEvent,
  type RoomSettings,
  withEntry,
  withEvent,
} from "../../contract/room-rules.ts";

/** Of a room's snapshot and events. A room of a later version counts as closed. */
export const ROOM_VERSION = 2;

/** What a round is played on. `spare` is the order in which an easier start fills blanks. */
export type Deal = { puzzle: string; solution: string; spare: number[] } | { setup: PacmanSetup };

export interface Run extends Recording {
  done: boolean;
}

export interface State {
  version: number;
  room: Room;
  /** When its last event happened. */
  at: number;
  /** The owner, unless they are away and someone stands in. */
  rightfulOwner: number | null;
  /** The members who lead the room's group. */
  leaders: number[];
  /** Those who may not join. */
  removed: number[];
  deal: Deal | null;
  /** By member, as are the next two. */
  boards: Record<number, RoomBoard>;
  runs: Record<number, Run>;
  /** When those who came late began to play. */
  lateAt: Record<number, number>;
  judging: boolean;
}

export interface Secret {
  leads?: boolean;
  /** The new owner only stands in. */
  standIn?: boolean;
  deal?: Deal;
  entry?: LogEntry;
  run?: Pick<Run, "inputs" | "done">;
}

export interface Happening {
  event: RoomEvent;
  secret?: Secret;
  /** A move's `moveKey`. */
  key?: string;
}

export interface Stored extends Happening {
  seq: number;
  at: number;
}

export function newState(code: string, settings: RoomSettings, group: number | null): State {
  const empty = {
    owner: null,
    round: null,
    puzzle: null,
    setup: null,
    blanks: 0,
    board: EMPTY_BOARD,
  };
  return {
    version: ROOM_VERSION,
    room: {
      code,
      seq: 0,
      state: "lobby",
      group,
      locked: false,
      settings,
      members: [],
      removed: [],
      ...empty,
    },
    at: 0,
    rightfulOwner: null,
    leaders: [],
    removed: [],
    deal: null,
    boards: {},
    runs: {},
    lateAt: {},
    judging: false,
  };
}

/** Version 1 listed those who had left until the next round, and had no `order` beside the places. */
export function upgraded(state: State): State {
  if (state.version !== 1) return state;
  const members = (state.room.members as (Member & { left: boolean })[]).flatMap(
    ({ left, ...member }) => (left ? [] : { ...member, order: member.place }),
  );
  return { ...state, version: 2, at: 0, room: { ...state.room, members, removed: [] } };
}

const without = <Value>(byMember: Record<number, Value>, id: number) =>
  Object.fromEntries(Object.entries(byMember).filter(([key]) => Number(key) !== id));

function secretsAfter(state: State, { event, secret = {}, at }: Stored): Partial<State> {
  const leadersWith = (player: number) => [
    ...state.leaders.filter((id) => id !== player),
    ...(secret.leads ? [player] : []),
  ];
  const forgiven = (player: number) => state.removed.filter((id) => id !== player);
  switch (event.type) {
    case "joined": {
      const { player } = event;
      const afresh = { boards: without(state.boards, player), runs: without(state.runs, player) };
      const lateAt = state.room.state === "playing" ? { ...state.lateAt, [player]: at } : {};
      return { ...afresh, lateAt, leaders: leadersWith(player), removed: forgiven(player) };
    }
    case "member":
      return secret.leads === undefined ? {} : { leaders: leadersWith(event.player) };
    case "left":
      return event.removed ? { removed: [...state.removed, event.player] } : {};
    case "readmitted":
      return { removed: forgiven(event.player) };
    case "clock": {
      const times = Object.entries(state.lateAt).map(([id, time]) => [id, time + event.by]);
      return { lateAt: Object.fromEntries(times) as State["lateAt"] };
    }
    case "room": {
      const { owner } = event.changes;
      return owner === undefined || secret.standIn ? {} : { rightfulOwner: owner };
    }
    case "countdown":
      return { deal: secret.deal!, boards: {}, runs: {}, lateAt: {}, judging: false };
    case "filled": {
      const board = withEntry(state.boards[event.player] ?? EMPTY_BOARD, secret.entry!);
      return { boards: { ...state.boards, [event.player]: board } };
    }
    case "ran": {
      const inputs = [...(state.runs[event.player]?.inputs ?? []), ...secret.run!.inputs];
      const run = { inputs, ticks: event.ticks, done: secret.run!.done };
      return { runs: { ...state.runs, [event.player]: run } };
    }
    case "judging":
    case "ended":
      return { judging: event.type === "judging" };
    default:
      return {};
  }
}

export const withStored = (state: State, stored: Stored): State => ({
  ...state,
  ...secretsAfter(state, stored),
  room: withEvent(state.room, stored.event),
  at: stored.at,
});

/** A room with the events that a write means to add to it. Nothing of it counts until it is stored. */
export class Draft {
  state: State;
  readonly now: number;
  added: Stored[] = [];
  /** The keys of moves that the room has had, of those that this write brings. */
  readonly keys: Set<string>;

  constructor(state: State, now: number, keys = new Set<string>()) {
    this.state = state;
    this.now = now;
    this.keys = keys;
  }

  get room(): Room {
    return this.state.room;
  }

  add(event: RoomEvent, secret?: Secret, key?: string): void {
    const stored = { event, secret, key, seq: this.room.seq + 1, at: this.now };
    this.state = withStored(this.state, stored);
    this.added.push(stored);
    if (key) this.keys.add(key);
  }

  /** If the change throws, whatever it had added is taken out again. */
  tryOut(change: Change): void {
    const [state, count] = [this.state, this.added.length];
    try {
      change(this);
    } catch (error) {
      this.state = state;
      for (const { key } of this.added.splice(count)) this.keys.delete(key!);
      throw error;
    }
  }
}

/** Adds events to a draft, or throws an ApiError. It may be run more than once. */
export type Change = (draft: Draft) => void;
