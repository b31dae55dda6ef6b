import { numberOfTrack } from "ninedots-pacman";
import type { RunRecord } from "../offline/records.ts";
import { t } from "../shell/i18n.ts";
import { pageOfOrigin, titleOfOrigin } from "../shell/origins.ts";
import { lookIndex } from "./draw/looks.ts";
import { hasExpired } from "./runs.ts";

export const mazeName = (level: number): string => t(`pacman.mazes.${lookIndex(level) + 1}`);

export function pageOfTrial({ track = "", draft }: NonNullable<RunRecord["trial"]>): string {
  if (draft) return `/pacman/editor/${draft}`;
  return `/pacman/${numberOfTrack(track) ? "trials" : "mazes"}/${track}`;
}

/** Where a run leads back to. */
export function pageOf({ origin, trial, day }: RunRecord): string {
  if (origin) return pageOfOrigin(origin);
  if (trial) return pageOfTrial(trial);
  return day ? "/daily" : "/pacman";
}

export function titleOf({ origin, trial, rival, kind, day, level }: RunRecord): string {
  if (origin) return titleOfOrigin(origin);
  if (trial) return trial.draft ? t("mazes.editor.test") : (trial.name ?? mazeName(level));
  if (kind === "practice") return t(rival ? "mazes.race.title" : "pacman.practice");
  return t(day ? "boards.pacman-daily" : "shell.pacman");
}

/** What a run that waits will count for. */
export function kindName(run: RunRecord): string {
  if (run.kind === "practice") return titleOf(run);
  if (hasExpired(run)) return t("pacman.open.expired");
  if (run.day) return t("boards.pacman-daily");
  return t(run.kind === "issued" ? "pacman.open.ranked" : "pacman.open.scored");
}
