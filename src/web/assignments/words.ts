import { Ghost, GraduationCap, Grid3x3 } from "@lucide/vue";
import type { Assignment } from "../../contract/assignments.ts";
import { formatDay } from "../shell/format.ts";
import { t } from "../shell/i18n.ts";

export const ICONS = { sudoku: Grid3x3, lesson: GraduationCap, maze: Ghost };

/** What it holds, and when it is due. */
export function summaryOf({ type, count, due }: Pick<Assignment, "type" | "count" | "due">) {
  const day = due && formatDay(due, { weekday: "short", month: "short", day: "numeric" });
  const parts = [t(`assignments.holds.${type}`, { count }), day && t("assignments.dueOn", { day })];
  return parts.filter(Boolean).join(" · ");
}

/** By this device's calendar, like 2026-12-31. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
