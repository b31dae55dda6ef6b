// Time for what cannot be undone. A machine may wake with its clock years out, and be put right a
// minute later. This clock follows the machine's, but at no more than a day for each hour that passes.
import { EARLIEST_DAY } from "./calendar.ts";
import type { Tx } from "./db/database.ts";
import { storeSetting } from "./db/values.ts";

const TOP_SPEED = 24;
const SETTING = "steady-time";

export interface Clocks {
  now(): number;
  /** Milliseconds from any start, which setting the machine's clock does not move. */
  uptime(): number;
}

export class SteadyClock {
  readonly #clocks: Clocks;
  #time: number;
  #uptime: number;

  constructor(clocks: Clocks, time: number) {
    this.#clocks = clocks;
    this.#time = Math.max(time, Date.parse(EARLIEST_DAY));
    this.#uptime = clocks.uptime();
  }

  /** It goes on from where the last server left it, or else from the last visit of a player. */
  static async resume(tx: Tx, clocks: Clocks): Promise<SteadyClock> {
    const saved = tx.selectFrom("settings").select("value as time").where("name", "=", SETTING);
    const visits = tx.selectFrom("players").select("seen_at as time").orderBy("seen_at", "desc");
    const last = (await saved.executeTakeFirst()) ?? (await visits.limit(1).executeTakeFirst());
    return new SteadyClock(clocks, Number(last?.time ?? clocks.now()));
  }

  save(tx: Tx): Promise<void> {
    return storeSetting(tx, SETTING, String(this.read()));
  }

  /** Read it often: it may use all the time since the last reading to follow a jump. */
  read(): number {
    const uptime = this.#clocks.uptime();
    const reach = TOP_SPEED * Math.abs(uptime - this.#uptime);
    this.#uptime = uptime;
    this.#time += Math.max(-reach, Math.min(reach, this.#clocks.now() - this.#time));
    return Math.round(this.#time);
  }

  /** To judge what has expired. */
  earliest(): number {
    return Math.min(this.read(), this.#clocks.now());
  }

  /** To note when something was last used. */
  latest(): number {
    return Math.max(this.read(), this.#clocks.now());
  }
}
