// Rate limits. They are counted in the database, so they hold across instances and restarts.
import { createHmac } from "node:crypto";
import { sql } from "kysely";
import { HOUR, MINUTE } from "../calendar.ts";
import type { Tx } from "../db/database.ts";
import { lockOn } from "../db/locks.ts";
import { ApiError } from "../errors.ts";
import type { Services } from "../services.ts";

/** Those by address leave room for a school of 1,000 behind one router. */
export const RATES = {
  guestsByAddress: { most: 3000, per: 10 * MINUTE, of: "new guests" },
  signUpsByAddress: { most: 2000, per: 10 * MINUTE, of: "sign-ups" },
  passwordsByAccountAndAddress: { most: 10, per: 15 * MINUTE, of: "wrong passwords" },
  passwordsByAccount: { most: 100, per: HOUR, of: "wrong passwords" },
  passwordsByAddress: { most: 1000, per: 15 * MINUTE, of: "wrong passwords" },
  passwordsByDevice: { most: 10, per: 15 * MINUTE, of: "wrong passwords" },
  passwordsByOwnDevices: { most: 100, per: HOUR, of: "wrong passwords" },
  codesByPlayer: { most: 10, per: 15 * MINUTE, of: "wrong codes" },
  codesByAddress: { most: 100, per: 15 * MINUTE, of: "wrong codes" },
  groupCodesByAddress: { most: 300, per: 15 * MINUTE, of: "wrong codes" },
  roomCodesByPlayer: { most: 20, per: 15 * MINUTE, of: "wrong codes" },
  roomCodesByAddress: { most: 300, per: 15 * MINUTE, of: "wrong codes" },
  roomsByPlayer: { most: 200, per: HOUR, of: "new rooms" },
  keysByAddress: { most: 1000, per: 15 * MINUTE, of: "wrong keys" },
  // Three of twelve pictures come in 1,320 orders, so guessing takes a month on average.
  picturesByPupil: { most: 5, per: 15 * MINUTE, of: "wrong pictures" },
  picturesByPupilDaily: { most: 20, per: 24 * HOUR, of: "wrong pictures" },
  classListsByPlayer: { most: 100, per: HOUR, of: "class lists" },
  assignmentsByPlayer: { most: 100, per: HOUR, of: "new assignments" },
  testPushesByPlayer: { most: 5, per: MINUTE, of: "test messages" },
} as const;

/** Who is counted, under each rate that applies. */
type Counted = Partial<Record<keyof typeof RATES, string | number>>;

/** One IPv6 subscriber has a whole /64 network to pick addresses from. */
export function networkOf(address: string): string {
  if (!address.includes(":") || address.includes(".")) return address.replace(/^::ffff:/i, "");
  const [head = [], tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const zeros = Array<string>(Math.max(0, 8 - head.length - tail.length)).fill("0");
  return [...head, ...zeros, ...tail]
    .slice(0, 4)
    .map((group) => parseInt(group, 16))
    .join(":");
}

const counterLock = (key: string) => lockOn("attempts", key);

/** Hashed, because people do type their password into the email field. */
function countersOf({ cookieSecret }: Services, counted: Counted) {
  return Object.entries(counted).map(([name, who]) => ({
    key: createHmac("sha256", cookieSecret).update(`${name} ${who}`).digest("base64url"),
    ...RATES[name as keyof typeof RATES],
  }));
}

/** Counts an attempt, or refuses it, uncounted, if any of its limits is used up. */
export async function countAttempt(services: Services, counted: Counted): Promise<void> {
  if (!services.settings.rateLimit) return;
  const counters = countersOf(services, counted);
  await services.db.writeUnder(
    counters.map(({ key }) => counterLock(key)),
    async (tx) => {
      const now = services.now();
      for (const { key, most, per, of } of counters) {
        const current = await tx
          .selectFrom("attempts")
          .select(["count", "expires_at"])
          .where("key", "=", key)
          .where("expires_at", ">", now)
          // One that ends later was begun under a wrong clock.
          .where("expires_at", "<=", now + per + MINUTE)
          .executeTakeFirst();
        const { count, expires_at } = current ?? { count: 0, expires_at: now + per };
        if (count >= most) {
          const span = per === MINUTE ? "a minute" : `in ${per / MINUTE} minutes`;
          const message = `Too many ${of}: the limit is ${most} ${span}.`;
          throw new ApiError("rate-limited", message, expires_at - now);
        }
        const next = { count: count + 1, expires_at };
        await tx
          .insertInto("attempts")
          .values({ key, ...next })
          .onConflict((on) => on.column("key").doUpdateSet(next))
          .execute();
      }
    },
  );
}

/**
 * Limits wrong guesses, which are those that throw. Each is counted before it is tried, so that
 * guesses sent together cannot all slip under the limit.
 */
export async function limitGuesses<T>(
  services: Services,
  counted: Counted,
  guess: () => Promise<T>,
): Promise<T> {
  await countAttempt(services, counted);
  const result = await guess();
  if (services.settings.rateLimit) {
    const keys = countersOf(services, counted).map(({ key }) => key);
    await services.db.writeUnder(keys.map(counterLock), (tx) =>
      tx
        .updateTable("attempts")
        .set({ count: sql`count - 1` })
        .where("key", "in", keys)
        .where("count", ">", 0)
        .execute(),
    );
  }
  return result;
}

export async function forgetOldAttempts(tx: Tx, now: number): Promise<void> {
  await tx.deleteFrom("attempts").where("expires_at", "<=", now).execute();
}
