import type { PushPreferences } from "../../contract/push.ts";
import { isTimeZone, wallClock } from "../calendar.ts";
import type { Reader, Tx } from "../db/database.ts";
import { ApiError } from "../errors.ts";
import { setLanguage } from "../players/players.ts";

type QuietHours = PushPreferences["quietHours"];

export const parseQuietHours = (json: string | null) => JSON.parse(json ?? "null") as QuietHours;

export function isQuiet(hours: QuietHours, at: number): boolean {
  if (!hours) return false;
  const { from, to, timeZone } = hours;
  const time = wallClock(at, timeZone).slice(11, 16);
  return from <= to ? time >= from && time < to : time >= from || time < to;
}

export async function preferencesOf(db: Reader, playerId: number): Promise<PushPreferences> {
  const stored = await db
    .selectFrom("players")
    .leftJoin("push_preferences", "push_preferences.player_id", "players.id")
    .select(["language", "reminders", "invitations", "quiet_hours"])
    .where("id", "=", playerId)
    .executeTakeFirst();
  return {
    reminders: stored?.reminders !== 0,
    invitations: stored?.invitations !== 0,
    quietHours: parseQuietHours(stored?.quiet_hours ?? null),
    language: stored?.language ?? "en",
  };
}

export async function savePreferences(tx: Tx, playerId: number, change: Partial<PushPreferences>) {
  const current = await preferencesOf(tx, playerId);
  const { reminders = current.reminders, invitations = current.invitations } = change;
  const { quietHours = current.quietHours, language } = change;
  if (change.quietHours && !isTimeZone(change.quietHours.timeZone)) {
    throw new ApiError("time-zone-unknown", "Name a time zone like Europe/Riga.");
  }

  const row = {
    reminders: Number(reminders),
    invitations: Number(invitations),
    quiet_hours: quietHours && JSON.stringify(quietHours),
  };
  await tx
    .insertInto("push_preferences")
    .values({ player_id: playerId, invited_at: 0, ...row })
    .onConflict((on) => on.column("player_id").doUpdateSet(row))
    .execute();
  if (language) await setLanguage(tx, playerId, language);
  return preferencesOf(tx, playerId);
}
