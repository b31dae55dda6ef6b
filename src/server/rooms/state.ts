// A room as the server knows it: what its members see, and its secrets. A stored event has a part
// for each, and only `event` is ever sent.
import type { LogEntry } from "ninedots-sudoku/game";
import type { Recording } from "../../contract/pacman.ts";
import {
  type RoomBoard,
  EMPTY_BOARD,
  type PacmanSetup,
  type Room,
} from "../../contract/room-rules.ts";
import {
  type RoomEvent,
  type RoomSettings,
  withEntry,
  withEvent,
} from "../../contract/room-rules.ts";

/** Of a room's snapshot and events. A room in another version counts as closed. */
export const ROOM_VERSION = 1;

/** What a round is played on. `spare` is the order in which an easier start fills blanks. */
export type Deal = { puzzle: string; solution: string; spare: number[] } | { setup: PacmanSetup };

export interface Run extends Recording {
  done: boolean;
}

export interface State {
  version: number;
  room: Room;
  /** The owner, unless they are away and someone stands in. */
  rightfulOwner: number | null;
  /** The members who lead the room's group. */
  leaders: number[];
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
    room: { code, seq: 0, state: "lobby", group, locked: false, settings, members: [], ...empty },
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

function secretsAfter(state: State, { event, secret = {}, at }: Stored): Partial<State> {
  const late = (player: number) =>
    state.room.state === "playing" && !state.runs[player]
      ? { [player]: at, ...state.lateAt }
      : state.lateAt;
  switch (event.type) {
    case "joined":
      return {
        leaders: secret.leads ? [...state.leaders, event.player] : state.leaders,
        lateAt: late(event.player),
      };
    case "left":
      return event.removed ? { removed: [...state.removed, event.player] } : {};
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
