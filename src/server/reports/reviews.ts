// Has the engine go through each finished puzzle's log once, on another thread, and keeps what it
// found beside the work. So a report only adds up.
import { setImmediate as nextTurn } from "node:timers/promises";
import { type Played, shapeOf } from "ninedots-sudoku/game";
import { holderOf } from "../assignments/assignments.ts";
import { placementsIn } from "../assignments/dealing.ts";
import { puzzleFor, rungAt } from "../assignments/puzzles.ts";
import { storedTaskOf } from "../assignments/tasks.ts";
import { type Work, workOn } from "../assignments/work.ts";
import type { Reader } from "../db/database.ts";
import type { Services } from "../services.ts";
import { findGame } from "../sudoku/games.ts";
import { Turns } from "../workers/turns.ts";

/** Some ten times what a hard 9 × 9 takes with all its notes. */
const LONGEST_LOG = 5000;
const EVERY_GROUP = 0;

type Waiting = Pick<Work, "assignment_id" | "player_id" | "item">;

/**
 * The newest assignment's first, as a report rests on the latest puzzles. It asks only for columns
 * of its index, or SQLite would read all of the class's work.
 */
export function nextUnreviewed(db: Reader, groupId: number): Promise<Waiting | undefined> {
  const ofGroup = db.selectFrom("assignments").select("id").where("group_id", "=", groupId);
  return db
    .selectFrom("assignment_work")
    .select(["assignment_id", "player_id", "item"])
    .where("finished_at", "is not", null)
    .where("review", "is", null)
    .$if(groupId !== EVERY_GROUP, (all) => all.where("assignment_id", "in", ofGroup))
    .orderBy("assignment_id", "desc")
    .limit(1)
    .executeTakeFirst();
}

/** The member's form of the puzzle, and their game of it if they still have it. */
async function playedAt(db: Reader, { assignment_id: id, player_id, item }: Waiting) {
  const all = db.selectFrom("assignments").select(["task", "salt"]);
  const row = await all.where("id", "=", id).executeTakeFirst();
  const task = row && storedTaskOf(row);
  if (task?.type !== "sudoku") return {};
  const level = (task.byLevel && (await placementsIn(db, id)).get(player_id)) ?? null;
  const own = puzzleFor(task, holderOf({ ...row!, level }, player_id), item);
  const game = own && (await findGame(db, player_id, { id: own.gameId }))?.game;
  return { own, game: game?.puzzle === own?.puzzle && game?.status === "solved" ? game : null };
}

export class Reviews {
  readonly #services: Services;
  /** One puzzle at a time, so that none is done twice. A class whose leader waits takes every other turn. */
  readonly #turns = new Turns(1);
  readonly #running = new Map<number, Promise<void>>();
  #stopped = false;

  constructor(services: Services) {
    this.#services = services;
  }

  /** A log that breaks the engine tells nothing, and must not hold up the others. */
  async #strengthsOf({ puzzle, log }: Played) {
    const { workers, log: serverLog } = this.#services;
    if (log.length > LONGEST_LOG || shapeOf(puzzle).drawnOnly) return [];
    try {
      return await workers.run("strengthsOf", { puzzle, log });
    } catch (err) {
      // If it is the threads that fail, this throws, and the puzzle keeps waiting.
      await workers.requireHealth();
      if (this.#stopped) throw err;
      serverLog.warn({ err }, "A puzzle could not be reviewed");
      return [];
    }
  }

  /** False if none was waiting. */
  async #reviewNext(groupId: number): Promise<boolean> {
    const { db } = this.#services;
    const waiting = !this.#stopped && (await nextUnreviewed(db.read, groupId));
    if (!waiting) return false;
    const { tally } = await workOn(db.read, waiting);
    const { own, game } = await playedAt(db.read, waiting);
    const review = JSON.stringify(game ? await this.#strengthsOf(game) : []);
    await db.writeFor(waiting.player_id, (tx) =>
      tx
        .updateTable("assignment_work")
        // Work from before there were levels has none yet.
        .set({ review, level: own ? rungAt(own) : null })
        .where((eb) => eb.and(waiting))
        // Its game may have arrived meanwhile.
        .where("tally", tally === null ? "is" : "=", tally)
        .execute(),
    );
    return true;
  }

  async #reviewAll(groupId: number): Promise<void> {
    try {
      while (await this.#turns.take(groupId, () => this.#reviewNext(groupId))) await nextTurn();
    } catch (err) {
      if (!this.#stopped) this.#services.log.error({ err }, "Reviewing puzzles failed");
    } finally {
      this.#running.delete(groupId);
    }
  }

  /** Resolves when no puzzle waits, in one group or in all. It never rejects. */
  catchUp(groupId = EVERY_GROUP): Promise<void> {
    if (!this.#running.has(groupId)) this.#running.set(groupId, this.#reviewAll(groupId));
    return this.#running.get(groupId)!;
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    await Promise.all(this.#running.values());
  }
}
