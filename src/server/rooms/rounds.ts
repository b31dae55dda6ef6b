// A round from its countdown to its places.
import { digitsOf, placedIn } from "ninedots-sudoku/game";
import { ranked } from "../../contract/ranking.ts";
import { isPlaying, type Member, pointsFor, type Result, ROOM } from "../../contract/room-rules.ts";
import type { RoomSettings } from "../../contract/room-rules.ts";
import { MINUTE, SECOND } from "../calendar.ts";
import { ApiError } from "../errors.ts";
import { boardOf, givensOf, sudokuOf } from "./boards.ts";
import { clockChangeFor } from "./clock.ts";
import type { Deal, Draft, State } from "./state.ts";

/** After a Pacman race's end, the last of each run is still on its way. */
const LAST_INPUTS_MS = 8 * SECOND;

/** For each who helped to solve a shared board. */
const TEAM_POINTS = 5;

export function countDown(
  draft: Draft,
  settings: RoomSettings,
  deal: Deal,
  startsAt: number,
): void {
  const before = draft.room.round;
  const ms = settings.mode === "pacman" ? ROOM.pacmanMs : settings.minutes * MINUTE;
  const number = (before?.number ?? 0) + 1;
  const round = { ...settings, number, startsAt, endsAt: ms ? startsAt + ms : null };
  draft.add({ type: "countdown", round }, { deal });
}

export const isOn = ({ room }: State) => room.state === "countdown" || room.state === "playing";

export function requireOpenRound({ room, judging }: State, member: Member, number?: number): void {
  const open =
    room.state === "playing" && !judging && (number ?? room.round!.number) === room.round!.number;
  if (!open) throw new ApiError("round-not-open", "This round has not begun, or is over.");
  if (member.role !== "player") throw new ApiError("round-not-open", "You are only watching.");
  if (member.place !== null) throw new ApiError("round-not-open", "You have finished already.");
}

/** Places by `merit`, highest first. The results are in the members' order. */
function placed(members: Member[], score: (one: Member) => number, merit = score): Result[] {
  const places = new Map(ranked(members, (one) => -merit(one)).map(({ id, rank }) => [id, rank]));
  return members.map((member) => {
    const [place, points] = [places.get(member.id)!, score(member)];
    return { player: member.id, place, score: points, gained: pointsFor(place, points) };
  });
}

const entrants = ({ room }: State) => room.members.filter(({ role }) => role === "player");

function sudokuResults(state: State): Result[] {
  const solution = digitsOf(sudokuOf(state).solution);
  const members = entrants(state);
  const [right, missing] = [new Map<Member, number>(), new Map<Member, number>()];
  for (const member of members) {
    const givens = givensOf(state, member);
    const cells = [...placedIn(boardOf(state, member).log, givens)].filter(
      ([cell, { digit }]) => digit === solution[cell],
    );
    right.set(member, cells.filter(([, { by }]) => by === String(member.id)).length);
    missing.set(member, givens.filter((given) => !given).length - cells.length);
  }
  const score = (member: Member) => right.get(member)!;
  if (state.room.round!.mode === "race") {
    // Counting what is missing lets an easier start count too, though not by itself.
    const unfinished = (one: Member) => (score(one) > 0 ? -missing.get(one)! : -Infinity);
    return placed(members, score, (one) => (one.place ? 1000 - one.place : unfinished(one)));
  }
  const solved = [...missing.values()].every((count) => count === 0);
  return placed(members, score).map((result) => ({
    ...result,
    gained: solved && result.score ? TEAM_POINTS : 0,
  }));
}

function end(draft: Draft, ranked: Result[]): void {
  const level = ranked.map((result) => ({ ...result, place: 1, gained: 0 }));
  draft.add({ type: "ended", results: draft.room.round!.unranked ? level : ranked });
}

export const endSudoku = (draft: Draft): void => end(draft, sudokuResults(draft.state));

/** `scores` are what the replays came to. */
export function endPacman(draft: Draft, round: number, scores: Map<number, number>): void {
  if (!draft.state.judging || draft.room.round!.number !== round) return;
  end(
    draft,
    placed(entrants(draft.state), ({ id }) => scores.get(id) ?? 0),
  );
}

/** No one waits for those who are away. But if all are, as when the network fails, the round waits. */
export function endIfAllDone(draft: Draft): void {
  const { room, runs, judging } = draft.state;
  if (room.state !== "playing" || judging) return;
  const isPacman = room.round!.mode === "pacman";
  const isDone = ({ id, place }: Member) => (isPacman ? runs[id]?.done : place !== null);
  const players = room.members.filter(isPlaying);
  if (players.length > 0 && !players.some(isDone)) return;
  if (!players.every((player) => isDone(player) || player.away)) return;
  if (isPacman) draft.add({ type: "judging" });
  else endSudoku(draft);
}

export function endEarly(draft: Draft): void {
  const { state, round } = draft.room;
  if (state === "countdown") throw new ApiError("round-not-open", "This round has not begun.");
  if (state !== "playing" || draft.state.judging) return;
  if (round!.mode !== "pacman") endSudoku(draft);
  else if (round!.endsAt! > draft.now) draft.add({ type: "last-call", endsAt: draft.now });
}

/** When the clock next has something to do. */
export function dueAt({ room: { state, round }, judging }: State): number {
  if (state === "countdown") return round!.startsAt;
  if (state !== "playing" || judging || round!.endsAt === null) return Infinity;
  return round!.endsAt + (round!.mode === "pacman" ? LAST_INPUTS_MS : 0);
}

/** Comes before every change, so that a round begins and ends on time with or without a timer. */
export function followClock(draft: Draft, jump = 0): void {
  const by = isOn(draft.state) ? clockChangeFor(draft.state, draft.now, jump) : 0;
  if (by) draft.add({ type: "clock", by });
  while (dueAt(draft.state) <= draft.now) {
    const { room, deal } = draft.state;
    if (room.state === "countdown") {
      const puzzle = "puzzle" in deal! ? deal.puzzle : null;
      draft.add({ type: "started", puzzle, setup: "setup" in deal! ? deal.setup : null });
    } else if (room.round!.mode === "pacman") draft.add({ type: "judging" });
    else endSudoku(draft);
  }
}
