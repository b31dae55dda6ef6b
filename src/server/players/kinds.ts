// The kinds of player. Nothing else may tell them apart by an email, as a pupil has none either.
import { sql } from "kysely";

/** A pupil is signed in like an account, but belongs to one class and is seen only there. */
export type PlayerKind = "guest" | "pupil" | "account";

export function kindOf(player: { email: string | null; class_id: number | null }): PlayerKind {
  if (player.class_id !== null) return "pupil";
  return player.email === null ? "guest" : "account";
}

/** The same, as conditions on a row of `players`. */
export const IS = {
  guest: sql<boolean>`(email is null and class_id is null)`,
  pupil: sql<boolean>`(class_id is not null)`,
  account: sql<boolean>`(email is not null)`,
} satisfies Record<PlayerKind, unknown>;

/** A condition on a row of `players`. A suspended player is on no board, and has no replay. */
export const NOT_SUSPENDED = sql<boolean>`(suspended_at is null)`;

/** Who has standings on the arcade's boards. */
export const isRanked = (player: Parameters<typeof kindOf>[0] & { suspended_at: number | null }) =>
  kindOf(player) === "account" && player.suspended_at === null;
