import type { RunRecord } from "../offline/records.ts";
import { t } from "../shell/i18n.ts";
import { titleOfOrigin } from "../shell/origins.ts";
import { lookIndex } from "./draw/looks.ts";
import { hasExpired } from "./runs.ts";

export const mazeName = (level: number): string => t(`pacman.mazes.${lookIndex(level) + 1}`);

/** What a run that waits will count for. */
export function kindName(run: RunRecord): string {
  if (run.origin) return titleOfOrigin(run.origin);
  if (run.kind === "practice") return t("pacman.practice");
  if (hasExpired(run)) return t("pacman.open.expired");
  if (run.day) return t("boards.pacman-daily");
  return t(run.kind === "issued" ? "pacman.open.ranked" : "pacman.open.scored");
}
