// A room as its members know it. It is what its events make of it, and the server and every
// page get there by the same `withEvent`:
//
//   1 joined Ann   2 joined Bob   3 countdown   4 started   5 filled Bob 1   …   60 finished Bob   61 ended
//
// What only the server may know, such as a solution or a racer's digits, is in `server/rooms/state.ts`.
import { blanksIn, digitsOf, type LogEntry, placedIn, thinned } from "ninedots-sudoku/game";
import type { Kind } from "ninedots-sudoku/game";
import type { SUDOKU_LEVELS } from "./constants.ts";
import { ranked } from "./ranking.ts";

export const ROOM_MODES = ["race", "together", "pacman"] as const;
export type RoomMode = (typeof ROOM_MODES)[number];

export const gameOf = (mode: RoomMode) => (mode === "pacman" ? "pacman" : "sudoku");

/** A watcher is listed, and may own the room. A screen is a projector, and is neither. */
export const ROOM_ROLES = ["player", "watcher", "screen"] as const;
export type RoomRole = (typeof ROOM_ROLES)[number];

export const ROOM_STATES = ["lobby", "countdown", "playing", "over"] as const;

export const REACTIONS = ["clap", "wow", "laugh", "think", "heart"] as const;
export type Reaction = (typeof REACTIONS)[number];

export const ROOM = {
  codeLength: 6,
  players: 100,
  watchers: 20,
  nameLength: 24,
  mostMinutes: 180,
  /** Each step of an easier start gives away a quarter of the blanks. */
  mostEasier: 2,
  pacmanMs: 120_000,
} as const;

export interface RoomSettings {
  mode: RoomMode;
  kind: Kind;
  level: (typeof SUDOKU_LEVELS)[number];
  /** 0 for no limit. */
  minutes: number;
  hints: boolean;
  /** A small grid shows pictures in place of digits. */
  pictures?: boolean;
  /** The code of a shared maze, on which Pacman is raced instead of on the ten. */
  maze?: string | null;
  /** No places or points are given, and pages show no one's progress but the whole room's. */
  unranked?: boolean;
}

/** How a member has done in the round on show. */
export interface Showing {
  /** Cells that hold a digit of theirs, right or wrong. */
  filled: number;
  /** What their place goes by, whoever comes and goes: the lower, the better. */
  order: number | null;
  /** Among those who are in the room. In an unranked round, everyone's is 1. */
  place: number | null;
  /** From the start to their finish. */
  ms: number | null;
  /** Once the round is over: Pacman's points, or the cells that they had right. */
  score: number | null;
  /** The points that this round brought. */
  gained: number;
}

export interface Member extends Showing {
  id: number;
  name: string;
  /** The lowest number that was free when they joined. It gives their colour. */
  seat: number;
  role: RoomRole;
  points: number;
  easier: number;
  /** Their page has not been open for a while. */
  away: boolean;
}

/** A game's log, with the weight of the entries that it has had since it was last thinned. */
export interface RoomBoard {
  log: LogEntry[];
  weight: number;
}

export interface Round extends RoomSettings {
  number: number;
  startsAt: number;
  endsAt: number | null;
}

export type PacmanSetup = { seed: number; rules: number; reserve: number; mazes?: string[][] };

/** How far a round's players have come together. */
export interface Tally {
  solved: number;
  /** From 0 to 1. */
  share: number;
  /** Their scores, once the round is over. */
  points: number;
}

export interface Room {
  code: string;
  /** The id of the last event. */
  seq: number;
  state: (typeof ROOM_STATES)[number];
  group: number | null;
  /** Null while no one is left to own it. */
  owner: number | null;
  locked: boolean;
  /** For the next round. */
  settings: RoomSettings;
  round: Round | null;
  /** In the order in which they joined. */
  members: Member[];
  /** Those whom an owner has removed, as they will be if that is undone. */
  removed: Member[];
  /** Both are null until play begins. */
  puzzle: string | null;
  setup: PacmanSetup | null;
  /** Of the puzzle with no easier start. */
  blanks: number;
  /** The shared board, or in a race the one that this copy of the room is for. */
  board: RoomBoard;
  /** Only in the copy of someone from whom the others' figures are kept. */
  tally?: Tally;
}

export type MemberChanges = Partial<Pick<Member, "name" | "role" | "easier" | "away">>;
export type Result = Pick<Member, "place" | "score" | "gained"> & { player: number };

type Occurrence =
  | { type: "joined"; player: number; name: string; role: RoomRole }
  /** They take their place and points with them. Nothing is kept of a player who is `deleted`. */
  | { type: "left"; player: number; removed: boolean; deleted?: true }
  | { type: "readmitted"; player: number }
  | { type: "member"; player: number; changes: MemberChanges }
  | { type: "room"; changes: Partial<Pick<Room, "owner" | "locked" | "settings">> }
  | { type: "countdown"; round: Round }
  | { type: "started"; puzzle: string | null; setup: PacmanSetup | null }
  /** On the shared board. */
  | { type: "moved"; entry: LogEntry }
  /** A racer's move, of which others learn only the id. */
  | { type: "filled"; player: number; move: string; filled: number }
  | { type: "finished"; player: number; place: number; ms: number }
  /** The server holds a Pacman run up to this tick. */
  | { type: "ran"; player: number; ticks: number }
  /** The owner has brought a Pacman race's end forward. */
  | { type: "last-call"; endsAt: number }
  /** The server's clock has been set, by so many milliseconds, and the round's times move with it. */
  | { type: "clock"; by: number }
  /** No more of any run is taken, and the server replays them. */
  | { type: "judging" }
  | { type: "ended"; results: Result[] }
  | { type: "reaction"; player: number; reaction: Reaction }
  /** Sent in place of another racer's move or finish, where the standings are hidden. */
  | { type: "hidden" };

export type RoomEvent = Occurrence & Pick<Room, "tally">;

/** What is passed on without being stored: a player's id, and then their selected cells or `PacmanPlace`. */
export type Signal = [player: number, ...values: number[]];

/** `x` and `y` are in eighths of a tile, and `way` counts clockwise from up. */
export type PacmanPlace = [x: number, y: number, way: number, level: number, score: number];

export const EMPTY_BOARD: RoomBoard = { log: [], weight: 0 };
export const FRESH: Showing = {
  filled: 0,
  order: null,
  place: null,
  ms: null,
  score: null,
  gained: 0,
};

/** The weight of a board's latest moves, which can always be undone exactly. */
const WHOLE_LOG = 500;

/** Every page replays the log at each move, so no one may fill it with moves that write everywhere. */
function weightOf({ move }: LogEntry): number {
  if (move.type === "step") return Math.ceil((move.place.length + move.strike.length) / 4) || 1;
  return ("cells" in move && Math.ceil(move.cells.length / 4)) || 1;
}

export function withEntry(board: RoomBoard, entry: LogEntry): RoomBoard {
  const [log, weight] = [[...board.log, entry], board.weight + weightOf(entry)];
  if (weight < WHOLE_LOG) return { log, weight };
  let whole = 0;
  for (let kept = 0; kept < WHOLE_LOG;) kept += weightOf(log[log.length - ++whole]!);
  return { log: thinned(log, whole), weight: 0 };
}

export const memberOf = ({ members }: Pick<Room, "members">, id: number | null) =>
  members.find((member) => member.id === id);

/** Hiding the standings takes effect at once. Showing them waits for a round that has places. */
export const hidesStandings = ({ settings, round }: Pick<Room, "settings" | "round">): boolean =>
  Boolean(settings.unranked || round?.unranked);

export const isPlaying = ({ role }: Member): boolean => role === "player";

/** By place. Everyone further down who scored gets one. */
const POINTS = [10, 8, 6, 5, 4, 3, 2];

export const pointsFor = (place: number, score: number): number =>
  score && (POINTS[place - 1] ?? 1);

/** How many more givens than the others a racer has. */
export const headStartOf = (blanks: number, { easier }: Member): number =>
  Math.floor((blanks * easier) / 4);

/** From 0 to 1, with an easier start counted in. */
export const progressOf = (blanks: number, member: Member): number =>
  Math.min(1, (member.filled + headStartOf(blanks, member)) / blanks);

export function tallyOf({ members, blanks }: Pick<Room, "members" | "blanks">): Tally {
  const players = members.filter(isPlaying);
  const sumOf = (part: (member: Member) => number) =>
    players.reduce((sum, member) => sum + part(member), 0);
  return {
    solved: sumOf(({ ms }) => Number(ms !== null)),
    share: blanks && sumOf((member) => progressOf(blanks, member)) / (players.length || 1),
    points: sumOf(({ score }) => score ?? 0),
  };
}

const changing = (room: Room, id: number, changes: Partial<Member>): Room => ({
  ...room,
  members: room.members.map((member) => (member.id === id ? { ...member, ...changes } : member)),
});

const afresh = (members: Member[]) => members.map((member) => ({ ...member, ...FRESH }));
const others = (members: Member[], id: number) => members.filter((member) => member.id !== id);

/** Gives places by order and, once a race is over, the points of those places. */
function placed(room: Room): Room {
  const entrants = room.members.filter(({ order }) => order !== null);
  const places = new Map(ranked(entrants, ({ order }) => order!).map(({ id, rank }) => [id, rank]));
  const paysPlaces =
    room.state === "over" && room.round!.mode !== "together" && !room.round!.unranked;
  const members = room.members.map((member) => {
    const place = places.get(member.id) ?? null;
    const gained = paysPlaces && place ? pointsFor(place, member.score!) : member.gained;
    if (place === member.place && gained === member.gained) return member;
    return { ...member, place, gained, points: member.points - member.gained + gained };
  });
  return { ...room, members };
}

/** Gives each member their count of the shared board's digits. */
function counted(room: Room): Room {
  if (room.state !== "playing" || room.round!.mode !== "together") return room;
  const counts = new Map<string, number>();
  for (const { by } of placedIn(room.board.log, digitsOf(room.puzzle!)).values()) {
    counts.set(by, (counts.get(by) ?? 0) + 1);
  }
  const members = room.members.map((member) => {
    const filled = counts.get(String(member.id)) ?? 0;
    return filled === member.filled ? member : { ...member, filled };
  });
  return { ...room, members };
}

function seated(room: Room, member: Omit<Member, "seat">): Room {
  const members = others(room.members, member.id);
  const taken = new Set(members.map(({ seat }) => seat));
  let seat = member.role === "screen" ? ROOM.players : 0;
  while (taken.has(seat)) seat++;
  const removed = others(room.removed, member.id);
  return placed(counted({ ...room, members: [...members, { ...member, seat }], removed }));
}

function withoutMember(room: Room, { player, removed, deleted }: RoomEvent & { type: "left" }) {
  const kept = removed && !deleted ? room.members.filter(({ id }) => id === player) : [];
  const members = others(room.members, player);
  return placed({ ...room, members, removed: [...others(room.removed, player), ...kept] });
}

function withResults(room: Room, results: Result[]): Room {
  const members = room.members.map((member) => {
    const result = results.find(({ player }) => player === member.id);
    if (!result) return member;
    const { place, score, gained } = result;
    return { ...member, order: place, score, gained, points: member.points + gained };
  });
  return placed({ ...room, state: "over", members, removed: afresh(room.removed) });
}

function withClockSet(room: Room, by: number): Room {
  const { startsAt, endsAt } = room.round!;
  return {
    ...room,
    round: { ...room.round!, startsAt: startsAt + by, endsAt: endsAt && endsAt + by },
  };
}

function changedBy(room: Room, event: RoomEvent): Room {
  switch (event.type) {
    case "joined": {
      const { player: id, name, role } = event;
      return seated(room, { id, name, role, points: 0, easier: 0, away: false, ...FRESH });
    }
    case "left":
      return withoutMember(room, event);
    case "readmitted":
      return seated(room, { ...memberOf({ members: room.removed }, event.player)!, away: false });
    case "member":
      return changing(room, event.player, event.changes);
    case "room":
      return { ...room, ...event.changes };
    case "countdown": {
      const [members, removed] = [afresh(room.members), afresh(room.removed)];
      const hidden = { puzzle: null, setup: null, blanks: 0, board: EMPTY_BOARD };
      return { ...room, ...hidden, state: "countdown", round: event.round, members, removed };
    }
    case "started": {
      const { puzzle, setup } = event;
      return { ...room, state: "playing", puzzle, setup, blanks: puzzle ? blanksIn(puzzle) : 0 };
    }
    case "moved":
      return counted({ ...room, board: withEntry(room.board, event.entry) });
    case "filled":
      return changing(room, event.player, { filled: event.filled });
    case "finished": {
      const order = room.round!.unranked ? 1 : room.seq;
      return placed(changing(room, event.player, { order, ms: event.ms }));
    }
    case "clock":
      return withClockSet(room, event.by);
    case "last-call":
      return { ...room, round: { ...room.round!, endsAt: event.endsAt } };
    case "ended":
      return withResults(room, event.results);
    default:
      return room;
  }
}

export const withEvent = (room: Room, event: RoomEvent): Room => ({
  ...changedBy(room, event),
  ...(event.tally && { tally: event.tally }),
  seq: room.seq + 1,
});
