import { addDays, streakOf } from "../../contract/days.ts";
import type { BoardName } from "../../contract/boards.ts";
import type { DailyOverview } from "../../contract/daily.ts";
import { placeOn } from "../leaderboards/pages.ts";
import { dailyBoard } from "../leaderboards/views.ts";
import { findDailyRun } from "../pacman/runs.ts";
import type { Services } from "../services.ts";
import { teammatesOf } from "../teams/members.ts";
import { ARCADE, elapsed, findAttempt } from "./attempts.ts";
import { levelOf } from "./dailies.ts";
import { readHistory, readOwnHistory } from "./history.ts";

/** No player has the id 0, so a viewer without an account is one who has played nothing. */
export async function readOverview(services: Services, playerId = 0): Promise<DailyOverview> {
  const { calendar } = services;
  const db = services.db.read;
  const now = services.now();
  const day = calendar.dayOf(now);
  const yesterday = addDays(day, -1);

  async function place(board: BoardName) {
    const { me, total } = await placeOn(db, dailyBoard(board, day), playerId);
    return { rank: me?.rank ?? null, players: total };
  }

  const attemptOn = (day: string) => findAttempt(db, ARCADE, { player_id: playerId, day });
  const attempt = await attemptOn(day);
  const run = await findDailyRun(db, playerId, day);
  const unfinished = (await attemptOn(yesterday))?.state === "open";
  const history = await readOwnHistory(db, playerId, "0", day);
  const teammates = await teammatesOf(db, playerId);
  const team = await readHistory(
    db,
    teammates.map(({ id }) => id),
    day,
    day,
  );

  return {
    day,
    timeZone: calendar.timeZone,
    now,
    nextAt: calendar.startOf(addDays(day, 1)),
    sudoku: {
      level: levelOf(day),
      state: attempt?.state ?? "new",
      ms: attempt?.state === "open" ? elapsed(attempt, now) : (attempt?.ms ?? null),
      ...(await place("sudoku-daily")),
      reason: history.tooFast.has(day) ? "too-fast" : undefined,
    },
    pacman: {
      state: run?.state ?? "new",
      runId: run?.id ?? null,
      score: run?.score ?? null,
      level: run?.level ?? null,
      ...(await place("pacman-daily")),
    },
    unfinishedDay: unfinished ? yesterday : null,
    streak: streakOf(history.days, day),
    team: teammates.map(({ id, name }) => ({ userId: id, name, ...team.of(id, day) })),
  };
}
