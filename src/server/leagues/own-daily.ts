// A group's own daily Sudoku: the scope in which its attempts are made, and the leader's choice of it.
import { isDeepStrictEqual } from "node:util";
import { kindOf, PATH, type PathPuzzle } from "ninedots-sudoku/game";
import { addDays } from "../../contract/days.ts";
import type { DailyChoice } from "../../contract/leagues.ts";
import type { Scope } from "../daily/attempts.ts";
import type { Reader } from "../db/database.ts";
import { nextId } from "../db/ids.ts";
import { ApiError } from "../errors.ts";
import { asLeader, groupLock, requireActiveMember } from "../groups/groups.ts";
import { timeKey } from "../leaderboards/keys.ts";
import type { Services } from "../services.ts";
import { randomPuzzle } from "../sudoku/puzzles.ts";
import { announce } from "../topics/announce.ts";
import { choicesOf, chosenBy, storeChoice } from "./choices.ts";
import { finishesOf } from "./finishes.ts";
import { puzzleSuiting } from "./suited.ts";

function findPuzzle(db: Reader, group_id: number, day: string) {
  const dailies = db.selectFrom("group_dailies").select(["puzzle", "level"]);
  return dailies.where((eb) => eb.and({ group_id, day })).executeTakeFirst();
}

async function requireChoice(db: Reader, groupId: number, playerId: number, day: string) {
  await requireActiveMember(db, groupId, playerId);
  const choice = (await choicesOf(db, groupId)).on(day);
  if (!choice) throw new ApiError("day-not-found", "This group plays the arcade's dailies.");
  return choice;
}

/** What a day's own daily is. One that suits the group may change until it has been dealt. */
export async function describeDaily(
  db: Reader,
  groupId: number,
  day: string,
  choice: NonNullable<DailyChoice>,
): Promise<PathPuzzle> {
  if (choice !== "suited") return { ...choice, pictures: false };
  const dealt = await findPuzzle(db, groupId, day);
  const { kind, level } = dealt
    ? { kind: kindOf(dealt.puzzle)!, level: dealt.level! }
    : await puzzleSuiting(db, groupId);
  const pictures = PATH.some((step) => step.pictures && step.kind === kind && step.level === level);
  return { kind, level, pictures };
}

/** A day that someone has begun keeps its daily. */
export function chooseDaily(services: Services, groupId: number, by: number, daily: DailyChoice) {
  const { calendar } = services;
  const acting = asLeader(services, groupId, by);
  return acting(async ({ tx }) => {
    const today = calendar.today();
    const begun =
      (await findPuzzle(tx, groupId, today)) ??
      (await finishesOf(tx, calendar, { groupId, from: today, to: today }))[0];
    await storeChoice(tx, groupId, begun ? addDays(today, 1) : today, daily);
    announce(tx, `group-news:${groupId}`);
    return chosenBy(tx, groupId, today);
  });
}

async function deal(services: Services, group_id: number, playerId: number, day: string) {
  const { db } = services;
  for (;;) {
    // In this order, as a stored puzzle fixes the choice.
    const dealt = await findPuzzle(db.read, group_id, day);
    const choice = await requireChoice(db.read, group_id, playerId, day);
    const { kind, level } = await describeDaily(db.read, group_id, day, choice);
    if (dealt) return { level, puzzle: dealt.puzzle };
    const offer = await randomPuzzle(services, { kind, level }, playerId);
    // The first to store their puzzle gives it to all, unless the leader has chosen anew meanwhile.
    await db.writeUnder([groupLock(group_id)], async (tx) => {
      if (!isDeepStrictEqual(await requireChoice(tx, group_id, playerId, day), choice)) return;
      const adding = tx.insertInto("group_dailies").values({ group_id, day, level, ...offer });
      await adding.onConflict((on) => on.doNothing()).execute();
    });
  }
}

export const scopeOf = (id: number): Scope => ({
  group: {
    id,
    lock: groupLock(id),
    requireMember: (db, playerId) => requireActiveMember(db, id, playerId),
  },
  deal: (services, { player_id, day }) => deal(services, id, player_id, day),
  findPuzzle: (db, day) => findPuzzle(db, id, day),
  async rank(tx, { player_id, day }, ms) {
    const key = timeKey(ms, await nextId(tx, "results"));
    const attempts = tx.updateTable("group_attempts").set({ key });
    await attempts.where((eb) => eb.and({ group_id: id, day, player_id })).execute();
    announce(tx, `league:${id}`);
  },
});
