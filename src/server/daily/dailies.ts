// The arcade's Sudoku and Pacman mazes of each day.
import { randomUUID } from "node:crypto";
import { MAZES } from "../../contract/constants.ts";
import type { RunSetup } from "../../contract/pacman.ts";
import type { Reader } from "../db/database.ts";
import { lockOn } from "../db/locks.ts";
import type { Schema, SudokuLevel } from "../db/schema.ts";
import { newSetup } from "../pacman/runs.ts";
import type { Services } from "../services.ts";
import { randomPuzzle } from "../sudoku/puzzles.ts";

export type Daily = Schema["dailies"];

/** From Sunday, as `getUTCDay` counts. */
const WEEK = ["maniac", "easy", "easy", "medium", "medium", "hard", "hard"] as const;

export const levelOf = (day: string): SudokuLevel => WEEK[new Date(day).getUTCDay()]!;

export const pacmanSetupOf = ({ pacman_setup }: Daily) => JSON.parse(pacman_setup) as RunSetup;

export function findDaily(db: Reader, day: string) {
  return db.selectFrom("dailies").selectAll().where("day", "=", day).executeTakeFirst();
}

export async function dailyDayOf(db: Reader, puzzle: string): Promise<string | undefined> {
  const daily = await db
    .selectFrom("dailies")
    .select("day")
    .where("puzzle", "=", puzzle)
    .executeTakeFirst();
  return daily?.day;
}

/** Of instances that choose at the same time, the first to store its choice wins. */
async function choose(services: Services, day: string): Promise<Daily> {
  const level = levelOf(day);
  const { puzzle, solution } = await randomPuzzle(services, { kind: "classic", level });
  const seeds = Array.from({ length: MAZES }, () => randomUUID());
  const pacman_setup = JSON.stringify(newSetup(await services.workers.run("generateMazes", seeds)));
  return services.db.writeUnder([lockOn("daily", day)], async (tx) => {
    await tx
      .insertInto("dailies")
      .values({ day, level, puzzle, solution, pacman_setup })
      .onConflict((on) => on.doNothing())
      .execute();
    return (await findDaily(tx, day))!;
  });
}

/** So that the crowd at midnight waits for one puzzle, and not for one each. */
const choosing = new WeakMap<Services, Map<string, Promise<Daily>>>();

/** A daily is chosen when it is first asked for, so no job has to run at midnight. */
export async function dailyOf(services: Services, day: string): Promise<Daily> {
  const stored = await findDaily(services.db.read, day);
  if (stored) return stored;
  const pending = choosing.get(services) ?? new Map<string, Promise<Daily>>();
  choosing.set(services, pending);
  const choice = pending.get(day) ?? choose(services, day).finally(() => pending.delete(day));
  pending.set(day, choice);
  return choice;
}
