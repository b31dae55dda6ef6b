import type { FastifyBaseLogger } from "fastify";
import type { Calendar } from "./calendar.ts";
import type { Database } from "./db/database.ts";
import type { Settings } from "./settings.ts";
import type { Workers } from "./workers/pool.ts";

/** What every feature may use. */
export interface Services {
  settings: Settings;
  db: Database;
  workers: Workers;
  now(): number;
  calendar: Calendar;
  log: FastifyBaseLogger;
  cookieSecret: string;
  /** Changes when a backup is restored, after which revisions are given out a second time. */
  epoch: string;
}
