// The daily that suits a group: the level that two in three of its members have reached.
import { RUNGS, stepOf } from "../../contract/ladder.ts";
import type { PuzzleChoice } from "../../contract/sudoku-game.ts";
import { easiestFirst, levelsIn } from "../assignments/levels.ts";
import type { Reader } from "../db/database.ts";
import { membersOf } from "../groups/members.ts";

/** So many members speak for a larger group, which bounds the work. */
const MOST_ASKED = 32;

export async function puzzleSuiting(db: Reader, groupId: number): Promise<PuzzleChoice> {
  const members = (await membersOf(db, groupId)).filter(({ role }) => role !== "leader");
  const every = Math.ceil(members.length / MOST_ASKED);
  const ids = members.filter((_, index) => index % every === 0).map(({ id }) => id);
  const rungs = easiestFirst((await levelsIn(db, groupId, ids)).map(({ level }) => level));
  return stepOf(rungs[Math.floor(rungs.length / 3)] ?? RUNGS[0]!);
}
