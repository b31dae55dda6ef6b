// Each member's own puzzles of an assignment, for printing.
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Reply } from "../../contract/routes.ts";
import { ApiError } from "../errors.ts";
import { refuseArchived } from "../groups/groups.ts";
import type { Services } from "../services.ts";
import { requireLed, rosterOf } from "./assignments.ts";
import { dealTo, placementsIn } from "./dealing.ts";
import { picturesAt, puzzleFor } from "./puzzles.ts";
import { storedTaskOf } from "./tasks.ts";

/** This deals to everyone, so that paper and tablet agree whatever happens to a level afterwards. */
export async function worksheetsOf(
  services: Services,
  id: number,
  leaderId: number,
): Promise<Reply<"POST /api/assignments/:id/worksheets">> {
  const { read } = services.db;
  const found = refuseArchived(await requireLed(services, id, leaderId));
  const members = (await rosterOf(read, [id])).filter(({ moved }) => !moved);
  const ids = members.map((member) => member.id);
  const row = await dealTo(services, found, ids);
  if (!row) return worksheetsOf(services, id, leaderId);
  const task = storedTaskOf(row);
  if (task.type !== "sudoku") throw new ApiError("invalid-request", "Only puzzles can be printed.");

  const levels = await placementsIn(read, id);
  const sheets = [];
  for (const { id: playerId, name } of members) {
    const holder = { salt: row.salt, playerId, level: levels.get(playerId) ?? null };
    const puzzles = Array.from({ length: row.items }, (_, index) => {
      const { puzzle, solution, level } = puzzleFor(task, holder, index)!;
      return { puzzle, solution, level };
    });
    sheets.push({ id: playerId, name, puzzles, pictures: picturesAt(task, holder.level) });
    await nextTurn();
  }
  return { title: row.title, sheets };
}
