// The table of due messages. Claiming a message removes it, so that no instance can send it again,
// even after a crash. Only a push service's explicit refusal puts it back.
import { sql } from "kysely";
import { doneWithSudoku } from "../daily/attempts.ts";
import type { Reader } from "../db/database.ts";
import type { Schema } from "../db/schema.ts";
import type { Services } from "../services.ts";
import { PUSH_LOCK } from "./lock.ts";

export type Message = Awaited<ReturnType<typeof claimMessages>>[number];

export async function servicesWithDueMessages(db: Reader, now: number): Promise<string[]> {
  const rows = await db
    .selectFrom("push_messages")
    .select("service")
    .distinct()
    .where("due_at", "<=", now)
    .execute();
  return rows.map(({ service }) => service);
}

/** Takes due messages, each with what decides whether and how it is still to be sent. */
export function claimMessages({ db, now, calendar }: Services, service: string, most: number) {
  return db.writeUnder([PUSH_LOCK], async (tx) => {
    const done = doneWithSudoku(tx, calendar.today()).where(
      sql<boolean>`daily_attempts.player_id = players.id`,
    );
    const due = tx
      .selectFrom("push_messages")
      .selectAll()
      .where("service", "=", service)
      .where("due_at", "<=", now())
      .orderBy("due_at")
      .limit(most);
    const messages = await tx
      .selectFrom(due.as("message"))
      .innerJoin("push_subscriptions as subscription", "subscription.id", "subscription_id")
      .innerJoin("players", "players.id", "subscription.player_id")
      .innerJoin("push_preferences as wants", "wants.player_id", "players.id")
      .selectAll("message")
      .select(["endpoint", "p256dh", "auth", "failures", "language", "seen_at"])
      .select(["reminders", "invitations", "invited_at", "quiet_hours", done.as("done")])
      .execute();
    if (messages.length === 0) return messages;

    await tx
      .deleteFrom("push_messages")
      .where(({ or, and }) =>
        or(messages.map(({ subscription_id, kind }) => and({ subscription_id, kind }))),
      )
      .execute();
    return messages;
  });
}

/** Puts a claimed message back, unless it would have expired by then or its subscription is gone. */
export async function putBack({ db }: Services, message: Schema["push_messages"]): Promise<void> {
  const { subscription_id, kind, service, due_at, expires_at, refusals } = message;
  if (due_at >= expires_at) return;
  await db.writeUnder([PUSH_LOCK], async (tx) => {
    const kept = tx.selectFrom("push_subscriptions").select("id").where("id", "=", subscription_id);
    if (!(await kept.executeTakeFirst())) return;
    await tx
      .insertInto("push_messages")
      .values({ subscription_id, kind, service, due_at, expires_at, refusals })
      .onConflict((on) => on.doNothing())
      .execute();
  });
}
