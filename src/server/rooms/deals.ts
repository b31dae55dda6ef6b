// The work of a round that is done in other threads: making what is played, and replaying runs.
import { randomInt } from "node:crypto";
import { digitsOf } from "ninedots-sudoku/game";
import type { RoomSettings } from "../../contract/room-rules.ts";
import { judgeRun } from "../judge.ts";
import { requireStillShared } from "../mazes/viewing.ts";
import { newSetup } from "../pacman/runs.ts";
import type { Services } from "../services.ts";
import { randomPuzzle } from "../sudoku/puzzles.ts";
import { endPacman } from "./rounds.ts";
import type { Change, Deal, State } from "./state.ts";

/** So many that no one is out before the end. Being caught costs time. */
const RESERVE_LIVES = 99;

export async function dealFor(
  services: Services,
  { mode, kind, level, maze }: RoomSettings,
  owner: number,
): Promise<Deal> {
  if (mode === "pacman") {
    const shared = maze ? await requireStillShared(services.db.read, maze) : undefined;
    return { setup: { ...newSetup(shared && [shared.rows]), reserve: RESERVE_LIVES } };
  }
  const { puzzle, solution } = await randomPuzzle(services, { kind, level }, owner);
  const spare: number[] = [];
  digitsOf(puzzle).forEach((given, cell) => {
    if (!given) spare.splice(randomInt(spare.length + 1), 0, cell);
  });
  return { puzzle, solution, spare };
}

/** Replays every run of a Pacman race, and gives the change that ends it. */
export async function judge(services: Services, { room, runs }: State): Promise<Change> {
  const replays = Object.entries(runs).map(async ([id, run]) => {
    const { score } = await judgeRun(services, +id, room.setup!, run);
    return [+id, score] as const;
  });
  const scores = new Map(await Promise.all(replays));
  return (draft) => endPacman(draft, room.round!.number, scores);
}
