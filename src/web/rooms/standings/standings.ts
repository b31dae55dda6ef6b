import { digitsOf, placedIn } from "ninedots-sudoku/game";
import { ranked } from "../../../contract/ranking.ts";
import { type Member, progressOf, type Room } from "../../../contract/room-rules.ts";

export interface Standing {
  member: Member;
  /** Equals share one. Null for someone who has yet to get anywhere. */
  rank: number | null;
  /** How long their bar is, from 0 to 1. */
  share: number;
  /** Cells, or Pacman's points. */
  count: number;
  /** They have moved up since the list was last drawn. */
  climbed?: boolean;
}

type Shown = Pick<Room, "members" | "state" | "blanks" | "round">;

/** The players, best first. `scores` are Pacman's live ones, which count only until the end. */
export function standingsOf(room: Shown, scores?: ReadonlyMap<number, number>): Standing[] {
  const { state, blanks, round } = room;
  const over = state === "over";
  const players = room.members.filter(({ role, place }) => (over ? place : role === "player"));
  const countOf = (member: Member) =>
    member.score ?? (round!.mode === "pacman" ? (scores?.get(member.id) ?? 0) : member.filled);
  const most = Math.max(1, ...players.map(countOf));
  const shareOf = (member: Member) =>
    round!.mode === "race" && blanks
      ? progressOf(blanks, { ...member, filled: countOf(member) })
      : countOf(member) / most;

  const rows = players.map((member) => ({
    member,
    share: shareOf(member),
    count: countOf(member),
  }));
  // An easier start counts only once they have added to it.
  const keyOf = ({ member, share, count }: (typeof rows)[number]) =>
    member.place ?? (count > 0 ? 1000 - share : Infinity);
  return ranked(rows, keyOf).map((row) => ({ ...row, rank: row.count > 0 ? row.rank : null }));
}

/** The podium's steps, best first. Each holds everyone who shares its place. */
export function stepsOf(rows: Standing[]): Standing[][] {
  const steps = [1, 2, 3].map((place) => rows.filter(({ rank }) => rank === place));
  return steps.filter((step) => step.length > 0);
}

/** How many digits the shared board has, whoever wrote them. */
export const filledOn = ({ board, puzzle }: Pick<Room, "board" | "puzzle">): number =>
  puzzle ? placedIn(board.log, digitsOf(puzzle)).size : 0;

/** The best few, with the player's own row in place of the last if they are further down. */
export function withOwn(rows: Standing[], playerId: number, most: number): Standing[] {
  const own = rows.findIndex(({ member }) => member.id === playerId);
  return own < most ? rows.slice(0, most) : [...rows.slice(0, most - 1), rows[own]!];
}

const rankIn = (rows: Standing[], id: number) =>
  rows.find(({ member }) => member.id === id)?.rank ?? Infinity;

export const withClimbs = (before: Standing[], now: Standing[]): Standing[] =>
  now.map((row) => ({ ...row, climbed: (row.rank ?? Infinity) < rankIn(before, row.member.id) }));

/** Whoever is first alone. */
export const leaderOf = ([first, second]: Standing[]): Member | undefined =>
  first?.rank === 1 && second?.rank !== 1 ? first.member : undefined;

/** The best of those whom a player has just left behind by getting further. */
export function passedBy(id: number, before: Standing[], now: Standing[]): Member | undefined {
  const [was, is] = [before, now].map((rows) => rows.find(({ member }) => member.id === id));
  if (!was?.rank || !is?.rank || is.count <= was.count) return undefined;
  return now.find(({ member, rank }) => rank! > is.rank! && rankIn(before, member.id) <= was.rank!)
    ?.member;
}

/** Those with the most points from all rounds. Equals share a rank, and are all given. */
export function overallOf(members: Member[], most: number): { member: Member; rank: number }[] {
  const scorers = members.filter(({ points }) => points > 0).map((member) => ({ member }));
  return ranked(scorers, ({ member }) => -member.points).filter(({ rank }) => rank <= most);
}
